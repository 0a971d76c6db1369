"""Finds every English string that the window can display.

Qt's lupdate cannot, because most are in data files or in solvers/, which never calls Qt.
"""

import ast
import importlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import resources
from gui.app.translation import CONTEXT, TITLES
from gui.lessons.lesson import load_lessons
from solvers.core.algorithm import Algorithm
from solvers.core.parameters import Parameters, get_fields
from solvers.problems import get_problems
from solvers.problems.loading import open_instance

ROOT = resources.DIRECTORY.parent
CLI_DIRECTORY = ROOT / "solvers" / "cli"  # The command line is not translated.
# The positions and keywords of the arguments that are visible strings, by callee.
VISIBLE_ARGUMENTS: dict[str, tuple[int | str, ...]] = {
    "tr": (0,),
    "Text": (0,),
    "Algorithm": (1, 2, "title", "summary", "step_name"),
    "Preview": (0, 1, "title", "x_label"),
    "Plot": (0, 2, "title", "x_label"),
    "Export": (0, "title"),
    "ColumnRole": (0,),
}


class SourceString(NamedTuple):
    context: str
    text: str


def find_visible_strings() -> dict[SourceString, str]:
    """Return each string with the file that declares it, as context for translators."""
    origins: dict[SourceString, str] = {}
    for text, origin in (*_find_in_code(), *_find_in_parameters(), *_find_in_specs(), *_find_in_lessons()):
        if text:
            origins.setdefault(SourceString(CONTEXT, getattr(text, "template", text)), origin)
    for path in sorted(
        [*resources.DIRECTORY.glob("examples/*/*.json"), *resources.DIRECTORY.glob("experiments/*")]
    ):
        saved = json.loads(path.read_bytes())
        origins[SourceString(TITLES, saved.get("plan", saved)["title"])] = _get_relative_path(path)
    for path in sorted(
        [*resources.DIRECTORY.glob("examples/*/*.py"), *resources.DIRECTORY.glob("templates/*.py")]
    ):
        title = open_instance(path, trust=False).instance.title
        origins[SourceString(TITLES, title)] = _get_relative_path(path)
    return origins


def _iter_modules() -> Iterator[tuple[Path, str]]:
    for path in sorted([*ROOT.glob("gui/**/*.py"), *ROOT.glob("solvers/**/*.py")]):
        if CLI_DIRECTORY not in path.parents:
            yield path, path.read_text("utf-8")


def _get_relative_path(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _find_in_code() -> Iterator[tuple[str, str]]:
    for path, code in _iter_modules():
        for node in ast.walk(ast.parse(code)):
            if (
                isinstance(node, ast.Call)
                and isinstance(node.func, ast.Name)
                and node.func.id in VISIBLE_ARGUMENTS
            ):
                arguments = {**dict(enumerate(node.args)), **{item.arg: item.value for item in node.keywords}}
                for position in VISIBLE_ARGUMENTS[node.func.id]:
                    yield from (
                        (text, _get_relative_path(path)) for text in _list_literals(arguments.get(position))
                    )


def _list_literals(node: ast.expr | None) -> list[str]:
    if isinstance(node, ast.IfExp):
        return _list_literals(node.body) + _list_literals(node.orelse)
    return [node.value] if isinstance(node, ast.Constant) and isinstance(node.value, str) else []


def _find_in_parameters() -> Iterator[tuple[str, str]]:
    for path, code in _iter_modules():
        if "ParameterInfo(" in code:
            module = importlib.import_module(_get_relative_path(path.with_suffix("")).replace("/", "."))
            for item in vars(module).values():
                if isinstance(item, type) and issubclass(item, Parameters):
                    yield from ((text, _get_relative_path(path)) for text in _iter_parameter_strings(item))


def _iter_parameter_strings(parameters_type: type[Parameters]) -> Iterator[str]:
    for field in get_fields(parameters_type):
        yield from (field.info.label, field.info.help, *field.info.choices.values())
        if field.is_optional:
            yield field.info.none_label


def _find_in_specs() -> Iterator[tuple[str, str]]:
    for problem in get_problems().values():
        texts = [item.title for item in (problem, *problem.formats.exports, *problem.generators)]
        texts += problem.statistic_labels.values()
        for generator in problem.generators:
            texts += _iter_parameter_strings(generator.parameters)
        for algorithm in problem.algorithms:
            texts += _iter_algorithm_strings(algorithm)
        yield from ((text, f"solvers/problems/{problem.name}/spec.py") for text in texts)


def _iter_algorithm_strings(algorithm: Algorithm) -> Iterator[str]:
    yield from (
        algorithm.title,
        algorithm.summary,
        algorithm.step_name,
        *_iter_parameter_strings(algorithm.parameters),
    )
    yield from algorithm.statistic_labels.values()
    for name in algorithm.preset_names:
        yield from (name, name.replace("-", " ").capitalize())  # In a sentence, and in a list.
    for plot in algorithm.plots:
        yield from (plot.title, plot.x_label, *(label for _, label in plot.series))


def _find_in_lessons() -> Iterator[tuple[str, str]]:
    for name, lesson in load_lessons().items():
        texts = [lesson.title, lesson.question, lesson.answer]
        for section in lesson.parts:
            texts += [section.text, *(run.button for run in section.trials)]
        yield from ((text, f"resources/lessons/{name}.toml") for text in texts)
