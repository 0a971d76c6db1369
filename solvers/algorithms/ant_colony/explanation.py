"""The explanations of finished ants, and of the evaporation and the deposit that end an iteration."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from solvers.algorithms.ant_colony import pseudocode
from solvers.algorithms.ant_colony.diagrams import AntSolution, PheromoneChange
from solvers.algorithms.ant_colony.graph_construction import GraphConstruction
from solvers.algorithms.ant_colony.pheromone import ColonyState, Variant
from solvers.algorithms.interfaces import Construction
from solvers.core.snapshot import Explanation, ExplanationTable
from solvers.text import Text, format_number, join_sentences

MAX_LISTED_ANTS = 200
MAX_LISTED_TRAILS = 20
TRAILS_PER_ELEMENT = 1.5  # The trails that are drawn, for each city or job.
MIN_DRAWN_TRAILS, MAX_DRAWN_TRAILS = 20, 3000


class AntOutcome(NamedTuple):
    step: int  # The number of ants before it.
    raw_energy: float
    energy: float


def explain_ants(
    colony: ColonyState,
    outcomes: list[AntOutcome],
    solution: Any,
    is_best: bool,
    format_energy: Callable[[float], str],
) -> Explanation:
    """Explain consecutive ants of one iteration. `solution` is that of the best of them."""
    constants, best = colony.constants, min(outcomes, key=lambda outcome: outcome.energy)
    ant_count, uses_local_search = int(constants.ant_count), bool(constants.use_local_search)
    first, last = (outcome.step % ant_count + 1 for outcome in (outcomes[0], outcomes[-1]))
    iteration, table = format_number(best.step // ant_count + 1), None
    headline = Text(
        "Ant {ant} of iteration {iteration} completes its solution.", ant=first, iteration=iteration
    )
    if len(outcomes) > 1:
        headline = Text(
            "Ants {first} to {last} of iteration {iteration} build theirs in the same way. This is the best.",
            first=first,
            last=last,
            iteration=iteration,
        )
        columns = (Text("Ant"), Text("Cost as built"), Text("After local search"))[: 2 + uses_local_search]
        rows = tuple(
            (str(step % ant_count + 1), format_energy(raw_energy), format_energy(energy))[: len(columns)]
            for step, raw_energy, energy in outcomes[:MAX_LISTED_ANTS]
        )
        table = ExplanationTable(columns, rows, frozenset({outcomes.index(best)} & {*range(len(rows))}))
    elif best.step == 0 and constants.is_seeded:
        headline = Text("The first ant follows an initial solution, which seeds the colony.")
    details: list[tuple[str, str]] = [(Text("Cost as built"), format_energy(best.raw_energy))]
    if uses_local_search:
        details.append((Text("After local search"), format_energy(best.energy)))
    details.append((Text("Best so far"), format_energy(colony.progress.best_energy)))
    decision: str = Text("It is the best so far.") if is_best else Text("It does not beat the best so far.")
    if constants.variant == Variant.COLONY_SYSTEM:
        decision = join_sentences(decision, Text("Each ant moves the pheromone of its trails towards τ0."))
    lines = (
        (pseudocode.ANTS,) if table else (pseudocode.IMPROVE, pseudocode.EVALUATE)[not uses_local_search :]
    )
    return Explanation(
        headline,
        tuple(details),
        decision,
        is_best,
        table,
        after=solution,
        pseudocode_lines=lines,
        diagram=AntSolution(),
    )


class UpdateExplainer:
    """Construct it after an update that filled `colony.update_record`."""

    def __init__(self, colony: ColonyState, construction: Construction, size: int) -> None:
        self._colony, self._construction = colony, construction
        self._max_count = int(np.clip(TRAILS_PER_ELEMENT * size, MIN_DRAWN_TRAILS, MAX_DRAWN_TRAILS))
        self._after, (self._before, self._deposits) = colony.pheromone, colony.update_record
        self._evaporated = self._before * (1 - colony.constants.evaporation)
        if colony.constants.variant == Variant.COLONY_SYSTEM:
            self._evaporated = np.where(self._deposits > 0, self._evaporated, self._before)
            self._deposits = self._after - self._evaporated
        self._iteration = format_number(int(colony.progress.iteration))

    def explain_evaporation(self) -> Explanation:
        constants, losses = self._colony.constants, self._before - self._evaporated
        percent = format_number(100 * constants.evaporation, 4)
        decision = Text("Every trail loses {percent}% of its pheromone.", percent=percent)
        if constants.variant == Variant.COLONY_SYSTEM:
            decision = Text("Only the best solution's trails lose {percent}% of theirs.", percent=percent)
        # Among equal trails, those that are about to receive a deposit are displayed.
        components = self._select_trails(losses if losses.any() else self._before, self._deposits)
        columns = {Text("Before"): self._before, Text("After"): self._evaporated}
        return Explanation(
            Text("Iteration {iteration}: evaporation.", iteration=self._iteration),
            decision=decision,
            table=self._tabulate_trails(components, columns),
            pseudocode_lines=(pseudocode.EVAPORATE,),
            diagram=self._create_diagram(components, self._evaporated, self._before),
        )

    def explain_deposit(self) -> Explanation:
        components = self._select_trails(self._deposits, self._after)
        columns = {
            Text("Before"): self._evaporated,
            Text("Deposit"): self._deposits,
            Text("After"): self._after,
        }
        return Explanation(
            Text("Iteration {iteration}: deposit.", iteration=self._iteration),
            decision=self._describe_deposit(),
            table=self._tabulate_trails(components, columns) if len(components) else None,
            pseudocode_lines=(pseudocode.DEPOSIT,),
            diagram=self._create_diagram(components, self._deposits),
        )

    def _describe_deposit(self) -> str:
        match self._colony.constants.variant:
            case Variant.ANT_SYSTEM:
                return Text("Every ant deposits on its trails, and more the better its solution is.")
            case Variant.ELITIST:
                return Text("Every ant deposits on its trails, and the best solution so far adds more.")
            case Variant.COLONY_SYSTEM:
                return Text("Only the best solution so far deposits.")
        if self._colony.progress.restart_best_energy == math.inf:
            return Text("The colony has stagnated, so every trail is reset to τmax.")
        return Text("Only a best solution deposits. Every trail is then limited to between τmin and τmax.")

    def _select_trails(self, values: np.ndarray, tie_breakers: np.ndarray) -> np.ndarray:
        """Return the components with the largest positive `values`, largest first, one for each trail."""
        graph, count = self._construction, min(4 * self._max_count, len(values))
        threshold = np.partition(values, -count)[-count]
        components = np.flatnonzero((values >= threshold) & (values > 0))
        components = components[np.lexsort((-tie_breakers[components], -values[components]))][:count]
        if isinstance(graph, GraphConstruction):
            edges = graph.list_edges(components)
            edges = np.sort(edges) if graph.is_symmetric else edges
            indices = np.sort(np.unique(edges, axis=0, return_index=True)[1])
            components = components[indices[edges[indices, 0] != edges[indices, 1]]]
        return components[: self._max_count]

    def _tabulate_trails(self, components: np.ndarray, columns: dict[Text, np.ndarray]) -> ExplanationTable:
        rows = []
        for component in components[:MAX_LISTED_TRAILS].tolist():
            position, option = self._construction.describe_component(component)
            name = Text("{position} → {option}", position=position, option=option)
            rows.append((name, *(format_number(values[component], 4) for values in columns.values())))
        return ExplanationTable((Text("Trail"), *columns), tuple(rows))

    def _create_diagram(
        self, components: np.ndarray, levels: np.ndarray, previous_levels: np.ndarray | None = None
    ) -> PheromoneChange | None:
        if not isinstance(graph := self._construction, GraphConstruction):
            return None
        edges = graph.list_edges(components)
        is_drawn = (edges < graph.location_count).all(axis=1)
        edges, components = edges[is_drawn], components[is_drawn]
        if previous_levels is None:
            return PheromoneChange(edges, levels[components] / (levels.max() or 1), None)
        scale = previous_levels.max() or 1
        return PheromoneChange(edges, levels[components] / scale, previous_levels[components] / scale)
