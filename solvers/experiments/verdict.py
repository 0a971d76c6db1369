"""Summarises the significance tests in one sentence."""

from solvers.experiments.analysis import Analysis
from solvers.experiments.formatting import format_p_value, join_names
from solvers.experiments.ranking import Ranking
from solvers.text import Text, format_number

MIN_RUNS_FOR_POWER = 5  # With fewer, even disjoint samples rarely differ significantly.
ADVANTAGES = {
    "cost": Text("it ends with a better cost"),
    "seconds": Text("it reaches the target sooner"),
    "steps": Text("it reaches the target in fewer steps"),
}


def verdict(analysis: Analysis) -> str:
    if analysis.friedman_result:
        return _format_overall_verdict(analysis)
    return format_instance_verdict(analysis, (analysis.finished_rankings or analysis.rankings)[0])


def describe_applied_variant(analysis: Analysis, ranking: Ranking, variant: int) -> str:
    """Name the variant whose settings were applied, and say how it ranks on the instance of `ranking`."""
    position = [summary.variant for summary in ranking.summaries].index(variant)
    values = {
        "label": analysis.plan.variants[variant].label,
        "instance": analysis.plan.instance_names[ranking.instance],
    }
    if analysis.find_significant_winner(ranking) == variant:
        return Text("Applied “{label}”, which is significantly best on {instance}.", **values)
    if variant not in ranking.leaders:
        rank, count = ranking.ranks[position] or "–", len(ranking.ranks)
        return Text(
            "Applied “{label}”, which has rank {rank} of {count} on {instance}.",
            rank=rank,
            count=count,
            **values,
        )
    if others := [leader for leader in ranking.leaders if leader != variant]:
        names = _name_variants(analysis, others)
        return Text(
            "Applied “{label}”, which shares first rank on {instance} with {names}.", names=names, **values
        )
    return Text("Applied “{label}”, which ranks first on {instance} but is not significantly best.", **values)


def describe_overall_test(analysis: Analysis) -> str:
    test = analysis.friedman_result
    assert test
    name = Text("sign test") if test.name == "sign" else Text("Friedman test")
    return Text("{name}, {p}", name=name, p=format_p_value(test.p))


def format_instance_verdict(analysis: Analysis, ranking: Ranking) -> str:
    variants, summaries, tests = (
        analysis.plan.variants,
        ranking.summaries,
        analysis.get_top_comparisons(ranking),
    )
    top, best = summaries[0], variants[summaries[0].variant].label
    if not top.results:
        has_failures = any(summary.failure_count for summary in summaries)
        return Text("Every run failed.") if has_failures else Text("No run has finished yet.")
    if all(summary.best is None for summary in summaries):
        return Text("No run found a solution, so there is no significant difference.")
    if not tests:
        return Text("Only “{best}” has results, so there is nothing to compare it with.", best=best)
    ties = [test for test in tests if not test.is_win]
    comparison = (ties or tests)[0]
    pair = {
        "best": best,
        "other": variants[comparison.second].label,
        "p": format_p_value(comparison.adjusted_p),
    }
    if not ties:
        return Text(
            "“{best}” is significantly best: {advantage} than “{other}” in {percent}% of pairs of runs "
            "({p}).",
            advantage=ADVANTAGES[analysis.measure],
            percent=round(100 * comparison.test.effect_size),
            **pair,
        )
    equal = [summary for summary in summaries if summary.results and (summary.scores == top.scores[0]).all()]
    if analysis.measure == "cost" and top in equal and len(equal) > 1 and top.best is not None:
        return Text(
            "There is no significant difference in cost: {names} end at {cost} in every run. "
            "Rank by time to target to see which reaches it first.",
            names=_name_variants(analysis, [summary.variant for summary in equal]),
            cost=format_number(top.best),
        )
    if len(ranking.leaders) > 1:
        names = _name_variants(analysis, ranking.leaders)
        return Text(
            "There is no significant difference between {names}, which share first rank.", names=names
        )
    if len(ties) < len(tests):
        return Text(
            "There is no significant difference between “{best}” and “{other}” ({p}), but the first is "
            "significantly better than {wins} of the {count} others.",
            wins=len(tests) - len(ties),
            count=len(tests),
            **pair,
        )
    scope = Text("between “{best}” and “{other}” ({p})", **pair)
    if len(tests) > 1:
        scope = Text(
            "between “{best}”, which ranks first, and the {count} others", best=best, count=len(tests)
        )
    if len(top.results) < MIN_RUNS_FOR_POWER or comparison.test.effect_size == 1:
        return Text(
            "There is no significant difference {scope}, but there are too few runs to detect one.",
            scope=scope,
        )
    return Text("There is no significant difference {scope}.", scope=scope)


def _name_variants(analysis: Analysis, variants: list[int]) -> str:
    return join_names([analysis.plan.variants[variant].label for variant in variants])


def _format_overall_verdict(analysis: Analysis) -> str:
    test, best = analysis.friedman_result, analysis.best_variant
    assert test and best is not None
    values = {
        "count": len(analysis.finished_rankings),
        "best": analysis.plan.variants[best].label,
        "rank": format_number(min(test.mean_ranks), 3),
        "test": describe_overall_test(analysis),
        "wins": sum(analysis.find_significant_winner(ranking) == best for ranking in analysis.rankings),
    }
    if len(analysis.leaders) > 1:
        values["names"] = _name_variants(analysis, analysis.leaders)
        if test.is_significant:
            return Text(
                "Across {count} instances the configurations differ ({test}). {names} share the best mean "
                "rank, {rank}.",
                **values,
            )
        return Text(
            "Across {count} instances there is no significant difference ({test}). {names} share the best "
            "mean rank, {rank}.",
            **values,
        )
    if test.is_significant and values["wins"]:
        return Text(
            "Across {count} instances the configurations differ ({test}): “{best}” has the best mean rank, "
            "{rank}, and is significantly best on {wins} of them.",
            **values,
        )
    if test.is_significant:
        return Text(
            "Across {count} instances the configurations differ ({test}) and “{best}” has the best mean "
            "rank, {rank}, but it is not significantly best on any one instance.",
            **values,
        )
    if values["wins"]:
        return Text(
            "“{best}” is significantly best on {wins} of the {count} instances, but across them there is no "
            "significant difference ({test}).",
            **values,
        )
    return Text("Across {count} instances there is no significant difference ({test}).", **values)
