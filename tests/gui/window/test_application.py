import os
import shutil
import subprocess
import sys
from pathlib import Path

VERSION_1 = Path(__file__).parents[2] / "solvers" / "version_1"
# Runs the real launcher, accepts any recovery offer, completes one run and closes after a line on stdin.
LAUNCH_SCRIPT = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QMessageBox
from benchmarks.temporary_settings import use_config_directory
from gui import main
from gui.models.run_controller import FULL_SPEED
from gui.window import application

def answer_question(parent, title, *_):
    if title != "Recover work":
        return QMessageBox.StandardButton.Discard
    print("recovered", end=" ")
    return QMessageBox.StandardButton.Open

def complete_startup(window, file_name, original=application.complete_startup):
    def close_window(result):
        print(result.status, window.exception_bar.text, flush=True)
        input()
        window.close()
    original(window, file_name)
    tab = window.model.current_tab
    tab.controller.ended.connect(close_window)
    tab.controller.set_speed_limit(FULL_SPEED)
    tab.start_run()
    return []

QMessageBox.question, application.complete_startup = answer_question, complete_startup
with use_config_directory(Path(sys.argv[1])):
    sys.exit(main.main(["example:eight-queens"]))
"""


def test_concurrent_launches_share_empty_cache_and_recover_autosave_once(tmp_path):
    (recovery_directory := tmp_path / "data" / "recovery").mkdir(parents=True)
    shutil.copy(VERSION_1 / "every-tab.annealab", recovery_directory)
    command = [sys.executable, "-c", LAUNCH_SCRIPT, tmp_path]
    environment = os.environ | {"ANNEALAB_CACHE": str(tmp_path / "cache")}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        subprocess.Popen(command, env=environment, text=True, **pipes) as first,
        subprocess.Popen(command, env=environment, text=True, **pipes) as second,
    ):
        outputs = sorted(process.stdout.readline().strip() for process in (first, second))
        errors = [process.communicate("\n")[1] for process in (first, second)]
    assert outputs == ["optimal", "recovered optimal"], errors
    assert (first.returncode, second.returncode) == (0, 0) and "Traceback" not in str(errors)
    assert not list(recovery_directory.iterdir())
    assert "tab=queens" in next(tmp_path.glob("*/Annealab.ini")).read_text("utf-8")
