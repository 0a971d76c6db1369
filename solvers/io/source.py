"""The bytes of a file or of pasted text, and the options for decoding them."""

import functools
import os
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any, Self

from solvers.errors import InputError, Suggestion
from solvers.text import Text

MAX_FILE_BYTES = 2 * 1024**3
# The candidates for chardet. docs/benchmarks/files.md has the measurements behind them.
UNICODE_ENCODINGS = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
REGIONAL_ENCODINGS = ["cp1250", "cp1251", "cp1252", "cp1254", "iso8859-9", "gb18030", "big5hkscs", "cp932"]
ENCODINGS = UNICODE_ENCODINGS + REGIONAL_ENCODINGS
# Factors on chardet's confidence, which in tables is too high for these beside Windows-1252.
ENCODING_WEIGHTS = {"cp1250": 0.7, "cp1251": 0.5, "big5hkscs": 0.4}
WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # xlsx and ods; xls


@dataclass(eq=False)
class Source:
    name: str
    data: bytes
    notes: list[str] = field(default_factory=list)  # Readers append messages on how they parsed it.
    # The user's FileOptions. None means automatic detection.
    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    sheet: str | None = None
    hidden_rows: str | None = None
    map_points: str | None = None
    # For pasted text, the open instance of each problem. The one that it replaces passes on its settings.
    previous_instances: tuple[Any, ...] = ()
    paths: list[Path] = field(default_factory=list)  # Resolved: this file, then those that readers attach.

    @classmethod
    def open(cls, path: str | Path) -> Self:
        path = Path(path)
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise InputError(Text("The file is larger than 2 GB."))
            # The name becomes the title, and may not be valid Unicode if it is from another system.
            return cls(
                os.fsencode(path.name).decode(errors="replace"), path.read_bytes(), paths=[path.resolve()]
            )
        except OSError as error:
            raise InputError(Text("The file cannot be read: {cause}.", cause=error.strerror)) from error

    def get_previous_instance[InstanceT](self, instance_type: type[InstanceT]) -> InstanceT | None:
        return next((item for item in self.previous_instances if isinstance(item, instance_type)), None)

    def __str__(self) -> str:
        return self.name

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @property
    def stem(self) -> str:
        return PurePath(self.name).stem

    @property
    def is_workbook(self) -> bool:
        return self.data.startswith(WORKBOOK_SIGNATURES)

    @property
    def is_text(self) -> bool:
        return not self.is_workbook

    @functools.cached_property
    def text_encoding(self) -> str:
        if self.encoding:
            return self.encoding
        import chardet

        # Scan all bytes: the first non-ASCII character may be in the last row.
        results = chardet.detect_all(
            self.data,
            ignore_threshold=True,
            max_bytes=max(len(self.data), 1),
            include_encodings=ENCODINGS,
            compat_names=False,
        )
        best = max(
            results,
            key=lambda result: result["confidence"] * ENCODING_WEIGHTS.get(str(result["encoding"]), 1),
        )
        if best["encoding"] is None:
            option = Suggestion("encoding", "NAME", is_example=True)
            text = Text("No text encoding was detected. If this is a text file, set {option}.", option=option)
            raise InputError(text, "encoding")
        return best["encoding"]

    @functools.cached_property
    def text(self) -> str:
        """The decoded text with LF line endings. Empty for a workbook."""
        if self.is_workbook:
            return ""
        encoding = self.text_encoding
        try:
            text = self.data.decode(encoding)
        except (LookupError, ValueError) as error:
            text = Text("The file cannot be read in the encoding '{encoding}'.", encoding=encoding)
            raise InputError(text, "encoding") from error
        text = text.removeprefix("\ufeff")
        return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
