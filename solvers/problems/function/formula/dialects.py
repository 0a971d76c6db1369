"""The languages that a formula can be pasted from, and how each is recognised."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from solvers.problems.function.formula.functions import EXCEL_DEFINITIONS, PYTHON_DEFINITIONS, Definitions


class Syntax(Enum):
    PLAIN = auto()
    PYTHON = auto()
    MATLAB = auto()
    EXCEL = auto()
    LATEX = auto()


@dataclass(frozen=True, eq=False)
class Dialect:
    syntax: Syntax
    definitions: Definitions = field(default_factory=dict)  # These override the default functions.


PLAIN = Dialect(Syntax.PLAIN)
PYTHON = Dialect(Syntax.PYTHON, PYTHON_DEFINITIONS)
MATLAB = Dialect(Syntax.MATLAB)
EXCEL = Dialect(Syntax.EXCEL, EXCEL_DEFINITIONS)
LATEX = Dialect(Syntax.LATEX)
PLAIN_WITH_PYTHON_FUNCTIONS = Dialect(Syntax.PLAIN, PYTHON_DEFINITIONS)

# The first match decides. A marker of another syntax must be invalid in plain notation, so that it cannot
# change the meaning of a saved formula: `np.sin(x[1])` counts from 1, and the dot in `2.^x` is the number's.
_MARKERS = (
    (PYTHON, r"(?m)^[ \t]*(def|return|import|from)\s|(?<![\\\w])lambda\s+\w+\s*[,:]"),
    (MATLAB, r"(?m)(^|=)[ \t]*@ ?\(|^[ \t]*function\s+[\w\[]"),
    (LATEX, r"\\[a-zA-Z(\[|,]|^\s*\$[^$]+\$\W*$|^\s*\$\$"),
    (PYTHON, r"(?i)x\[ *(0|- *[0-9]+) *\]|x\[[^\[\]()=]*:|\bin +x\b|\b(a?range|enumerate|zip|len) *\("),
    (PYTHON, r"\b(np|numpy)\.(as)?array|\b(np|numpy)\.(mean|dot|linalg|cumsum)|[x)]\.[a-zT]+\b|@"),
    (
        MATLAB,
        r"(?i)([a-z)\]\s]|[a-z.][0-9]{1,20})\.[*/^]|[x)]\.?'|\bx\([^()=]*(:|\bend\b)|\b(numel|length)\(",
    ),
    (PLAIN_WITH_PYTHON_FUNCTIONS, r"\*\*|//|\b(np|numpy|math)\."),
    (EXCEL, r"^\s*=|\bPI\(\)|\b[A-Z]{3,9}\([^()]*;"),
    (EXCEL, r"\b(POWER|SUMSQ|(SUM)?PRODUCT|AVERAGE|ROUND(UP|DOWN)?|MOD|INT|TRUNC|CEILING|RADIANS|DEGREES)\("),
)
_SIGNATURE = re.compile(r"^\s*\w+\s*\([\w\s,.]*\)\s*=")
_DECIMALS = re.compile(r"\.[0-9]+")


def detect_dialect(formula: str) -> Dialect:
    formula = _SIGNATURE.sub("f =", formula)  # In `length(x) =`, the name is not a marker.
    formula = _DECIMALS.sub(".0", formula)  # Digits can be most of the text, and each marker scans it all.
    return next((dialect for dialect, marker in _MARKERS if re.search(marker, formula)), PLAIN)
