"""Records the images for the README and the manual: `python -m tools.pictures`. It needs no display."""

import dataclasses
import functools
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, cast
from unittest import mock

import numpy as np
from PIL import Image, ImageQt
from PySide6.QtCore import QEventLoop, QSettings, QSignalBlocker, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from scipy.spatial import KDTree

from gui.app.garbage_collector import GarbageCollector
from gui.app.theme import theme
from gui.lessons.lesson import load_lessons
from gui.lessons.lesson_page import LessonPage
from gui.models.run_controller import DEFAULT_SPEED, FULL_SPEED
from gui.problem_tab.run_toolbar import PROGRESS_RANGE
from gui.problem_tab.tab import ProblemTab
from gui.problems.puzzle.view import PuzzleView
from gui.window.main_window import MainWindow
from solvers.api import create_request, load
from solvers.core.snapshot import Explanation
from solvers.problems import get_problem_for
from solvers.runs.controls import SpeedLimit

DOCS_DIRECTORY = Path(__file__).parent.parent / "docs"
IMAGE_DIRECTORY, SAMPLE_DIRECTORY = DOCS_DIRECTORY / "images", DOCS_DIRECTORY / "samples"
EXACT_COLOUR_COUNT = 24
QUANTISED_COLOUR_COUNT = 64


def run_event_loop(duration_ms: int) -> None:
    loop = QEventLoop()
    QTimer.singleShot(duration_ms, loop.quit)
    loop.exec()


def wait_until(predicate: Callable[[], Any]) -> None:
    while not predicate():
        run_event_loop(20)


def quantise_images(images: list[Image.Image]) -> Iterator[Image.Image]:
    """Use one palette, so that a frame stores only changed pixels. Pillow's own palettes tint the greys."""
    reference = images[-1]
    histogram = sorted(reference.getcolors(2**24), reverse=True)
    exact_colours = [colour for _, colour in histogram[:EXACT_COLOUR_COUNT]]
    quantised_colours = reference.quantize(QUANTISED_COLOUR_COUNT, Image.Quantize.MAXCOVERAGE).getpalette()
    palette = np.vstack([exact_colours, np.reshape(quantised_colours, (-1, 3))]).astype(np.uint8)
    for image in images:
        frame = Image.fromarray(KDTree(palette).query(np.asarray(image))[1].astype(np.uint8))
        frame.putpalette(palette.tobytes())
        yield frame


class ScreenRecorder:
    def __init__(self, window: MainWindow) -> None:
        self.window = window
        self.scenes: list[list[Image.Image]] = []
        self._durations_ms: list[int] = []  # One per frame of all scenes.

    def start_scene(
        self, instance: Any, algorithm: str, preset: str = "default", **settings: Any
    ) -> ProblemTab:
        tab = self.window.show_problem(get_problem_for(instance).name)
        tab.open_instance(instance)
        tab.model.settings.load_request(create_request(instance, algorithm, preset, **settings))
        self.scenes.append([])
        run_event_loop(300)
        return tab

    def capture_frame(self, duration_ms: int) -> Image.Image:
        image = ImageQt.fromqpixmap(self.window.grab()).convert("RGB")
        self.scenes[-1].append(image)
        self._durations_ms.append(duration_ms)
        return image

    def record_run(self, fractions: np.ndarray, duration_ms: int) -> None:
        """Capture a frame at each of `fractions` of a run, which is throttled so that none is skipped."""
        tab = self.window.problem_tab
        tab.model.start_run()
        self._override_speed_limit(SpeedLimit(min_duration=0.5 / np.diff(fractions).min()))
        for threshold in PROGRESS_RANGE * fractions:
            while tab.toolbar.progress_bar.value() <= threshold and not tab.model.is_idle:
                run_event_loop(20)
            self.capture_frame(duration_ms)
        self.finish_run()

    def step_run(self) -> Explanation:
        tab = self.window.problem_tab
        previous_explanation = tab.view.display.explanation
        tab.toolbar.step_action.trigger()
        wait_until(lambda: tab.view.display.explanation not in (None, previous_explanation))
        return cast(Explanation, tab.view.display.explanation)

    def finish_run(self) -> None:
        self._override_speed_limit(FULL_SPEED)
        wait_until(lambda: self.window.model.current_tab.is_idle)
        self._override_speed_limit(DEFAULT_SPEED)
        run_event_loop(100)

    def save_animation(self, path: Path) -> None:
        frames = [frame for scene in self.scenes for frame in quantise_images(scene)]
        frames[0].save(path, save_all=True, append_images=frames[1:], duration=self._durations_ms, loop=0)

    def _override_speed_limit(self, speed_limit: SpeedLimit) -> None:
        """Set the limit without notifying the speed slider, so that the images show its default position."""
        with QSignalBlocker(controller := self.window.model.current_tab.controller):
            controller.set_speed_limit(speed_limit)


def record_tour(recorder: ScreenRecorder) -> None:
    recorder.start_scene(load("example:butterfly"), "annealing")
    recorder.record_run(np.linspace(0.01, 0.42, 20), 150)
    recorder.capture_frame(1400).save(IMAGE_DIRECTORY / "window.png", optimize=True)


def record_explanations(recorder: ScreenRecorder) -> None:
    """Capture one accepted and one rejected uphill move, after enough steps to populate the plots."""
    instance = dataclasses.replace(load(SAMPLE_DIRECTORY / "towns.csv"), title="Dutch towns")
    parameters = {"move": "reverse", "first_temperature": 60, "cooling_rate": 0.99}
    tab = recorder.start_scene(instance, "annealing", "textbook", parameters=parameters)
    compute_cost = functools.partial(tab.model.problem.verify_solution, instance)
    for _ in range(60):
        recorder.step_run()
    for is_accepted in (True, False):
        step = recorder.step_run()
        while step.accepted != is_accepted or compute_cost(step.after) < compute_cost(step.before) + 10:
            step = recorder.step_run()
        run_event_loop(200)
        recorder.capture_frame(1600)
    tab.model.controller.finish_run()


def record_routing(recorder: ScreenRecorder) -> None:
    instance = dataclasses.replace(load(SAMPLE_DIRECTORY / "stops.csv", capacity=60), title="Deliveries")
    recorder.start_scene(instance, "annealing")
    recorder.record_run(np.linspace(0.02, 0.5, 6), 240)
    recorder.capture_frame(1600)


def record_puzzle(recorder: ScreenRecorder) -> None:
    tab = recorder.start_scene(load("example:eight-puzzle"), "a-star")
    tab.model.start_run()
    recorder.finish_run()
    view = cast(PuzzleView, tab.view)
    tab.side_tabs.setCurrentWidget(view.tree)
    for position in range(len(view.playback.moves) + 1):
        view.playback.set_position(position)
        run_event_loop(400)
        recorder.capture_frame(130)
    recorder.capture_frame(700)


def record_function(recorder: ScreenRecorder) -> None:
    recorder.start_scene(load("example:himmelblau"), "annealing", "textbook")
    recorder.record_run(np.linspace(0.03, 0.57, 10), 170)
    recorder.capture_frame(900)


def record_experiment(recorder: ScreenRecorder) -> None:
    recorder.scenes.append([])
    tab = recorder.window.show_compare()
    tab.open_experiment("experiment:evaporation")
    wait_until(tab.experiment_page.start_action.isEnabled)
    tab.experiment_page.start_action.trigger()
    wait_until(lambda: not tab.model.is_running)
    run_event_loop(2000)
    recorder.capture_frame(2600).save(IMAGE_DIRECTORY / "compare.png", optimize=True)


def capture_figure_dialog(recorder: ScreenRecorder) -> None:
    window = recorder.window
    window.learn_menu.dock.show_lesson(list(load_lessons()).index("08-ants"))
    buttons = zip(
        cast(LessonPage, window.learn_menu.dock.page).run_buttons, load_lessons()["08-ants"].runs, strict=True
    )
    for button in [button for button, run in buttons if not run.stepping][:3]:
        button.click()
        recorder.finish_run()
    dialog = window.image_actions.open_dialog(window.problem_tab.display.plots.charts[0])
    run_event_loop(200)
    ImageQt.fromqpixmap(dialog.grab()).convert("RGB").save(IMAGE_DIRECTORY / "figure.png", optimize=True)
    dialog.reject()


SCENES = (record_tour, record_explanations, record_routing, record_puzzle, record_function, record_experiment)


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    GarbageCollector(application)
    with (
        tempfile.TemporaryDirectory() as config_directory,  # Isolates the user's settings and autosave files.
        mock.patch("platformdirs.user_data_path", return_value=Path(config_directory)),
        mock.patch.object(QMessageBox, "question", return_value=QMessageBox.StandardButton.Discard),
    ):
        QSettings.setDefaultFormat(QSettings.Format.IniFormat)
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, config_directory)
        theme.select_theme("light")
        recorder = ScreenRecorder(MainWindow())
        recorder.window.show()
        for record_scene in SCENES:
            record_scene(recorder)
        capture_figure_dialog(recorder)
        recorder.window.close()
    recorder.save_animation(IMAGE_DIRECTORY / "annealab.gif")


if __name__ == "__main__":
    main()
