"""Recognises and reads Annealab's own JSON files."""

import contextlib
import dataclasses
import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import msgspec

from solvers.errors import InputError
from solvers.io.source import Source
from solvers.text import Text

JSON_SUFFIX = ".json"
SNIFFED_BYTES = 1000  # How much is searched for a marker in a file with another suffix.


class JsonKind(StrEnum):
    """Each value is a string that such a file contains. Earlier kinds embed later ones."""

    TUNING = "annealab-tuning"
    EXPERIMENT = "annealab-experiment"
    PROBLEM = "annealab-problem"
    RESULT = "stop_reason"


def detect_json_kind(source: Source) -> JsonKind | None:
    """Classify a file without decoding it. Windows PowerShell saves a command's output as UTF-16."""
    data = source.data if source.suffix == JSON_SUFFIX else source.data[:SNIFFED_BYTES]
    kinds = (
        JsonKind if source.suffix == JSON_SUFFIX else [kind for kind in JsonKind if kind != JsonKind.RESULT]
    )
    for kind in kinds:
        if any(f'"{kind}"'.encode(encoding) in data for encoding in ("utf-8", "utf-16-le")):
            return kind
    return None


def decode_json(source: Source, schema: Any, float_hook: Callable[[str], Any] | None = None) -> Any:
    """Decode `source` as `schema`. JSON is always Unicode. Syntax errors name the line."""
    text = dataclasses.replace(source, encoding=source.encoding or json.detect_encoding(source.data)).text
    try:
        return msgspec.json.Decoder(schema, float_hook=float_hook).decode(text)
    except msgspec.DecodeError as error:
        if not (match := re.fullmatch(r"(.*)\(byte (\d+)\)", str(error))):
            raise
        line_number = text.encode().count(b"\n", 0, int(match[2])) + 1
        raise msgspec.DecodeError(f"{match[1]}(line {line_number})") from error


class _Header(msgspec.Struct):
    version: int


@dataclass(frozen=True)
class VersionedFormat:
    """A JSON object with a `version` key."""

    version: int  # The version that is written, and the newest that is read.
    damage_message: Text  # Its template has the placeholder {cause}.

    def create_error(self, cause: str) -> InputError:
        return InputError(Text(self.damage_message.template, cause=cause))

    @contextlib.contextmanager
    def report_damage(self) -> Iterator[None]:
        """Convert decoding and validation errors to InputError."""
        try:
            yield
        except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
            raise self.create_error(str(error)) from error

    def parse_data[Schema](self, data: Any, schema: type[Schema]) -> Schema:
        """Check the version of decoded JSON `data`, then validate it against `schema`."""
        with self.report_damage():
            if (version := msgspec.convert(data, _Header).version) > self.version:
                raise InputError(
                    Text(
                        "A newer Annealab saved this file (format {version}). Update to open it.",
                        version=version,
                    )
                )
            return msgspec.convert(data, schema)
