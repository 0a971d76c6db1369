"""Applies a board or goal entered as text: the `--with` keys and the tab's fields."""

import contextlib
import re
from typing import Annotated

from solvers.core.parameters import ParameterInfo, Parameters
from solvers.errors import InputError
from solvers.problems.puzzle.board_parser import ParsedBoards, parse_boards
from solvers.problems.puzzle.editing import replace_boards
from solvers.problems.puzzle.goals import GOAL_TITLES, create_default_goal, create_goal
from solvers.problems.puzzle.instance import MAX_SIDE, MIN_SIDE, PuzzleInstance, validate_shape
from solvers.problems.puzzle.shape import Shape
from solvers.text import Text


class PuzzleOptions(Parameters, frozen=True):
    board: Annotated[
        str | None,
        ParameterInfo(
            "Board", "The tiles row by row, such as 283104765 or 2 8 3 1 0 4 7 6 5. 0 is the blank."
        ),
    ] = None
    goal: Annotated[
        str | None,
        ParameterInfo("Goal", "Tiles as for the board, or one of blank-last, blank-first and spiral."),
    ] = None
    rows: Annotated[
        int | None,
        ParameterInfo(
            "Rows", "The height of a board that is written on one line.", minimum=MIN_SIDE, maximum=MAX_SIDE
        ),
    ] = None


def build_instance(parsed: ParsedBoards) -> PuzzleInstance:
    shape = parsed.shape
    validate_shape(shape)
    default_goal = create_goal(shape, "blank-last") if parsed.has_size else create_default_goal(shape)
    return PuzzleInstance(shape=shape, board=parsed.board, goal=parsed.goal or default_goal)


def replace_board(
    instance: PuzzleInstance, text: str, options: PuzzleOptions | None = None
) -> PuzzleInstance:
    """Parse a new board. The goal is preserved unless `text` has another shape, a size or its own goal."""
    parsed = _parse_with_default_shape(instance.shape, text, options)
    replacement = build_instance(parsed)
    if parsed.shape != instance.shape:
        return replacement
    goal = replacement.goal if parsed.goal or parsed.has_size else None
    return replace_boards(instance, parsed.board, goal)


def replace_goal(instance: PuzzleInstance, text: str) -> PuzzleInstance:
    shape, name = instance.shape, re.sub(r"[\s_]", "-", text.strip().lower())
    if name in GOAL_TITLES:
        return replace_boards(instance, goal=create_goal(shape, name))
    try:
        parsed = _parse_with_default_shape(shape, text, None)
    except InputError as error:
        raise InputError(Text("The goal: {cause}", cause=error.text), "goal") from error
    if parsed.shape != shape:
        text = Text("The goal is {goal}, but the board is {board}.", goal=str(parsed.shape), board=str(shape))
        raise InputError(text, "goal")
    return replace_boards(instance, goal=parsed.goal or parsed.board)


def _parse_with_default_shape(shape: Shape, text: str, options: PuzzleOptions | None) -> ParsedBoards:
    """Parse `text`, assuming `shape` for a single line of `shape.cell_count` tiles."""
    row_count = options.rows if options else None
    with contextlib.suppress(InputError):
        if (parsed := parse_boards(text, row_count or shape.rows)).shape == shape:
            return parsed
    return parse_boards(text, row_count, has_rows_option=options is not None)


def apply_options(instance: PuzzleInstance, options: PuzzleOptions) -> PuzzleInstance:
    if options.board is not None:
        instance = replace_board(instance, options.board, options)
    if options.rows not in (None, instance.shape.rows):
        text = Text("The board has {count} rows, not {rows}.", count=instance.shape.rows, rows=options.rows)
        raise InputError(text, "rows")
    return instance if options.goal is None else replace_goal(instance, options.goal)
