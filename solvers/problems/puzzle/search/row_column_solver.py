"""Solves any solvable board suboptimally, by completing and fixing one row or column at a time."""

from collections.abc import Iterator

import numpy as np

from solvers.jit.decorators import kernel
from solvers.problems.puzzle.shape import Board, Shape, get_neighbours


def solve_by_lines(shape: Shape, board: Board, goal: Board) -> Iterator[list[int]]:
    """Yield the blank's directions for each stage, which moves one or two tiles to their goal cells."""
    neighbours = np.array(get_neighbours(shape), np.int8)
    tiles, is_free = list(board), np.ones(shape.cell_count, np.bool_)
    for goal_cells, is_last in _iter_stages(shape, goal.index(0)):
        # -1 means that there is no second tile, or that the blank may end in any cell.
        start = [tiles.index(0), *(tiles.index(goal[cell]) for cell in goal_cells), -1][:3]
        end = [goal.index(0) if is_last else -1, *goal_cells, -1][:3]
        if is_last or start[1:] != end[1:]:
            state_count = shape.cell_count ** (1 + len(goal_cells))
            parents, queue = np.zeros(state_count, np.uint8), np.empty(state_count, np.int32)
            length = _find_path(neighbours, is_free, np.array(start), np.array(end), parents, queue)
            directions, blank = queue[:length][::-1].tolist(), start[0]
            for direction in directions:
                cell = get_neighbours(shape)[blank][direction]
                tiles[blank], tiles[cell], blank = tiles[cell], 0, cell
            yield directions
        is_free[goal_cells] = False


def _iter_stages(shape: Shape, blank: int) -> Iterator[tuple[list[int], bool]]:
    """Yield the goal cells of each stage, and whether it is the last."""
    remaining = np.arange(shape.cell_count).reshape(shape)
    while remaining.size > 4:
        remaining = remaining if remaining.shape[0] >= remaining.shape[1] else remaining.T
        if np.argwhere(remaining == blank)[0, 0] < len(remaining) / 2:
            remaining = remaining[::-1]
        line, remaining = remaining[0].tolist(), remaining[1:]
        # The last tile of a line cannot reach its goal cell without displacing the previous tile.
        yield from (([cell], False) for cell in line[:-2])
        yield line[-2:], False
    yield [cell for cell in remaining.ravel().tolist() if cell != blank][:2], True


@kernel
def _find_path(
    neighbours: np.ndarray,
    is_free: np.ndarray,
    start: np.ndarray,
    end: np.ndarray,
    parents: np.ndarray,  # By state: 1 + the direction that reached it, or 0 if it is unvisited.
    queue: np.ndarray,
) -> int:
    """Search breadth-first over the cells of the blank and two tiles. Write the reversed path to `queue`."""
    cell_count = len(is_free)
    queue[0] = start[0] | start[1] << 8 | start[2] << 16
    parents[(max(start[2], 0) * cell_count + start[1]) * cell_count + start[0]] = 1
    head, tail = 0, 1
    while True:
        if head == tail:
            raise ValueError("The board is not solvable.")
        blank, first, second = queue[head] & 255, queue[head] >> 8 & 255, queue[head] >> 16
        head += 1
        if first == end[1] and second == end[2] and (end[0] < 0 or blank == end[0]):
            break
        for direction in range(4):
            cell = neighbours[blank, direction]
            if cell >= 0 and is_free[cell]:
                new_first, new_second = blank if first == cell else first, blank if second == cell else second
                state = (max(new_second, 0) * cell_count + new_first) * cell_count + cell
                if not parents[state]:
                    parents[state] = direction + 1
                    queue[tail] = cell | new_first << 8 | new_second << 16
                    tail += 1
    length = 0
    while blank != start[0] or first != start[1] or second != start[2]:
        direction = parents[(max(second, 0) * cell_count + first) * cell_count + blank] - 1
        queue[length] = direction
        length += 1
        cell = neighbours[blank, 3 - direction]
        blank, first, second = cell, blank if first == cell else first, blank if second == cell else second
    return length
