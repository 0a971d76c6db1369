"""The problem specification of the sliding puzzle."""

from collections.abc import Iterator
from typing import Any

import msgspec

from solvers.core.problem import Problem
from solvers.core.search import PrecomputeProgress
from solvers.errors import InputError, Suggestion
from solvers.problems.puzzle import goals
from solvers.problems.puzzle.algorithms import ALGORITHMS
from solvers.problems.puzzle.board_parser import parse_boards
from solvers.problems.puzzle.formats.spec import PuzzleFormats
from solvers.problems.puzzle.formats.text_files import format_moves
from solvers.problems.puzzle.generators import GENERATORS, ScrambleOptions, generate_instance
from solvers.problems.puzzle.instance import MoveSequence, PuzzleInstance
from solvers.problems.puzzle.options import PuzzleOptions, apply_options, build_instance
from solvers.problems.puzzle.shape import Shape
from solvers.problems.puzzle.verifier import verify_moves
from solvers.text import Text


class _SavedInstance(msgspec.Struct):
    board: list[list[int]]
    goal: list[list[int]]


class _SavedMoves(msgspec.Struct):
    moves: tuple[int, ...]


class PuzzleProblem(Problem[PuzzleInstance, MoveSequence]):
    name = "puzzle"
    title = "Puzzle"
    position = 2
    instance_type = PuzzleInstance
    solution_type: type[Any] = tuple
    model = "solvers.problems.puzzle.search.model:PuzzleModel"
    algorithms = ALGORITHMS
    default_algorithm = "a-star"
    default_example = "eight-puzzle"
    options = PuzzleOptions
    formats = PuzzleFormats()
    generators = GENERATORS

    def create_instance(self, options: PuzzleOptions) -> PuzzleInstance:
        if options.board is None:
            option = Suggestion("board", "283104765", is_example=True)
            raise InputError(Text("Name a file or an example, or set {option}.", option=option), "board")
        return build_instance(parse_boards(options.board, options.rows))

    def apply_options(self, instance: PuzzleInstance, options: PuzzleOptions) -> PuzzleInstance:
        return apply_options(instance, options)

    def instance_to_json(self, instance: PuzzleInstance) -> dict[str, Any]:
        shape = instance.shape
        return {"board": shape.split_rows(instance.board), "goal": shape.split_rows(instance.goal)}

    def instance_from_json(self, saved: Any) -> PuzzleInstance:
        fields = msgspec.convert(saved, _SavedInstance)
        widths = {len(row) for row in fields.board + fields.goal}
        if len(widths) != 1:
            raise InputError(Text("The rows of the board and the goal must all have the same length."))
        board, goal = (tuple(tile for row in rows for tile in row) for rows in (fields.board, fields.goal))
        return PuzzleInstance(shape=Shape(len(fields.board), *widths), board=board, goal=goal)

    def solution_to_json(self, instance: PuzzleInstance, solution: MoveSequence) -> dict[str, Any]:
        return {"moves": list(solution)}

    def solution_from_json(self, instance: PuzzleInstance, saved: Any) -> MoveSequence:
        return msgspec.convert(saved, _SavedMoves).moves

    def verify_solution(self, instance: PuzzleInstance, solution: MoveSequence) -> float:
        return verify_moves(instance, solution)

    def prove_infeasibility(self, instance: PuzzleInstance) -> str | None:
        return goals.prove_infeasibility(instance)

    def compute_bound(self, instance: PuzzleInstance) -> float:
        return instance.compute_manhattan_distance()

    def get_cost_unit(self, instance: PuzzleInstance, cost: float | None = None) -> str:
        return Text("move") if cost == 1 else Text("moves")

    def describe_solution(self, instance: PuzzleInstance, solution: MoveSequence) -> str:
        return Text("The goal is {goal}.", goal=goals.format_goal(instance.shape, instance.goal))

    def describe_instance(self, instance: PuzzleInstance) -> str:
        shape = instance.shape
        return Text("{count} tiles on a {shape} board", count=shape.cell_count - 1, shape=str(shape))

    def format_solution(self, instance: PuzzleInstance, solution: MoveSequence) -> str:
        if not solution:
            return Text("The board is already at its goal.")
        return Text("Slide these tiles:\n{moves}", moves=format_moves(solution))

    def create_warmup_instances(self) -> tuple[PuzzleInstance, ...]:
        return (generate_instance(ScrambleOptions(2, 5)),)  # The smallest that defaults to pattern databases.

    def precompute_tables(self) -> Iterator[PrecomputeProgress]:
        from solvers.problems.puzzle.search.patterns.store import precompute_fifteen_puzzle  # Imports numba.

        return precompute_fifteen_puzzle()


PROBLEM = PuzzleProblem()
