"""The puzzle instance: a start board and a goal board."""

from collections import Counter
from dataclasses import dataclass

from solvers.core.problem import Instance
from solvers.errors import InputError
from solvers.problems.puzzle.shape import Board, Shape
from solvers.text import Text, join_sentences, summarise_names

type MoveSequence = tuple[int, ...]  # A solution: the tile that each move slides.

MIN_SIDE, MAX_SIDE = 2, 10
MAX_LISTED_TILES = 10


@dataclass(frozen=True, eq=False, kw_only=True)
class PuzzleInstance(Instance):
    shape: Shape
    board: Board
    goal: Board

    def __post_init__(self) -> None:
        validate_shape(self.shape)
        _validate_tiles(self.shape, self.board, Text("The board"), "board")
        _validate_tiles(self.shape, self.goal, Text("The goal"), "goal")

    def apply_moves(self, moves: MoveSequence) -> Board:
        """Return the board after `moves`, which must be legal."""
        cells = {tile: cell for cell, tile in enumerate(self.board)}
        for tile in moves:
            cells[0], cells[tile] = cells[tile], cells[0]
        return tuple(sorted(cells, key=cells.__getitem__))

    def compute_manhattan_distance(self) -> int:
        distance = self.shape.compute_distance
        return sum(distance(cell, self.goal.index(tile)) for cell, tile in enumerate(self.board) if tile)


def validate_shape(shape: Shape) -> None:
    if not all(MIN_SIDE <= side <= MAX_SIDE for side in shape):
        raise InputError(Text("Expected 2 to 10 rows and columns, but got {shape}.", shape=str(shape)))


def _validate_tiles(shape: Shape, board: Board, label: str, field: str) -> None:
    if len(board) != shape.cell_count:
        text = Text(
            "{label} has {count} cells, but {shape} requires {expected}.",
            label=label,
            count=len(board),
            shape=str(shape),
            expected=shape.cell_count,
        )
        raise InputError(text, field)
    counts, expected = Counter(board), range(shape.cell_count)
    errors = []
    if repeated := [tile for tile in expected if counts[tile] > 1]:
        errors.append(Text("Repeated: {tiles}.", tiles=_format_tiles(repeated)))
    if missing := [tile for tile in expected if not counts[tile]]:
        errors.append(Text("Missing: {tiles}.", tiles=_format_tiles(missing)))
    if out_of_range := sorted(tile for tile in counts if tile not in expected):
        errors.append(Text("Out of range: {tiles}.", tiles=_format_tiles(out_of_range)))
    if errors:
        text = Text("{label} needs tiles 1 to {n} and the blank, once each.", label=label, n=expected[-1])
        raise InputError(join_sentences(text, *errors), field)


def _format_tiles(tiles: list[int]) -> str:
    names = summarise_names(list(map(str, tiles)), MAX_LISTED_TILES)
    return Text("{tiles} (0 is the blank)", tiles=names) if 0 in tiles else names
