"""Scores how well a header matches each column role."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from enum import IntEnum
from typing import NamedTuple

from solvers.io.tables.column_roles import ColumnRole, Columns, tokenise_header
from solvers.io.tables.units import find_unit

MAX_ALIAS_TOKENS = 3
MIN_COMPOUND_SUFFIX = 5  # The shortest alias that is found at the end of a word, as in `Liefermenge`.


class Tier(IntEnum):
    """Which part of a header is an alias. Lower is better."""

    WHOLE = 0
    SUFFIX = 1
    TOKEN = 2
    GENERIC = 3  # A word that another may qualify, as `setup` does in `setup time`.
    UNIT = 4  # No alias matches, but the column's unit suits the role.


class HeaderMatch(NamedTuple):
    """Sorts from best to worst. `rank` is the index of the alias."""

    tier: Tier
    negative_token_count: int
    role_index: int
    rank: int


def list_matches(header: str, roles: tuple[ColumnRole, ...]) -> list[HeaderMatch]:
    """Return the matches of `header`, best first. A unit word matches only as part of a longer alias."""
    tokens, index = tokenise_header(header), _index_aliases(roles)
    # A leading `min` before other words is a minimum.
    words = [
        token
        for position, token in enumerate(tokens)
        if not find_unit(token) or (token == "min" and position == 0 and tokens[1:])
    ]
    matches = []
    for key, tier, token_count in _iter_keys(tokens, words, index):
        for role_index, rank in index.get(key) or (key[3:] and index.get(key.removesuffix("s"))) or ():
            role = roles[role_index]
            if tier == Tier.WHOLE or key not in role.exact_aliases:
                role_tier = Tier.GENERIC if tier and role.is_generic else tier
                matches.append(HeaderMatch(role_tier, -token_count, role_index, rank))
    return sorted(matches)


def match_headers(header: Sequence[str], roles: Sequence[ColumnRole]) -> Columns:
    """Assign each role to the column whose header matches it best, without regard to the cells."""
    matches = sorted(
        (match.tier, match.rank, match.role_index, column)
        for column, label in enumerate(header)
        for match in list_matches(label, tuple(roles))
    )
    columns: list[str | None] = [None] * len(header)
    assigned = set()
    for _, _, role_index, column in matches:
        if columns[column] is None and role_index not in assigned:
            columns[column] = roles[role_index].name
            assigned.add(role_index)
    return tuple(columns)


def _iter_keys(
    tokens: list[str], words: list[str], index: dict[str, list[tuple[int, int]]]
) -> Iterator[tuple[str, Tier, int]]:
    """Yield the parts of a header that may be aliases, each with its tier and token count."""
    if tokens != ["min"]:
        yield "".join(tokens), Tier.WHOLE, len(tokens)
    yield "".join(words), Tier.WHOLE, len(words)
    for sequence, sizes in ((words, [1]), (tokens, range(2, MAX_ALIAS_TOKENS + 1))):
        for size in sizes:
            for end in range(size, len(sequence) + 1):
                is_suffix = end == len(sequence) or sequence[end - 1 : end] == words[-1:]
                yield "".join(sequence[end - size : end]), Tier.SUFFIX if is_suffix else Tier.TOKEN, size
    for word in words:
        if word.isascii():
            starts = range(3, len(word) - MIN_COMPOUND_SUFFIX + 1)
            yield from ((word[start:], Tier.GENERIC, 0) for start in starts)
        else:  # Chinese has no spaces between words.
            aliases = (alias for alias in index if not alias.isascii() and alias in word)
            yield from ((key, Tier.SUFFIX if word.endswith(key) else Tier.TOKEN, len(key)) for key in aliases)


@functools.cache
def _index_aliases(roles: tuple[ColumnRole, ...]) -> dict[str, list[tuple[int, int]]]:
    """Return the role index and the rank of each use of each alias."""
    index = defaultdict(list)
    for role_index, role in enumerate(roles):
        for rank, alias in enumerate(role.aliases):
            index[alias].append((role_index, rank))
    return dict(index)
