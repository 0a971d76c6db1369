"""Measures the detection of encodings and separators: python -m benchmarks.detection

Each cell counts the generated files that are read correctly, that raise a question, and that are misread.
"""

import csv
import functools
import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import chardet
from clevercsv import Detector

from benchmarks.detection_corpus import Sample, iter_encoded_samples, iter_separated_samples
from benchmarks.report import get_data_directory, print_header, print_row
from solvers.errors import InputError
from solvers.io.source import ENCODINGS, Source
from solvers.io.tables.separator import SAMPLE_LINES, SEPARATORS, detect_separator, select_sample

SEEDS = (11, 12, 13)
WILD_GROUP = "Users' files"

# Returns whether a sample is read correctly, or None if the method gives no answer.
type Method = Callable[[Sample], bool | None]


def check_decoding(sample: Sample) -> bool | None:
    try:
        text = Source("table.csv", sample.text.encode(sample.encoding)).text
    except InputError:
        return None
    return text.splitlines() == sample.text.splitlines()


def check_chardet(sample: Sample, **arguments: Any) -> bool | None:
    data = sample.text.encode(sample.encoding)
    encoding = chardet.detect(data, compat_names=False, **arguments)["encoding"]
    return encoding and data.decode(encoding, "replace").removeprefix("\ufeff") == sample.text


def list_lines(sample: Sample) -> list[str]:
    return list(filter(str.strip, sample.text.splitlines()))


def check_separator(sample: Sample, selection: slice = slice(None)) -> bool | None:
    try:
        return detect_separator(list_lines(sample)[selection]) == sample.separator
    except InputError:
        return None


def check_clevercsv(sample: Sample, delimiters: Sequence[str]) -> bool | None:
    dialect = Detector().detect("\n".join(select_sample(list_lines(sample))), delimiters=delimiters)
    return dialect and (dialect.delimiter or " ") == sample.separator


ENCODING_METHODS: dict[str, Method] = {
    "Annealab": check_decoding,
    "Unweighted": functools.partial(check_chardet, include_encodings=ENCODINGS),
    "Unweighted, `MODERN_WEB`": functools.partial(check_chardet, encoding_era=chardet.EncodingEra.MODERN_WEB),
    "Unweighted, every encoding": check_chardet,
}
SEPARATOR_METHODS: dict[str, Method] = {
    "Annealab": check_separator,
    "First lines only": functools.partial(check_separator, selection=slice(SAMPLE_LINES)),
    "Last lines only": functools.partial(check_separator, selection=slice(-SAMPLE_LINES, None)),
    "`Detector.detect`": functools.partial(check_clevercsv, delimiters=list(SEPARATORS.values())),
    "The same, without the space": functools.partial(check_clevercsv, delimiters=list("\t;|,")),
}


def iter_wild_samples() -> Iterator[Sample]:
    """Yield the users' files that are delimited text, as their index describes them."""
    directory = get_data_directory() / "wild"
    separators = SEPARATORS | {"runs of spaces": " ", "comma and space": ","}
    with (directory / "index.csv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file):
            if row["separator"] in separators:
                encoding = row["encoding"].replace(" with BOM", "-sig")
                text = (directory / row["file"]).read_bytes().decode(encoding)
                yield Sample(WILD_GROUP, text, encoding, separators[row["separator"]])


def print_comparison(samples: Sequence[Sample], methods: Mapping[str, Method]) -> None:
    counts: Counter[tuple[str, str, bool | None]] = Counter()
    for sample, (name, method) in itertools.product(samples, methods.items()):
        outcome = method(sample)
        counts.update((group, name, outcome) for group in (sample.group, "All"))
    print_header("Files", *methods)
    for group in [*dict.fromkeys(sample.group for sample in samples), "All"]:
        cells = (" / ".join(str(counts[group, name, key]) for key in (True, None, False)) for name in methods)
        print_row(group, *cells)
    print()


def main() -> None:
    wild_samples = list(iter_wild_samples())
    encoded_samples = [sample for seed in SEEDS for sample in iter_encoded_samples(seed)]
    print_comparison(
        sorted(encoded_samples, key=lambda sample: sample.group) + wild_samples, ENCODING_METHODS
    )
    print_comparison([*iter_separated_samples(SEEDS[0]), *wild_samples], SEPARATOR_METHODS)


if __name__ == "__main__":
    main()
