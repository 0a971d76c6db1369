"""The problem file: one instance of any problem as readable, versioned JSON."""

import dataclasses
from collections.abc import Iterator
from typing import Any

import msgspec

from solvers.core.problem import Instance
from solvers.io.source import Source
from solvers.io.versioned_json import JsonKind, VersionedFormat, decode_json
from solvers.problems import get_problem, get_problem_for
from solvers.runs.references import reference_from_json, reference_to_json
from solvers.text import Text

PROBLEM_FORMAT = VersionedFormat(2, Text("The problem file is damaged: {cause}.", cause=""))
MATRIX_KEY = "matrix"  # The rows under this key may be `msgspec.Raw`, both when written and when read.


class _SavedProblem(msgspec.Struct):
    problem: str
    instance: dict[str, Any]
    title: str = ""
    reference: Any = None


def problem_to_json(instance: Instance) -> dict[str, Any]:
    problem, reference = get_problem_for(instance), reference_to_json(instance.reference)
    return {
        "format": JsonKind.PROBLEM.value,
        "version": max(instance.format_version, 2 if reference and "file" in reference else 1),
        "problem": problem.name,
        "title": str(instance.title),
        "reference": reference,
        "instance": problem.instance_to_json(instance),
    }


def problem_from_json(data: Any) -> Instance:
    saved = PROBLEM_FORMAT.parse_data(data, _SavedProblem)
    with PROBLEM_FORMAT.report_damage():
        instance = get_problem(saved.problem).instance_from_json(saved.instance)
        reference = reference_from_json(instance, saved.reference)
    return dataclasses.replace(instance, title=saved.title, reference=reference)


def pack_instance(instance: Instance) -> bytes:
    """Encode `instance` for a worker, with permission to run its code. Never write the result to a file."""
    code = get_problem_for(instance).pack_code(instance)
    return msgspec.msgpack.encode([msgspec.json.encode(problem_to_json(instance)), code])


def unpack_instance(packed: bytes) -> Instance:
    """Decode the result of `pack_instance`, which may run code."""
    saved, code = msgspec.msgpack.decode(packed)
    instance = problem_from_json(msgspec.json.decode(saved))
    return get_problem_for(instance).unpack_code(instance, code)


def write_problem(instance: Instance) -> bytes:
    return b"".join([*_encode_indented(problem_to_json(instance), b"\n"), b"\n"])


def read_problem(source: Source) -> Instance:
    with PROBLEM_FORMAT.report_damage():
        return problem_from_json(_decode_except_matrix(decode_json(source, msgspec.Raw)))


def _decode_except_matrix(raw: msgspec.Raw, key: str = "") -> Any:
    """Leave matrix rows encoded, to be decoded one at a time: as lists they would need gigabytes."""
    first_byte = bytes(memoryview(raw)[:1])
    if first_byte == b"{":
        members = msgspec.json.decode(raw, type=dict[str, msgspec.Raw])
        return {name: _decode_except_matrix(member, name) for name, member in members.items()}
    return msgspec.json.decode(
        raw, type=list[msgspec.Raw] if (key, first_byte) == (MATRIX_KEY, b"[") else Any
    )


def _encode_indented(value: Any, newline: bytes) -> Iterator[bytes]:
    """Encode JSON with one line per key and per row. Standard indentation would use one per number."""
    indented = newline + b"  "
    if isinstance(value, dict) and value:
        for index, (key, member) in enumerate(value.items()):
            yield (b"," if index else b"{") + indented + msgspec.json.encode(key) + b": "
            yield from _encode_indented(member, indented)
        yield newline + b"}"
    elif (
        isinstance(value, list | tuple) and value and isinstance(value[0], list | tuple | dict | msgspec.Raw)
    ):
        for index, row in enumerate(value):
            yield (b"," if index else b"[") + indented
            yield row if isinstance(row, msgspec.Raw) else msgspec.json.encode(row)
        yield newline + b"]"
    else:
        yield msgspec.json.encode(value)
