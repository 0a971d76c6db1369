"""Brings resources/translations up to date with the source: `python -m tools.translate [NEW_LANGUAGE]`.

Each .ts file gains the new strings, keeps its translations, loses the stale ones and is compiled to a .qm.
Whatever needs a translator is listed, and makes the exit status 1.
"""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from string import Formatter
from typing import NamedTuple
from xml.etree import ElementTree

from gui.app.translation import TRANSLATIONS
from tools.visible_strings import SourceString, find_visible_strings


class Translation(NamedTuple):
    text: str = ""
    finished: bool = False


def read_catalogue(path: Path) -> dict[SourceString, Translation]:
    return {
        SourceString(context.findtext("name", ""), message.findtext("source", "")): Translation(
            message.findtext("translation", ""), message.find("translation[@type]") is None
        )
        for context in ElementTree.parse(path).iterfind("context")
        for message in context.iterfind("message")
    }


def write_catalogue(
    path: Path, origins: Mapping[SourceString, str], translations: Mapping[SourceString, Translation]
) -> None:
    """Group the strings by source file, which gives a translator their context."""
    root = ElementTree.Element("TS", version="2.1", language=path.stem, sourcelanguage="en")
    contexts = {
        name: ElementTree.SubElement(root, "context")
        for name in sorted({source.context for source in origins})
    }
    for name, context in contexts.items():
        ElementTree.SubElement(context, "name").text = name
    for source in sorted(origins, key=lambda source: (origins[source], source)):
        text, finished = translations.get(source, Translation())
        message = ElementTree.SubElement(contexts[source.context], "message")
        ElementTree.SubElement(message, "location", filename=f"../../{origins[source]}")
        ElementTree.SubElement(message, "source").text = source.text
        ElementTree.SubElement(
            message, "translation", {} if text and finished else {"type": "unfinished"}
        ).text = text
    ElementTree.indent(root, "    ")
    body = ElementTree.tostring(root, "unicode", short_empty_elements=False).replace("></location>", "/>")
    path.write_bytes(f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode())


def find_errors(
    expected: Iterable[SourceString], translations: Mapping[SourceString, Translation]
) -> Iterator[str]:
    remaining = dict(translations)
    for source in expected:
        text, finished = remaining.pop(source, Translation())
        if not (text and finished):
            yield f"untranslated: {source.text!r}"
        elif _parse_placeholders(text) != _parse_placeholders(source.text):
            yield f"placeholders differ: {source.text!r} -> {text!r}"
        elif _count_access_keys(text) != _count_access_keys(source.text):
            yield f"access keys differ: {source.text!r} -> {text!r}"
    for source, translation in remaining.items():
        yield f"stale: {source.text!r} -> {translation.text!r}"


def _parse_placeholders(template: str) -> set[tuple[str, str | None, str | None]] | None:
    try:
        return {(name, spec, form) for _, name, spec, form in Formatter().parse(template) if name is not None}
    except ValueError:
        return None


def _count_access_keys(text: str) -> int:
    return len(re.findall(r"&\w", text))


def compile_catalogue(path: Path) -> None:
    """Omit unfinished translations, so that the English is displayed instead."""
    lrelease = shutil.which("pyside6-lrelease", path=sysconfig.get_path("scripts")) or "pyside6-lrelease"
    subprocess.run([lrelease, "-silent", "-nounfinished", path, "-qm", path.with_suffix(".qm")], check=True)


def update_catalogue(path: Path, origins: Mapping[SourceString, str]) -> bool:
    """Update and compile a catalogue, and return whether it is complete."""
    translations = read_catalogue(path) if path.exists() else {}
    for error in find_errors(origins, translations):
        print(f"{path.name}: {error}")
    write_catalogue(path, origins, translations)
    compile_catalogue(path)
    remaining = len(list(find_errors(origins, read_catalogue(path))))
    print(f"{path.name}: {len(origins)} strings, {remaining} to do")
    return not remaining


if __name__ == "__main__":
    paths = {*TRANSLATIONS.glob("*.ts"), *(TRANSLATIONS / f"{code}.ts" for code in sys.argv[1:])}
    strings = find_visible_strings()
    is_complete = [update_catalogue(path, strings) for path in sorted(paths)]
    sys.exit(not all(is_complete))
