"""Opens and saves a tab's document, with the prompts that this needs. `parent` owns the dialogs."""

import io
import tokenize
from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QWidget

from gui.app.background_task import run_in_background
from gui.app.translation import tr
from gui.app.user_settings import add_recent_file
from gui.models.tab_model import TabModel
from gui.widgets.dialogs import confirm_discard, confirm_overwrite, prompt_save_path, sanitise_file_stem
from solvers.errors import InputError
from solvers.io.atomic import write_atomically
from solvers.io.versioned_json import JSON_SUFFIX
from solvers.problems.loading import open_solution
from solvers.problems.problem_file import write_problem
from solvers.storage.source_guard import check_save_path
from solvers.text import Text


def confirm_discard_edits(parent: QWidget, tab: TabModel) -> bool:
    """Return whether the document is unmodified, or the user saved or discarded its edits."""
    question = tr("The {tab} tab has changes that are not saved. Save them?", tab=tr(tab.problem.title))
    return not tab.document.is_modified or confirm_discard(
        parent, question, lambda: save_problem(parent, tab)
    )


def open_instance_with_prompt(
    parent: QWidget, tab: TabModel, instance: Any, path: Path | None = None
) -> bool:
    """Open `instance` in `tab`. Return False if the user chooses to retain unsaved edits."""
    if is_confirmed := confirm_discard_edits(parent, tab):
        tab.open_instance(instance, path)
    return is_confirmed


def open_solution_file(parent: QWidget, tab: TabModel, path: Path) -> None:
    """Verifying a solution runs the instance's code, so the user must agree to that first."""
    tab.load_code(tab.document.instance, lambda: _add_solution(parent, tab, path))


def _add_solution(parent: QWidget, tab: TabModel, path: Path) -> None:
    instance = tab.document.instance
    try:
        solution = run_in_background(lambda: open_solution(instance, path), parent, tr("Reading…"))
    except InputError as error:
        tab.messages.report_error(error)
    else:
        tab.add_solution(solution, path.name)


def save_problem(parent: QWidget, tab: TabModel, prompt_for_path: bool = False) -> bool:
    if not tab.commit_edits():
        return False
    path, instance = tab.document.path, tab.document.instance
    code_suffixes = tab.problem.formats.code_suffixes
    if path and not prompt_for_path and tab.document.is_file_changed_externally:
        question = tr("{file} has been changed by another program. Write over it?", file=path.name)
        prompt_for_path = not confirm_overwrite(parent, question)
    if prompt_for_path or not path:
        titles = dict.fromkeys(code_suffixes, tr("Python source")) | {JSON_SUFFIX: tr("Annealab problem")}
        default_name = path or (sanitise_file_stem(instance.title) or tab.problem.name) + next(iter(titles))
        path = prompt_save_path(parent, tr("Save the problem"), default_name, titles)
    if path is None:
        return False
    is_program = path.suffix.lower() in code_suffixes
    if not write_file(
        parent,
        tab,
        path,
        lambda: _encode_code(instance.code) if is_program else _encode_problem(instance, path),
    ):
        return False
    tab.document.mark_saved(path)
    add_recent_file(path)
    message = tr("Saved {file}.", file=path.name)
    if tab.runs.runs:
        message += " " + tr("It holds the problem without its runs; a workspace keeps those too.")
    tab.messages.post_message(message)
    return True


def _encode_code(code: str) -> bytes:
    """Use the encoding that the code declares, or else UTF-8."""
    try:
        return code.encode(tokenize.detect_encoding(io.BytesIO(code.encode(errors="replace")).readline)[0])
    except (SyntaxError, UnicodeError, LookupError) as error:
        raise InputError(
            Text("The code does not fit the encoding that it declares: {cause}.", cause=str(error))
        ) from error


def _encode_problem(instance: Any, path: Path) -> bytes:
    check_save_path(path, instance)
    return write_problem(instance)


def write_file(parent: QWidget, tab: TabModel, path: Path, encode: Callable[[], bytes]) -> bool:
    """Encode and write in the background. Report any error in `tab`, and return whether it succeeded."""
    try:
        run_in_background(lambda: write_atomically(path, encode()), parent, tr("Saving…"))
    except InputError as error:
        tab.messages.report_error(error)
        return False
    return True
