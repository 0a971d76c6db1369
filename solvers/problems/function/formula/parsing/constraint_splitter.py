"""Splits a list of constraints at its separators and relations. Every character keeps its index."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

from solvers.problems.function.formula.dialects import Syntax
from solvers.problems.function.formula.tokeniser import FormulaError, Token
from solvers.text import Text

MAX_LOOPS = 4  # Of one constraint.
MAX_LIST_DEPTH = 4  # Of brackets around whole constraints, as in [(x <= 1), (y <= 2)].

_RELATIONS = {
    "<=": r"<=|=<|[≤≦⩽]|\\le(?:q|qslant)?(?![a-z])",
    ">=": r">=|=>|[≥≧⩾]|\\ge(?:q|qslant)?(?![a-z])",
    "!=": r"!=|~=|<>|≠|\\neq?(?![a-z])",
    "<": r"[<＜]|\\lt(?![a-z])",
    ">": r"[>＞]|\\gt(?![a-z])",
    "=": r"==?|＝",
}
_RELATION = re.compile("|".join(_RELATIONS.values()))
_SCANNER = re.compile(
    rf"(?P<relation>{_RELATION.pattern})"
    r"|(?P<loop>\bfor(?:\s+(?:all|each)\b)?\b|\\forall|∀)"
    r"|(?P<comma>,|\\q?quad)"
    r"|(?P<separator>[;；]|&&?|∧|\band\b|\\(?:land|wedge|\\))"
    r"|(?P<newline>\n)"
    r"|(?P<disjunction>\bor\b|∨|\\(?:lor|vee))"
    r"|(?P<opening>\\?[(\[{])|(?P<closing>\\?[)\]}])|\\."
)
_HEADING = r"(?i:\bs\.\s?t\.|\bsubject to\b|\bsuch that\b):?"
_IGNORED = {
    Syntax.LATEX: r"[$&]|(?<!\\)\\[\[\]()]|\\(?:begin|end)\{\w+\*?\}(?:\{[lcr]+\})?|\\right\."
    r"|\\left\\\{(?=(?:(?!\\right).|\n)*\\right\.)",
    Syntax.MATLAB: r"%(?! *[0-9(]).*|\.\.\.(?!\s*,).*\n",
    Syntax.EXCEL: r"(?:^|(?<=[;\n]))\s*=",
}
_WORDS = re.compile(r"\\(?:text|textrm|mathrm|mbox)\{(\s*(?:and|or|for(?: all| each)?|)\s*)\}")
_DOTS = r",\s*(?:\.\.\.|…|\\[lc]?dots)\s*,"
_ELLIPSIS = re.compile(rf"(?:(?<=1),\s*2\s*)?{_DOTS}")
_ALL_VARIABLES = re.compile(rf"x_?1\s*(?:,\s*x_?2\s*)?{_DOTS}\s*x_?n\b(?=\s*(?:{_RELATION.pattern}))")
_LIST = re.compile(r"(?:(?:np\.)?all|\w+\s*=\s*(?=\[))?\\?[(\[{](?P<items>.*?)\\?[)\]}]", re.DOTALL)
_LABEL = re.compile(r"(?P<name>[cgh])_?\{?[0-9]*\}?\s*(?:\([\w\s,]*\))?\s*(?::=?|=(?![=<>]))\s*")
_LOOP = re.compile(r"(?P<name>[a-zA-Z]\w*)\s*(?:(?:=|\bin\b|∈|\\in)\s*(?:\\?\{)?(?P<values>.+?)(?:\\?\})?)?")
_VARIABLE = re.compile(r"\\?[a-zA-Z]\w*(?:[\[({]\w+[\])}])?[₀-₉]*")
_MISSING_RELATION = Text("Expected a comparison with <=, >= or =.")


@dataclass
class ConstraintSource:
    """Each token here is a span of the text. `subjects` share the relations of `sides[0]`, as in x, y > 0."""

    span: Token
    sides: list[Token]
    relations: list[Token]
    subjects: list[Token] = field(default_factory=list)
    loops: list[tuple[str, Token]] = field(default_factory=list)  # An index and its values.


def split_constraints(text: str, syntax: Syntax, local_names: Collection[str]) -> list[ConstraintSource]:
    """`local_names` are those that the formula defines."""
    original = text
    text = re.sub(rf"{_HEADING}|{_IGNORED.get(syntax, '#.*')}", lambda match: " " * len(match[0]), text)
    text = _WORDS.sub(lambda match: match[1].center(len(match[0])), text)
    text = _ALL_VARIABLES.sub(lambda match: "x[i]".ljust(len(match[0])), text)
    text = _ELLIPSIS.sub(lambda match: "..".ljust(len(match[0])), text)
    splitter = _Splitter(text, original, local_names)
    splitter.add_list(0, len(text), 0)
    return splitter.constraints


class _Splitter:
    def __init__(self, text: str, original: str, local_names: Collection[str]) -> None:
        self._text, self._original, self._local_names = text, original, local_names
        self.constraints: list[ConstraintSource] = []

    def add_list(self, start: int, end: int, depth: int) -> None:
        subjects: list[Token] = []
        for separator, item, relations in self._split_items(start, end):
            if subjects and separator != "comma":
                break
            if self.constraints and not subjects and self._add_loop(separator, item):
                continue
            inner = _LIST.fullmatch(self._text, item.start, item.end)
            is_named = len(relations) == 1 and inner and relations[0].end <= inner.start("items")
            is_list = (is_named or not relations) and depth < MAX_LIST_DEPTH and not subjects
            if is_list and inner and _RELATION.search(inner["items"]):
                self.add_list(*inner.span("items"), depth + 1)
                continue
            if relations:
                self._add_constraint(separator, item, relations, subjects)
                subjects = []
            elif _VARIABLE.fullmatch(item.text):
                subjects.append(item)
            else:
                raise self._create_missing_relation_error(item)
        if subjects:
            raise self._create_missing_relation_error(subjects[-1])

    def _create_span(self, start: int, end: int) -> Token:
        """Return the characters between `start` and `end`, without surrounding white space."""
        text = self._text[start:end].lstrip()
        start, text = end - len(text), text.rstrip()
        return Token("span", text, start, start + len(text), self._original[start : start + len(text)])

    def _create_error(self, cause: str, token: Token, span: Token) -> FormulaError:
        return FormulaError(cause, token).attribute_to_constraint(len(self.constraints) + 1, span)

    def _create_missing_relation_error(self, item: Token) -> FormulaError:
        for comma in (item.start - 1, item.end):
            if comma > 0 and re.fullmatch(r"[0-9],[0-9]", self._text[comma - 1 : comma + 2]):
                previous = self.constraints.pop().span if comma < item.start and self.constraints else item
                cause = Text("Unexpected comma. Write decimals with a point.")
                span = self._create_span(previous.start, max(item.end, comma + 2))
                return self._create_error(cause, self._create_span(comma, comma + 1), span)
        return self._create_error(_MISSING_RELATION, item, item)

    def _split_items(self, start: int, end: int) -> Iterator[tuple[str, Token, list[Token]]]:
        """Yield each item outside brackets, with the kind of separator before it and its relations."""
        separator, relations, openings = "separator", [], []
        for match in _SCANNER.finditer(self._text, start, end):
            kind, token = match.lastgroup, self._create_span(*match.span())
            if kind == "opening":
                openings.append(token)
            elif kind == "closing":
                del openings[-1:]
            elif kind is None or openings:
                continue
            elif kind == "relation":
                name = next(name for name, pattern in _RELATIONS.items() if re.fullmatch(pattern, match[0]))
                relations.append(token.derive_operator(name))
            elif kind == "disjunction":
                cause = Text("'or' is not supported. Write a <= 0 or b <= 0 as min(a, b) <= 0.")
                raise self._create_error(cause, token, self._create_span(start, end))
            elif kind != "newline" or not self._is_continued(start, match.start(), bool(relations)):
                if (item := self._create_span(start, match.start())).text:
                    yield separator, item, relations
                if item.text or kind != "newline":
                    separator = kind
                start, relations = match.end(), []
        item = self._create_span(start, end)
        if openings:
            raise self._create_error(Text("This bracket is never closed."), openings[0], item)
        if item.text:
            yield separator, item, relations

    def _is_continued(self, start: int, newline: int, has_relation: bool) -> bool:
        """Return whether the item that begins at `start` continues on the next line."""
        before, after = self._text[start:newline].rstrip(), self._text[newline : newline + 200].lstrip()
        if before.endswith(tuple("+-*/^<>=≤≥")) or after.startswith(tuple("+*/")):
            return bool(before)
        return not has_relation and bool(before) and (after.startswith("-") or bool(_RELATION.match(after)))

    def _add_loop(self, separator: str, item: Token) -> bool:
        """Attach an item such as i = 1..n to the last constraint. Return False if it is anything else."""
        match, last = _LOOP.fullmatch(self._text, item.start, item.end), self.constraints[-1]
        if separator != "loop":
            is_range = match and re.search(r"\.\.|:", match["values"] or "") and match["name"] in "ijklm"
            if separator != "comma" or not is_range:
                return False
        last.span = self._create_span(last.span.start, item.end)
        if not match or len(last.loops) == MAX_LOOPS:
            cause = Text("Write a range like x[i] <= x[i+1] for i in 1..n-1.")
            raise FormulaError(cause, item).attribute_to_constraint(len(self.constraints), last.span)
        if match["values"]:
            last.loops.append((match["name"], self._create_span(*match.span("values"))))
        return True

    def _add_constraint(
        self, separator: str, item: Token, relations: list[Token], subjects: list[Token]
    ) -> None:
        span, start = self._create_span((subjects or [item])[0].start, item.end), item.start
        label = _LABEL.match(self._text, start, relations[-1].start)  # As in g1(x) = x + y <= 1.
        if label and not {label["name"], re.split(r"\W", label[0])[0]} & set(self._local_names):
            start, relations = label.end(), [token for token in relations if token.start >= label.end()]
        starts, ends = [start, *(token.end for token in relations)], [token.start for token in relations]
        sides = list(map(self._create_span, starts, [*ends, item.end], strict=True))
        if subjects and not _VARIABLE.fullmatch(sides[0].text):
            raise self._create_error(_MISSING_RELATION, subjects[-1], span)
        # Without its separator, x <= 1 y <= 2 would be a chain with the product 1 y.
        is_product = len(sides) > 2 and re.search(r"[0-9]\s+[\w(]", sides[1].text)
        directions = {token.text[0] for token in relations}
        if {"<", ">"} <= directions or (is_product and re.search("[a-zA-Z]", sides[0].text)):
            cause = Text("This chain is ambiguous. Put a semicolon between constraints, and * in a product.")
            raise self._create_error(cause, relations[1], span)
        if (
            separator == "comma"
            and self.constraints
            and _is_shared_range(self.constraints[-1], sides, relations)
        ):
            span = self._create_span(self.constraints.pop().span.start, item.end)
            cause = Text("This comma is ambiguous. Write 0 <= x <= 1; 0 <= y <= 1, or 0 <= x; y <= 1.")
            raise self._create_error(cause, sides[0], span)
        self.constraints.append(ConstraintSource(span, sides, relations, subjects))


def _is_shared_range(previous: ConstraintSource, sides: list[Token], relations: list[Token]) -> bool:
    """Return whether `previous` and `sides` could be the two halves of 0 <= x, y <= 1."""
    operators = {token.text[0] for token in previous.relations + relations}
    if len(previous.sides) != 2 or len(sides) != 2 or operators not in ({"<"}, {">"}):
        return False
    texts = [side.text for side in previous.sides + sides]
    is_variable = [bool(_VARIABLE.fullmatch(text)) and text.lstrip("\\") != "pi" for text in texts]
    return is_variable == [False, True, True, False] and not re.search("[xyz]", texts[0] + texts[3])
