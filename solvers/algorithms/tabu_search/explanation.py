"""The explanation of one iteration of tabu search: its best candidates, the tabu list and the decision."""

import itertools
import math
from typing import NamedTuple

from solvers.algorithms.move_attributes import AttributeMoveOperator, MoveAttributes
from solvers.algorithms.tabu_search.kernel import Status, TabuScan
from solvers.algorithms.tabu_search.tabu_list import TabuList, list_tenures
from solvers.algorithms.trajectory_search import TrajectorySearch
from solvers.core.snapshot import Explanation, ExplanationTable
from solvers.text import Text, format_number

MAX_CANDIDATE_ROWS = 8
MAX_TABU_ROWS = 40
STATUS_LABELS = {Status.ALLOWED: Text("allowed"), Status.ASPIRES: Text("aspires"), Status.TABU: Text("tabu")}

type Attribute = tuple[int, int]


class Candidate(NamedTuple):
    description: str
    delta: float
    status: Status
    added: frozenset[Attribute]
    removed: frozenset[Attribute]


class IterationRecorder:
    """Collects the candidates that the kernel reports in one iteration. Create it before that starts."""

    def __init__(
        self, search: TrajectorySearch, operator: AttributeMoveOperator, scan: TabuScan, tabu_list: TabuList
    ) -> None:
        self._search, self._operator, self._scan = search, operator, scan
        self._before, self._is_random = search.copy_current(), scan.random_moves > 0
        self._energy, self._best_energy = float(search.trajectory.energy), search.best_energy
        self._tenures = list_tenures(tabu_list, scan.iteration)
        self._candidates: list[Candidate] = []  # The best so far, in order.
        self._selected: Candidate | None = None
        scan.report_delta = math.inf

    def record_candidate(self, attributes: MoveAttributes) -> None:
        """Record the pending move, whose attributes the kernel has listed."""
        scan = self._scan
        candidate = Candidate(
            self._operator.describe_move(self._search.state),
            float(scan.pending_delta),
            Status(scan.pending_status),
            frozenset(map(tuple, attributes.added[: attributes.added_count].tolist())),
            frozenset(map(tuple, attributes.removed[: attributes.removed_count].tolist())),
        )
        is_duplicate = any(_is_same_move(candidate, other) for other in self._candidates)
        if candidate.status != Status.TABU and (not self._selected or candidate.delta < self._selected.delta):
            self._selected = candidate
            self._candidates = [other for other in self._candidates if not _is_same_move(candidate, other)]
        elif is_duplicate:
            return
        self._candidates = sorted([*self._candidates, candidate], key=lambda other: other.delta)
        del self._candidates[MAX_CANDIDATE_ROWS:]
        if len(self._candidates) == MAX_CANDIDATE_ROWS:
            scan.report_delta = self._candidates[-1].delta

    def create_explanation(self) -> Explanation:
        """Explain the iteration, which has ended."""
        model, selected = self._search.model, self._selected
        details = [
            (Text("Iteration"), format_number(self._scan.iteration)),
            (Text("Cost before"), model.format_energy(self._energy)),
            (Text("Best before"), model.format_energy(self._best_energy)),
            (Text("Candidates"), format_number(self._scan.evaluated_count)),
        ]
        if selected:
            details.insert(2, (Text("Change in energy"), self._search.format_delta(selected.delta)))
        decision, lines = self._describe_decision()
        return Explanation(
            selected.description if selected else Text("No candidate move is admissible."),
            tuple(details),
            decision,
            selected is not None,
            self._create_candidate_table(),
            self._before,
            self._search.copy_current(),
            pseudocode_lines=lines,
            second_table=self._create_tabu_table(),
        )

    def _describe_decision(self) -> tuple[str, tuple[int, ...]]:
        """Return the decision and its lines of pseudocode."""
        selected = self._selected
        if not selected:
            return Text("The solution stays as it is, and every tenure falls by 1."), (3, 7)
        if self._is_random:
            return Text("Accepted: the search has stagnated, so it diversifies by random moves."), (8,)
        if selected.status == Status.ASPIRES:
            return Text("Accepted by aspiration: it is tabu, but gives the best solution so far."), (4, 5, 6)
        if self._scan.tabu_delta < selected.delta:
            return Text("Accepted: every better candidate is tabu."), (3, 5, 6)
        if selected.delta > 0:
            return Text("Accepted although worse: no candidate is better."), (5, 6)
        return Text("Accepted: it is the best candidate, and is not tabu."), (5, 6)

    def _create_candidate_table(self) -> ExplanationTable:
        candidates = self._candidates
        if self._selected and self._selected not in candidates:
            candidates = [*candidates[: MAX_CANDIDATE_ROWS - 1], self._selected]
        return ExplanationTable(
            (Text("Status"), Text("Change"), Text("Move")),
            tuple(
                (STATUS_LABELS[move.status], self._search.format_delta(move.delta), move.description)
                for move in candidates
            ),
            frozenset(row for row, move in enumerate(candidates) if move is self._selected),
            Text("Best candidates"),
        )

    def _create_tabu_table(self) -> ExplanationTable:
        """The list as the iteration found it. The attributes that made the best moves tabu are selected."""
        moves = itertools.takewhile(lambda move: move.status != Status.ALLOWED, self._candidates)
        max_delta = self._selected.delta if self._selected else math.inf
        blocking = {pair for move in moves if move.delta <= max_delta for pair in move.added}
        displayed = set(sorted(self._tenures, key=lambda pair: pair not in blocking)[:MAX_TABU_ROWS])
        pairs = [pair for pair in self._tenures if pair in displayed]
        rows = [
            (self._operator.describe_attribute(*pair), format_number(self._tenures[pair])) for pair in pairs
        ]
        if omitted_count := len(self._tenures) - len(pairs):
            rows.append((Text("({count} more)", count=format_number(omitted_count)), ""))
        return ExplanationTable(
            (Text("Attribute"), Text("Remaining")),
            tuple(rows),
            frozenset(row for row, pair in enumerate(pairs) if pair in blocking),
            Text("Tabu list and tenures"),
        )


def _is_same_move(first: Candidate, second: Candidate) -> bool:
    """A sample may repeat a move, and a neighbourhood may reach one solution by several."""
    has_same_attributes = (first.added, first.removed) == (second.added, second.removed)
    return has_same_attributes and math.isclose(first.delta, second.delta)
