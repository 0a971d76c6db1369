"""The explanation of a generation, through any one of its offspring. This module imports no kernels."""

from solvers.algorithms.genetic import pseudocode
from solvers.algorithms.genetic.generation import Breeding, Generation, Origin
from solvers.algorithms.genetic.stages import Stage, list_stages
from solvers.core.snapshot import Explanation
from solvers.text import Text, format_number, join_sentences, summarise_names


def explain_generation(generation: Generation) -> Explanation:
    """Explain its best offspring, or else the initial population."""
    if generation.breedings:
        return explain_offspring(generation, generation.best_index)
    best = min(generation.population, key=lambda individual: individual.energy)
    return Explanation(
        Text(
            "The initial population has no parents. Its best individual is no. {number}.", number=best.number
        ),
        after=generation.decode_genome(best.genome),
        pseudocode_lines=(pseudocode.INITIALISE,),
        diagram=generation,
    )


def explain_offspring(generation: Generation, index: int) -> Explanation:
    breeding = generation.breedings[index]
    stages = list_stages(generation, breeding)
    values = {"generation": format_number(generation.number), "number": breeding.offspring.number}
    headline = Text("Generation {generation}, offspring {number}.", **values)
    if index == generation.best_index:
        headline = Text("Generation {generation}, offspring {number}: the best of them.", **values)
    descriptions = (_describe_stage(generation, stage) for stage in stages[len(breeding.parents) :])
    return Explanation(
        join_sentences(headline, *descriptions),
        decision=_describe_replacement(generation, breeding),
        accepted=breeding.replaced_number is not None,
        before=generation.decode_genome(breeding.parents[0].genome),
        after=generation.decode_genome(breeding.offspring.genome),
        pseudocode_lines=tuple(sorted({*(stage.pseudocode_line for stage in stages), pseudocode.REPLACE})),
        diagram=generation,
    )


def _describe_stage(generation: Generation, stage: Stage) -> str:
    match stage.pseudocode_line, stage.cut_points:
        case pseudocode.SELECT, _:
            return Text("No crossover.")
        case pseudocode.CROSS, (cut,):
            return Text("Cut after gene {cut}.", cut=cut)
        case pseudocode.CROSS, (first, second):
            return Text("Cuts after genes {first} and {second}.", first=first, second=second)
        case pseudocode.CROSS, _ if generation.is_in_place:
            return Text("A gene has the colour of the parent whose edge leads to it, or purple if neither's.")
        case pseudocode.CROSS, _ if (stage.origins == Origin.BOTH).any():
            return Text("Its genes are blends of both parents'.")
        case pseudocode.MUTATE, _ if len(stage.changes):
            genes = summarise_names([str(index + 1) for index in stage.changes.tolist()])
            return Text("Mutated genes: {genes}.", genes=genes)
        case pseudocode.MUTATE, _:
            return Text("The mutation changed nothing.")
        case pseudocode.IMPROVE, _:
            return Text("Genes changed by local search: {count}.", count=format_number(len(stage.changes)))
    return ""


def _describe_replacement(generation: Generation, breeding: Breeding) -> str:
    if breeding.replaced_number is None and generation.is_in_place:
        return Text("No offspring of this pair is better, so the first parent stays.")
    if breeding.replaced_number is None:
        return Text("It is no better than the parent that it would replace.")
    if generation.is_crowding:
        return Text("It is better, and replaces no. {number}.", number=breeding.replaced_number)
    return Text("It becomes no. {number} of the next generation.", number=breeding.replaced_number)
