"""The syntax that TSPLIB's files share: `KEY : value` lines, then sections of numbers."""

import functools
import itertools
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

import numpy as np

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.text import Text, format_exact, format_number

MAX_HEADER_LENGTH = 20_000  # Characters at the start of a file that are searched for keywords.
CHUNK_LENGTH = 1_000_000

# Keywords and sections of every file of nodes. The second group only describes the file.
_COMMON_ENTRY = re.compile(
    r"TYPE|DIMENSION|EDGE_WEIGHT_(?:TYPE|FORMAT|SECTION)|(?:EDGE|DISPLAY)_DATA_(?:TYPE|FORMAT|SECTION)"
    r"|NODE_COORD_(?:TYPE|SECTION)|TOUR_SECTION"
    r"|NAME|TITLE|COMMENTS?\d*|DESCRIPTION|NOTES?|AUTHORS?|CREATOR|CREATED\w*|DATE|SOURCE|REFERENCE|VERSION"
    r"|LICEN[CS]E|HTTPS?|URL|SEED|OPT|OPTIM\w+|BEST\w*|BKS|\w*UNITS?|\w*UNIT_OF_MEASUREMENT"
)
# TSPLIB's own alb4000.hcp has FIXED_EDGES without _SECTION. Some files omit the colon after a keyword.
_LINE = re.compile(
    r"\n[^\S\n]*(?:(?P<section>[A-Z_]{1,40}_SECTION\b|FIXED_EDGES\b|EOF\b)[^\S\n]*:?"
    r"|(?P<key>[A-Z_][A-Z_\d]{0,40}(?=[^\S\n]*[:=])|(?-i:(?!INF|NAN)[A-Z_]{3,40})(?=[^\S\n]+[\d.]+[^\S\n]*$)"
    r"|(?:NAME|TYPE|COMMENT|DIMENSION|CAPACITY|[A-Z_]{1,40}_(?:TYPE|FORMAT))\b)"
    r"[^\S\n]*[:=]?(?P<value>.*))",
    re.IGNORECASE | re.MULTILINE,
)
_SIGNATURE = re.compile(
    r"^[^\S\n]*(?:(?:NODE_COORD|EDGE_WEIGHT|TOUR)_SECTION|EDGE_WEIGHT_TYPE|DIMENSION[^\S\n]*:)", re.I | re.M
)
_SPACE = re.compile(r"\s")


def is_tsplib(source: Source) -> bool:
    return source.is_text and bool(_SIGNATURE.search(source.text, 0, MAX_HEADER_LENGTH))


class TsplibFile:
    """A TSPLIB file. Keywords and section names are converted to upper case. Sections are parsed lazily."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self._text = source.text
        # Sufficient for format detection. `sections` adds any keywords that follow a long section.
        self.keywords: dict[str, str] = {}
        self._add_keywords(_LINE.finditer("\n" + self._text[: self._find_header_end()]))

    def _find_header_end(self) -> int:
        """Return the first line end after MAX_HEADER_LENGTH, so that no value is truncated."""
        end = self._text.find("\n", MAX_HEADER_LENGTH)
        return len(self._text) if end < 0 else end

    def _add_keywords(self, lines: Iterable[re.Match[str]]) -> None:
        for line in itertools.takewhile(lambda line: (line["section"] or "").upper() != "EOF", lines):
            if line["key"]:
                self.keywords.setdefault(line["key"].upper(), line["value"].strip().strip('"'))

    def list_unknown_entries(self, known: Collection[str]) -> list[str]:
        """Return the sections and keywords that may change the problem, except those in `known`."""
        entries = [*self.sections, *self.keywords]
        return [entry for entry in entries if entry not in known and not _COMMON_ENTRY.fullmatch(entry)]

    def get_token(self, key: str) -> str:
        """Return the first token of a keyword's value in upper case, or an empty string."""
        return "".join(self.keywords.get(key, "").upper().split()[:1])

    def get_number(self, key: str) -> float | None:
        if key not in self.keywords:
            return None
        try:
            return float(self.get_token(key))
        except ValueError:
            text = Text("{key} must be a number, not '{value}'.", key=key, value=self.keywords[key])
            raise InputError(text) from None

    @property
    def dimension(self) -> int | None:
        count = self.get_number("DIMENSION")
        if count is not None and (count < 1 or not count.is_integer()):
            text = Text("DIMENSION must be a positive integer, not {value}.", value=format_number(count))
            raise InputError(text)
        return None if count is None else int(count)

    @functools.cached_property
    def sections(self) -> dict[str, tuple[int, int]]:
        """The start and end offsets of each section's numbers in the text."""
        lines = list(_LINE.finditer("\n" + self._text))
        self._add_keywords(lines)
        ends = [line.start() for line in lines[1:]] + [len(self._text)]
        offsets = {}
        for line, end in zip(lines, ends, strict=False):
            name = (line["section"] or "").upper()
            name += "_SECTION" * (name == "FIXED_EDGES")
            if name == "EOF":
                break
            if name in offsets:
                raise InputError(Text("{section} occurs twice.", section=name))
            if name:
                offsets[name] = (line.end() - 1, end)
        return offsets

    def read_numbers(self, section: str) -> np.ndarray:
        """Return the numbers of `section` as a flat array, ignoring line breaks."""
        if section not in self.sections:
            raise InputError(Text("{section} is missing. The file may be truncated.", section=section))
        parts = [np.empty(0)]
        for start, end in self._iter_chunks(*self.sections[section]):
            try:
                parts.append(np.array(self._text[start:end].split(), np.float64))
            except ValueError:
                raise self._create_number_error(start, end) from None
            if np.isnan(parts[-1]).any():
                raise self._create_number_error(start, end)
        return np.concatenate(parts)

    def read_rows(self, section: str, width: int) -> np.ndarray:
        """Return `section` as one row of `width` numbers per node, starting with the node number."""
        values = self.read_numbers(section)
        start, end = self.sections[section]
        lines = self._text[start:end].rstrip().split("\n")
        if lines[-1].strip() == "-1":  # Some programs terminate every section with -1.
            values, lines = values[:-1], lines[:-1]
        for offset, line in enumerate(lines):
            if len(line.split()) % width:
                text = Text(
                    "Line {line} has {count} numbers, but {section} requires {width}.",
                    line=self._get_line_number(start) + offset,
                    count=len(line.split()),
                    section=section,
                    width=width,
                )
                raise InputError(text)
        if self.dimension not in (None, len(values) // width):
            text = Text(
                "DIMENSION is {dimension}, but {section} lists {count} nodes.",
                dimension=self.dimension,
                section=section,
                count=len(values) // width,
            )
            raise InputError(text)
        return values.reshape(-1, width)

    def read_lists(self, section: str) -> list[np.ndarray]:
        """Return the lists of `section`, each terminated by -1 in the file, such as tours and depots."""
        values = self.read_numbers(section)
        parts = np.split(values, np.flatnonzero(values == -1))
        return [part[part != -1] for part in parts if (part != -1).any()]

    def _iter_chunks(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Yield offset ranges that end at whitespace. Tokenising a large matrix at once takes gigabytes."""
        while start < end:
            space = _SPACE.search(self._text, start + CHUNK_LENGTH, end)
            yield start, (start := space.end() if space else end)

    def _get_line_number(self, position: int) -> int:
        return self._text.count("\n", 0, position) + 1

    def _create_number_error(self, start: int, end: int) -> InputError:
        for token in re.compile(r"\S+").finditer(self._text, start, end):
            try:
                if np.isnan(float(token[0])):
                    break
            except ValueError:
                break
        line = self._get_line_number(token.start())
        return InputError(Text("Line {line}: '{value}' is not a number.", line=line, value=token[0][:40]))


def write_tsplib(keywords: Mapping[str, object], sections: Mapping[str, Iterable[Sequence[float]]]) -> bytes:
    """Serialise `keywords` and the rows of each section, with numbers at full precision."""
    lines = [f"{key} : {' '.join(str(value).split())}" for key, value in keywords.items()]
    for name, rows in sections.items():
        lines.append(name)
        lines += (" ".join(map(format_exact, row)) for row in rows)
    return "\n".join([*lines, "EOF", ""]).encode()
