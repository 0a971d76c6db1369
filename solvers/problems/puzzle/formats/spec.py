"""Detects and reads puzzle files, and lists the exports."""

import re
import string

from solvers.core.formats import Export, FileFormats, FormatConfidence
from solvers.errors import InputError
from solvers.io.source import Source
from solvers.problems.puzzle.board_parser import parse_boards
from solvers.problems.puzzle.formats.text_files import read_moves, read_text, write_boards, write_moves
from solvers.problems.puzzle.goals import format_goal
from solvers.problems.puzzle.instance import MIN_SIDE, MoveSequence, PuzzleInstance
from solvers.problems.puzzle.options import PuzzleOptions, build_instance
from solvers.text import Text

MAX_DETECTION_DIGITS = 5000  # A file with more digits is parsed only if the user specifies the problem.


class PuzzleFormats(FileFormats[PuzzleInstance, MoveSequence]):
    suffixes = (".txt", ".csv", ".xlsx")
    solution_suffixes = (".moves", ".txt")
    exports = (
        Export("Moves", ".moves", write_moves, True),
        Export("Moves as text", ".txt", write_moves, True),
        Export("Board and goal as text", ".txt", write_boards),
    )

    def detect_format(self, source: Source) -> FormatConfidence:
        """Accept a table that contains almost every tile. Two columns may also be coordinates."""
        text = ""
        try:
            text = read_text(source)
            if sum(map(text.count, string.digits)) > MAX_DETECTION_DIGITS:
                return FormatConfidence.NONE
            parsed = parse_boards(text)
        except InputError:
            tokens = re.findall(r"[^\s,;]+", text)
            tiles = set(tokens) & {str(tile) for tile in range(len(tokens) + 1)}
            return FormatConfidence.LIKELY if len(tiles) >= max(len(tokens) - 1, 7) else FormatConfidence.NONE
        shape, cell_count = parsed.shape, parsed.shape.cell_count
        missing_count = cell_count - len({tile for tile in parsed.board if tile < cell_count})
        is_matrix = not any(parsed.board[:: shape.columns + 1])
        max_missing = 0 if is_matrix or shape.columns == 2 < shape.rows else max(1, cell_count // 8)
        if min(shape) < MIN_SIDE or missing_count > max_missing:
            return FormatConfidence.NONE
        return FormatConfidence.LIKELY if missing_count or shape.columns == 2 else FormatConfidence.CERTAIN

    def read_instance(self, source: Source, options: PuzzleOptions) -> PuzzleInstance:
        parsed = parse_boards(read_text(source), options.rows)
        if parsed.skipped_lines:
            lines = ", ".join(map(str, parsed.skipped_lines[:10]))
            source.notes.append(Text("Lines of text were skipped: {lines}.", lines=lines))
        instance = build_instance(parsed)
        if parsed.goal is None and options.goal is None:
            goal = format_goal(instance.shape, instance.goal)
            source.notes.append(Text("The file gives no goal, so it is {goal}.", goal=goal))
        return instance

    def read_solution(self, instance: PuzzleInstance, source: Source) -> MoveSequence:
        return read_moves(source)
