"""Splits a formula into numbers, names and operators, each with its position."""

import difflib
import functools
import re
from collections.abc import Collection, Iterator
from typing import NamedTuple, Self

from solvers.errors import InputError
from solvers.problems.function.formula.dialects import Syntax
from solvers.problems.function.formula.functions import CONSTANTS, FUNCTIONS
from solvers.text import Text, format_number

MAX_FORMULA_LENGTH = 20_000
MAX_QUOTED_LENGTH = 40
KEYWORDS = frozenset([*FUNCTIONS, *CONSTANTS, "for", "in"])
BRACKETS = {"(": ")", "[": "]", "{": "}"}

_DEPTH_CHANGES = dict.fromkeys(BRACKETS, 1) | dict.fromkeys(BRACKETS.values(), -1)
_NUMBER = r"(?:[0-9]+\.(?!\.)[0-9]*|\.?[0-9]+)(?:e[+-]?[0-9]+)?"
_KEYWORD_PATTERN = "|".join(sorted(KEYWORDS, key=len, reverse=True))
_IDENTIFIER = r"(?!(?:np|numpy|math|linalg)\.)[a-z]\w*"
_PATTERNS = {
    "newline": r"\n",
    "space": r"[^\S\n]+|(?:np|numpy|math)\.(?:linalg\.)?",
    "number": _NUMBER,
    "name": r"[a-z][a-z0-9]*",
    "operator": r"\*\*|//|\.\.|:=|[-+*/^%()\[\]{},;=|_:]",
    "superscript": r"⁻?[⁰¹²³⁴⁵⁶⁷⁸⁹]+",
    "subscript": r"[₀₁₂₃₄₅₆₇₈₉ᵢ]+",
}
# These take precedence over the patterns of the same kind above.
_SYNTAX_PATTERNS = {
    Syntax.PLAIN: {"space": r"#.*"},
    Syntax.PYTHON: {
        "space": r"#.*|\\\r?\n|r?\"{3}(?s:.*?)\"{3}|r?'{3}(?s:.*?)'{3}"
        r"|import (?:numpy|math)(?: as np)?\b|from (?:numpy|math) import (?:(?! as )[\w, *])+",
        "name": _IDENTIFIER,
        "operator": r"->|@|\.(?=[a-z])",
    },
    Syntax.MATLAB: {
        "space": r"%(?! *[0-9(]).*|\.\.\..*\n?",
        "number": r"[0-9]+(?=\.[*/^])",
        "name": _IDENTIFIER,
        "operator": r"\.[*/^']|['@]",
    },
    Syntax.EXCEL: {"number": _NUMBER + r"%(?! *[\w(])", "name": r"\$[a-z]{1,3}\$?[0-9]+|[a-z]{1,3}\$[0-9]+"},
    Syntax.LATEX: {
        "space": r"[$&~]|\\(?:begin|end)\{(?:equation|align)\*?\}",
        "name": r"\\(?:[a-z]+|(?s:.))",
    },
}
_TO_ASCII = str.maketrans("−–×·⋅∗÷\u00a0\u2009\u202f\u200b\ufeff\u2028\u2029（），", "--****/     \n\n(),")
_SYMBOLS = {"π": "pi", "√": "sqrt", "Σ": "sum", "∑": "sum", "∏": "prod"}
_SCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻₀₁₂₃₄₅₆₇₈₉ᵢ", "0123456789-0123456789i")
_ALIASES = {"**": "^", ".^": "^", ":": "..", ".'": "'", ":=": "="}


class Token(NamedTuple):
    kind: str  # number, name, operator, newline, invalid or end; "local" for a name that the formula declares
    text: str  # Normalised: a name is in lower case unless it is local.
    start: int
    end: int
    source: str = ""  # As the user wrote it.

    def derive_operator(self, text: str) -> Token:
        """Return the operator `text` at this token's position."""
        return Token("operator", text, self.start, self.end, self.source)


class FormulaError(InputError):
    """An error in the characters `formula[start:end]`."""

    def __init__(self, cause: str, token: Token) -> None:
        text = Text("Formula, at character {position}: {cause}", position=token.start + 1, cause=cause)
        super().__init__(text, "formula")
        self.cause, self.start, self.end = cause, token.start, token.end

    def attribute_to_constraint(self, number: int, span: Token) -> Self:
        """Make this an error of the `number`th constraint. `start` and `end` index all the constraints."""
        self.text = Text(
            "Constraint {number} ({source}), at character {position}: {cause}",
            number=number,
            source=shorten_source(span),
            position=self.start - span.start + 1,
            cause=self.cause,
        )
        self.args, self.field = (self.text,), "constraints"
        return self


def shorten_source(span: Token) -> str:
    source = " ".join(span.source.split())
    return source if len(source) <= MAX_QUOTED_LENGTH else source[: MAX_QUOTED_LENGTH - 1] + "…"


def normalise_formula(formula: str) -> str:
    """Check the length and replace typographic signs. Every character keeps its index."""
    if len(formula) > MAX_FORMULA_LENGTH:
        cause = Text("The length exceeds {limit} characters.", limit=format_number(MAX_FORMULA_LENGTH))
        raise FormulaError(cause, Token("end", "", MAX_FORMULA_LENGTH, len(formula)))
    return formula.translate(_TO_ASCII)


def scan_tokens(formula: str, syntax: Syntax, offset: int = 0) -> Iterator[Token]:
    """Yield the tokens of a normalised formula that starts at index `offset`. Names are not split yet."""
    for match in _get_scanner(syntax).finditer(formula):
        kind, source = str(match.lastgroup), match[0]
        if kind == "space":
            continue
        text = _ALIASES.get(source) or source.lower()
        token = Token(kind, text, offset + match.start(), offset + match.end(), source)
        if source in _SYMBOLS:
            yield token._replace(kind="name", text=_SYMBOLS[source])
        elif kind in ("superscript", "subscript"):
            yield token.derive_operator("^" if kind == "superscript" else "_")
            script = source.translate(_SCRIPTS)
            yield token._replace(kind="name" if "i" in script else "number", text=script)
        else:
            yield token


@functools.cache
def _get_scanner(syntax: Syntax) -> re.Pattern[str]:
    extras = _SYNTAX_PATTERNS[syntax]
    groups = [
        f"(?P<{kind}>{extras[kind]}|{pattern})" if kind in extras else f"(?P<{kind}>{pattern})"
        for kind, pattern in _PATTERNS.items()
    ]
    return re.compile("|".join([*groups, "(?P<invalid>.)"]), re.IGNORECASE | re.ASCII)


def resolve_names(tokens: list[Token], local_names: Collection[str], syntax: Syntax) -> Iterator[Token]:
    """Mark `local_names`, and split names that are written together, as in 2pix or x1x2."""
    letters = [name for name in local_names if len(name) == 1]
    others = ["[a-z]"] if syntax == Syntax.LATEX else [r"x[0-9]+", "x[ijk]", "[xyzn]", *letters]
    adjacent_name = re.compile("|".join([_KEYWORD_PATTERN, *others]), re.IGNORECASE)
    for index, token in enumerate(tokens):
        if token.kind == "invalid":
            raise FormulaError(Text("Invalid character '{text}'.", text=token.source), token)
        if token.kind != "name":
            yield token
        elif token.source in local_names:
            yield token._replace(kind="local", text=token.source)
        elif len(token.text) == 1 or token.text in KEYWORDS or token.text == "\\frac":
            yield token
        elif syntax == Syntax.PYTHON and index and tokens[index - 1].text == ".":
            yield token  # An attribute.
        elif token.text.startswith("x_"):
            parts = list(scan_tokens(token.source, Syntax.PLAIN, token.start))
            yield from resolve_names(parts, local_names, syntax)
        else:
            yield from _split_name(token, adjacent_name, local_names)


def _split_name(token: Token, pattern: re.Pattern[str], local_names: Collection[str]) -> Iterator[Token]:
    parts = list(pattern.finditer(token.source))
    if sum(len(part[0]) for part in parts) < len(token.source):
        raise create_name_error(token, local_names)
    for part in parts:
        kind, text = ("local", part[0]) if part[0] in local_names else ("name", part[0].lower())
        yield Token(kind, text, token.start + part.start(), token.start + part.end(), part[0])


def create_name_error(token: Token, local_names: Collection[str] = ()) -> FormulaError:
    name = token.source[:30]
    if name.lower() in ("if", "else", "where", "while"):
        cause = Text("'{name}' is not supported. Use min, max, abs or sign for a condition.", name=name)
    elif len(name) > 1 and (matches := _find_similar_functions(name.lower())):
        cause = Text("'{name}' is unknown. Did you mean {match}?", name=name, match=matches[0])
    elif local_names:
        names = ", ".join(sorted(local_names)[:10])
        cause = Text("'{name}' is unknown. The formula defines {names}.", name=name, names=names)
    else:
        cause = Text("'{name}' is unknown. The variables are x, y and z, or x1, x2 and so on.", name=name)
    return FormulaError(cause, token)


def _find_similar_functions(name: str) -> list[str]:
    """Prefer a function with the same letters, since typing often swaps two."""
    anagrams = sorted(function for function in FUNCTIONS if sorted(function) == sorted(name))
    return anagrams or difflib.get_close_matches(name, FUNCTIONS, 1, 0.65)


def get_depth_change(token: Token) -> int:
    """Return 1 for an opening bracket, -1 for a closing one, and otherwise 0."""
    return _DEPTH_CHANGES.get(token.text, 0)
