"""Anytime search: a row-by-row solution, shortened by widening beam searches while IDA* raises the bound."""

import dataclasses
import itertools
from collections.abc import Iterator, Mapping
from typing import cast

from solvers.algorithms.best_first.ida_star import IdaStarSearch
from solvers.algorithms.best_first.parameters import IdaStar
from solvers.algorithms.best_first.space_search import PROVED_SHORTEST
from solvers.algorithms.best_first.statistics import compute_search_statistics
from solvers.core.search import UNLIMITED, Search, SearchContext, SliceLimits, Slices
from solvers.core.snapshot import Explanation, SearchSnapshot
from solvers.problems.puzzle import pseudocode
from solvers.problems.puzzle.instance import MoveSequence
from solvers.problems.puzzle.search.beam import Beam, BeamStatus, advance_beam, create_beam, trace_directions
from solvers.problems.puzzle.search.grid import compute_axis_distances, create_grid, label_tiles
from solvers.problems.puzzle.search.model import PuzzleModel
from solvers.problems.puzzle.search.row_column_solver import solve_by_lines
from solvers.problems.puzzle.search.space import PuzzleSpace, list_moved_tiles
from solvers.text import Text, format_number

DEFAULT_STEPS = 10_000_000  # Under half a second.
# Once the gap to the bound is at most MAX_PROOF_GAP moves, a proof is likely and IDA* gets most of the steps.
# If the solution also has at most MAX_PROOF_LENGTH moves, the default budget rises to PROOF_STEPS.
MAX_PROOF_GAP, MAX_PROOF_LENGTH, PROOF_STEPS = 12, 70, 60_000_000
STEPS_WITHOUT_TABLES = 1000  # Enough for a board that is almost solved.
MIN_WIDTH, MAX_WIDTH = 16, 30_000
MIN_BEAM_STEPS = 30_000  # The budget of one beam search, which grows with the run.
MAX_LINKS = 30_000_000  # Four bytes each.


def create_searches(context: SearchContext) -> list[Search]:
    return [AnytimeSearch(context)]


class AnytimeSearch(Search):
    def __init__(self, context: SearchContext) -> None:
        self._model = cast(PuzzleModel, context.model)
        self._instance = instance = self._model.instance
        self._rng = context.create_rng(0)
        self._grid = create_grid(instance.shape, instance.goal)
        self._is_provable = max(instance.shape) <= 4 or instance.shape.cell_count <= 12
        self.default_steps = UNLIMITED if self._is_provable else DEFAULT_STEPS
        self._lower_bound = instance.compute_manhattan_distance()
        self._expanded_count = self._beam_bytes = 0
        self._best: MoveSequence = ()
        self._update_best(sum(self._complete_solution(()), ()))
        if context.initial_solution is not None:
            self._update_best(context.initial_solution)
        self._start_ida_star("linear-conflict")

    def run_slices(self, limits: SliceLimits) -> Slices:
        self._limits = limits
        slices = self._alternate_searches()
        while self._lower_bound < len(self._best):
            next(slices)
            if self._lower_bound < len(self._best):
                yield None
        return PROVED_SHORTEST

    def _alternate_searches(self) -> Iterator[None]:
        """Alternate IDA* and beam search. The schedule depends only on step counts, for reproducibility."""
        yield from self._run_ida_star(STEPS_WITHOUT_TABLES // 10)
        yield from self._run_beam(0, MIN_WIDTH)
        yield from self._run_ida_star(STEPS_WITHOUT_TABLES)
        self._expanded_count += int(self._ida_star.get_metrics()["expanded"])
        self._start_ida_star("automatic")
        beam_steps = 0
        for iteration in itertools.count():
            yield from self._run_ida_star(2000 + beam_steps // 8)
            if self._is_provable or len(self._best) - self._lower_bound <= MAX_PROOF_GAP:
                if len(self._best) <= MAX_PROOF_LENGTH:
                    self.default_steps = max(self.default_steps, PROOF_STEPS)
                yield from self._run_ida_star(100_000 + (30 if self._is_provable else 5) * beam_steps)
            # Most redundant moves are near the end, where the blank travels between isolated misplaced tiles.
            prefix_length = int(len(self._best) * self._rng.uniform(0.3, 0.9)) if iteration % 3 else 0
            level_count, start_steps = len(self._best) - prefix_length, self.steps
            step_limit = min(max(self.steps // 4, MIN_BEAM_STEPS), self._limits.step_quota - self.steps)
            width = min(step_limit // (3 * level_count), MAX_LINKS // level_count, MAX_WIDTH)
            yield from self._run_beam(prefix_length, max(width, MIN_WIDTH))
            beam_steps = self.steps - start_steps

    def _update_best(self, solution: MoveSequence) -> None:
        if self._model.to_energy(len(solution)) < self.best_energy:
            self._best, self.best_energy = solution, self._model.to_energy(len(solution))
        self.bound = self._model.to_energy(self._lower_bound)

    def _complete_solution(self, prefix: MoveSequence) -> Iterator[MoveSequence]:
        """Yield an empty sequence after each stage, and finally the moves from `prefix` to the goal."""
        instance, board = self._instance, self._instance.apply_moves(prefix)
        directions: list[int] = []
        for stage in solve_by_lines(instance.shape, board, instance.goal):
            for direction in stage:
                if directions and directions[-1] == 3 - direction:
                    directions.pop()
                else:
                    directions.append(direction)
            yield ()
        yield list_moved_tiles(instance.shape, board, directions)

    def _start_ida_star(self, heuristic: str) -> None:
        self._ida_star = IdaStarSearch(self._model, PuzzleSpace(self._instance, heuristic), IdaStar())
        self._ida_star_limits, self.note = SliceLimits(), self._ida_star.note
        self._ida_star_slices = self._ida_star.run_slices(self._ida_star_limits)

    def _run_ida_star(self, step_count: int) -> Iterator[None]:
        search, end_steps = self._ida_star, self.steps + step_count
        while self.steps < end_steps:
            self._ida_star_limits.max_steps = min(self._limits.max_steps, end_steps - self.steps)
            self._ida_star_limits.explain, search.explanation = self._limits.explain, None
            start_steps = search.steps
            next(self._ida_star_slices, None)
            self.steps += search.steps - start_steps
            self.precompute_progress, lines = search.precompute_progress, (pseudocode.CONTINUE_IDA_STAR,)
            self.explanation = search.explanation and dataclasses.replace(
                search.explanation, pseudocode_lines=lines
            )
            if search.bound is not None:
                self._lower_bound = max(self._lower_bound, int(self._model.to_cost(search.bound)))
            self._update_best(self._best if search.copy_best() is None else search.copy_best())
            yield

    def _run_beam(self, prefix_length: int, width: int) -> Iterator[None]:
        """Fix the first `prefix_length` moves of the best solution, and search for a shorter suffix."""
        instance, limits, prefix = self._instance, self._limits, self._best[:prefix_length]
        board, distances = instance.apply_moves(prefix), compute_axis_distances(self._grid)
        # Squared distances prioritise distant tiles, which avoids long traversals of the blank at the end.
        linear_weight = int(self._rng.integers(1 if instance.shape.cell_count > 49 and not prefix else 4))
        costs = (distances**2 + linear_weight * distances).sum(axis=0)
        conflict_cost = 3 + 2 * linear_weight + int(self._rng.integers(3))
        tiles, level_count = label_tiles(board, instance.goal), len(self._best) - prefix_length
        beam = create_beam(self._grid, tiles, costs, conflict_cost, width, level_count, self._rng)
        state, start_steps = beam.state, self.steps
        while True:
            max_steps = limits.step_quota - self.steps if limits.explain else limits.max_steps
            status = advance_beam(beam, max_steps, 1 if limits.explain else UNLIMITED)
            self.steps = start_steps + int(state.generated_count)
            if limits.explain:
                self.explanation = self._explain_level(beam, prefix)
            if status in (BeamStatus.SOLVED, BeamStatus.FAILED):
                break
            yield
        self._expanded_count += int(state.expanded_count)
        arrays = beam.links[: state.level], beam.boards, beam.nodes, beam.children, beam.visited
        self._beam_bytes = max(self._beam_bytes, sum(array.nbytes for array in arrays))
        moves = prefix + list_moved_tiles(instance.shape, board, trace_directions(beam, state.best_level))
        for suffix in self._complete_solution(moves):
            moves += suffix
            yield
        self._update_best(moves)
        yield

    def _explain_level(self, beam: Beam, prefix: MoveSequence) -> Explanation:
        instance, state = self._instance, beam.state
        directions = trace_directions(beam, int(state.level) if state.node_count else 0)
        moves = prefix + list_moved_tiles(instance.shape, instance.apply_moves(prefix), directions)
        best_node = dataclasses.replace(instance, board=instance.apply_moves(moves))
        details = (
            (Text("Beam width"), format_number(beam.links.shape[1])),
            (Text("Boards kept"), format_number(state.node_count)),
            (Text("Manhattan distance of the best"), format_number(best_node.compute_manhattan_distance())),
        )
        headline = Text("The beam advanced to move {count}.", count=format_number(len(prefix) + state.level))
        decision = Text("Of all successor boards, it kept those whose tiles are nearest to their goal cells.")
        return Explanation(
            headline,
            details,
            decision,
            before=moves[:-1],
            after=moves,
            pseudocode_lines=(pseudocode.ADVANCE_BEAM,),
        )

    def copy_best(self) -> MoveSequence:
        return self._best

    def get_metrics(self) -> Mapping[str, float]:
        expanded_count = self._expanded_count + self._ida_star.get_metrics()["expanded"]
        return {"f": self._lower_bound, "expanded": expanded_count}

    def create_snapshot(self) -> SearchSnapshot:
        return self._ida_star.create_snapshot()

    def get_statistics(self) -> Mapping[str, float]:
        expanded_count = int(self.get_metrics()["expanded"])
        peak_bytes = self._ida_star.peak_bytes + self._beam_bytes
        return compute_search_statistics(self.steps, expanded_count, peak_bytes, len(self._best))
