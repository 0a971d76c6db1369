import itertools
import random

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import solvers
from solvers.core.formats import FormatConfidence
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems.loading import open_instance, open_solution
from solvers.problems.problem_file import write_problem
from solvers.problems.puzzle import goals
from solvers.problems.puzzle.formats import text_files
from solvers.problems.puzzle.instance import PuzzleInstance
from solvers.problems.puzzle.options import replace_board, replace_goal
from solvers.problems.puzzle.shape import Shape, swap_tiles
from solvers.problems.puzzle.spec import PROBLEM

BOARD, SPIRAL, BLANK_LAST = (
    (2, 8, 3, 1, 0, 4, 7, 6, 5),
    (1, 2, 3, 8, 0, 4, 7, 6, 5),
    (1, 2, 3, 4, 5, 6, 7, 8, 0),
)
ROWS = "2 8 3\n1 0 4\n7 6 5\n"


def load_text(text, problem=None, **options):
    return open_instance(Source("board.txt", text.encode()), problem, options).instance


def get_fields(instance):
    return instance.shape, instance.board, instance.goal


@pytest.mark.parametrize(
    "text",
    [
        ROWS,
        "2,8,3\r\n1,_,4\r\n7,6,5",
        "\n2;8;3;\n;;\n1;.;4;\n7;6;5;\n",
        "\ufeff2\t8\t3\n1\t0\t4\n7\t6\t5\n",
        "283104765",
        ",2,8,3\n,1,,4\n,7,6,5",
        "283/1_4/765",
        "283\n1.4\n765",
        "283 104 765",
        "2 8 3 1 0 4 7 6 5",
        "\n".join("283104765"),
        "[[2, 8, 3], [1, 0, 4], [7, 6, 5]]",
        '"2","8","3"\n"1","0","4"\n"7","6","5"',
        "2.0 8.0 3.0\n1.0 0.0 4.0\n7.0 6.0 5.0",
        "02 08 03\n01 00 04\n07 06 05",
        "２ ８ ３\n１ ０ ４\n７ ６ ５",
        "| 2 | 8 | 3 |\n|---|---|---|\n| 1 | 0 | 4 |\n| 7 | 6 | 5 |",
        "My 8 puzzle\nExported 2024 01 02\n\n" + ROWS + "Total: 9\n",
        "Board 2\n# a comment\n" + ROWS,
        "Start: 283104765\nGOAL: 123804765",
    ],
)
def test_parses_board_notations(text):
    assert get_fields(load_text(text)) == ((3, 3), BOARD, SPIRAL)


@pytest.mark.parametrize(
    "text",
    [
        "3\n" + ROWS,
        "3 3\n" + ROWS,
        "3 x 3\n" + ROWS,
        "3\n283\n104\n765",
        "3 2 8 3 1 0 4 7 6 5",
        "\n".join("3283104765"),
        ROWS + "1 2 3\n4 5 6\n7 8 _",
        ROWS + "\nGoal state:\n1 2 3\n4 5 6\n7 8 _",
        "goal\n123456780\nstart\n283104765",
    ],
)
def test_size_prefix_or_second_board_determines_goal(text):
    assert get_fields(load_text(text)) == ((3, 3), BOARD, BLANK_LAST)


@pytest.mark.parametrize("shape", [Shape(2, 3), Shape(3, 3), Shape(4, 4), Shape(5, 3)], ids=str)
@pytest.mark.parametrize(
    ("cell_format", "separator", "row_format"),
    [
        ("{:1}", " ", "{}\n"),
        ("{:>2}", " ", "{}\r\n"),
        ("{:<3}", "", "    {}\n"),
        ("{:>2}", " | ", "| {} |\n+----+----+\n"),
        ("{:>2}", "│", "│{}│\n├──┼──┤\n"),
        ("{}", "\t", "{}\n"),
        ("{:1}", " ", "{}/"),
    ],
)
def test_blank_drawn_as_space_is_found_in_every_cell(shape, cell_format, separator, row_format):
    tiles = random.Random(1).sample(range(1, shape.cell_count), shape.cell_count - 1)
    for blank_cell in range(shape.cell_count):
        board = (*tiles[:blank_cell], 0, *tiles[blank_cell:])
        rows = [
            separator.join(cell_format.format(str(tile or "")) for tile in row)
            for row in shape.split_rows(board)
        ]
        for variant in (rows, map(str.rstrip, rows)):
            assert get_fields(load_text("".join(map(row_format.format, variant))))[:2] == (shape, board)


@pytest.mark.parametrize(
    "text",
    [
        "2 8 3\n1   4\n7 6 5\ngoal\n1 2 3\n4 5 6\n7 8",
        "2 8 3\n1  4\n7 6 5\n1 2 3\n4 5 6\n7 8",
        "3 3\n283\n1 4\n765",
        "3\n2831 4765",
    ],
)
def test_blank_drawn_as_space_combines_with_size_and_goal(text):
    assert get_fields(load_text(text)) == ((3, 3), BOARD, BLANK_LAST)


def test_explicit_goal_overrides_size_prefix():
    for separator in ("", "3\n", "goal\n", "goal\n3\n"):
        assert load_text(f"3\n{ROWS}{separator}1 2 3\n8 0 4\n7 6 5").goal == SPIRAL
    assert load_text("3\n" + ROWS, goal="spiral").goal == SPIRAL


def test_distinguishes_size_from_first_row_of_narrow_board():
    assert load_text("3 2\n1 4\n5 0").shape == load_text("3 2\n3 2\n1 4\n5 0").shape == (3, 2)
    assert get_fields(load_text("10\n23")) == ((2, 2), (1, 0, 2, 3), (1, 2, 3, 0))
    assert solvers.load(problem="puzzle", board="123405", rows=2).shape == (2, 3)


@given(st.integers(2, 10), st.integers(2, 10), st.integers(0, 999))
@example(5, 5, 0)  # These two have the same prefix as a split-delivery file.
@example(2, 4, 0)
@example(3, 3, 1)  # This has the same prefix as a fleet header above a customer table.
def test_boards_round_trip(rows, columns, seed):
    shape, rng = Shape(rows, columns), random.Random(seed)
    board, goal = (tuple(rng.sample(range(shape.cell_count), shape.cell_count)) for _ in range(2))
    instance = PuzzleInstance(shape=shape, board=board, goal=goal)
    for data in (text_files.write_boards(instance), write_problem(instance)):
        assert get_fields(load_text(data.decode())) == get_fields(instance)
    text = text_files.format_rows(shape, board)
    for variant in (text, f"{rows} {columns}\n{text}", goals.format_board(shape, board)):
        assert get_fields(load_text(variant))[:2] == (shape, board)
    assert get_fields(load_text(text + text_files.format_rows(shape, goal))) == get_fields(instance)


def test_first_row_equal_to_size_is_parsed_as_row():
    assert get_fields(load_text("3 2\n4 0\n1 5\n2 3\n5 4\n1 0\n")) == (
        (3, 2),
        (3, 2, 4, 0, 1, 5),
        (2, 3, 5, 4, 1, 0),
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("2 8 3\n1 0 4\n7 7 5", r"Repeated: 7\. Missing: 6\."),
        ("2 8 3\n1 9 4\n7 6 5", r"Missing: 0 \(0 is the blank\)\. Out of range: 9\."),
        (ROWS + "goal\n1 2 3\n4 5 5\n7 8 0", r"The goal needs .* Repeated: 5\. Missing: 6\."),
        ("2 8 3\n1 0\n7 6 5", "Line 2 has 2 cells"),
        ("2 8 3\n  1   4\n7 6 5", "Line 2 has 2 cells"),
        ("2 8 3\n1 x 4\n7 6 5", "Line 2: 'x' is not a tile"),
        ("2 8 3\nand then\n1 0 4\n7 6 5", "Line 2: 'and' is not a tile"),
        ("2 8 3\n1 0 4\n7 -6 5", "Line 3: '-6'"),
        ("4\n" + ROWS, "has 9 cells, but 4×4 requires 16"),
        ("1 2 3 4 5 0", "cannot form a square"),
        (" ".join(map(str, range(121))), "but got 11×11"),
        ("nothing", "No board"),
        ("1 " * 200_000, "too large"),
    ],
    ids=lambda value: value[:30],
)
def test_invalid_board_error_names_cause(text, message):
    with pytest.raises(InputError, match=message):
        load_text(text, "puzzle")


@given(st.text("0123456789 \n_./,xgoal", max_size=40))
def test_arbitrary_text_parses_or_raises_input_error(text):
    try:
        assert sorted(load_text(text, "puzzle").board)[0] == 0
    except InputError as error:
        assert error.text


@pytest.mark.parametrize(
    "text", ["0 1 2\n3 0 4\n5 6 0", "0 0\n3 0\n3 4\n0 4", "1 2\n3 4\n5 6", "1 0 0\n2 3 4\n3 5 6"]
)
def test_detection_rejects_matrices_and_coordinates(text):
    assert PROBLEM.formats.detect_format(Source("table.txt", text.encode())) == FormatConfidence.NONE


def test_detection_accepts_board_with_one_invalid_tile():
    with pytest.raises(InputError, match="Repeated: 7"):
        load_text("2 8 3\n1 0 4\n7 7 5")
    with pytest.raises(InputError, match="'x' is not a tile"):
        load_text("2 8 3\n1 x 4\n7 6 5")


def test_replace_board_preserves_goal_for_same_shape():
    instance = load_text("1 2 3\n4 0 5\ngoal\n0 1 2\n3 4 5")
    assert get_fields(replace_board(instance, "123450")) == ((2, 3), (1, 2, 3, 4, 5, 0), instance.goal)
    assert get_fields(replace_board(instance, ROWS)) == ((3, 3), BOARD, SPIRAL)
    with pytest.raises(InputError, match="The goal is 3×3, but the board is 2×3"):
        replace_goal(instance, ROWS)


def test_moves_round_trip():
    instance = load_text(ROWS)
    source = Source("a.moves", text_files.write_moves(instance, (8, 2, 1, 8)))
    assert open_solution(instance, source) == (8, 2, 1, 8)


@pytest.mark.parametrize("shape", [Shape(2, 2), Shape(2, 3), Shape(3, 2)])
def test_solvability_matches_reachability_and_repair_swap_flips_it(shape):
    goal = goals.create_goal(shape, "spiral")
    for board in (reachable := [goal]):
        adjacent = [
            tile for cell, tile in enumerate(board) if shape.compute_distance(cell, board.index(0)) == 1
        ]
        reachable += {swap_tiles(board, 0, tile) for tile in adjacent} - set(reachable)
    for board in itertools.permutations(goal):
        assert goals.is_solvable(shape, board, goal) == (board in reachable)
        repaired = swap_tiles(
            board, *goals.find_repair_swap(PuzzleInstance(shape=shape, board=board, goal=goal))
        )
        assert (repaired in reachable) != (board in reachable)
