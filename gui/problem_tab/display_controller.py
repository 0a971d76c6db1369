"""Drives the problem view, plots, timeline and explanation from one live or finished run."""

import dataclasses
from collections.abc import Generator, Iterable, Sequence
from typing import Any

from PySide6.QtCore import QObject, Signal

from gui.app.theme import theme
from gui.app.translation import tr, tr_title
from gui.models import formatting
from gui.models.tab_model import TabModel
from gui.problem_tab.explanation import ExplanationPanel
from gui.problem_tab.plot_panel import PlotPanel
from gui.problem_tab.timeline import Timeline
from gui.widgets.history_chart import Trace
from gui.widgets.problem_view import DisplayState, ProblemView
from solvers.core.algorithm import Algorithm
from solvers.core.snapshot import Explanation, Frame, SearchSnapshot
from solvers.runs.progress import Progress
from solvers.runs.result import Result
from solvers.storage.run import Run

type Scene = tuple[DisplayState, str]  # One frame of an animation, with its caption.


class DisplayController(QObject):
    explanation_shown = Signal()

    def __init__(self, model: TabModel, view: ProblemView) -> None:
        super().__init__(view)
        self._model, self._view = model, view
        self.plots, self.timeline, self.explanation = PlotPanel(), Timeline(), ExplanationPanel()
        self._run: Run | None = None  # The finished run that is displayed.
        self._progress: Progress | None = None  # Of the live run that is displayed.
        self._algorithm = Algorithm("", "", "", plots=())  # The one whose plots are displayed.
        self._overlaid_runs: list[Run] = []
        self._frames: tuple[Frame, ...] = ()
        self._series = 0
        self.timeline.moved.connect(self._on_timeline_moved)
        self.explanation.part_selected.connect(self._show_step_part)
        self.explanation.step_requested.connect(model.controller.step_run)
        model.plot_requested.connect(self.plots.reveal_plot)
        model.runs.changed.connect(self._update_overlays)
        model.controller.state_changed.connect(self._show_start_status)
        model.controller.progressed.connect(self._show_progress)
        model.controller.resumed.connect(self._seek_to_end)
        model.controller.ended.connect(self._show_final_step)
        theme.changed.connect(self._draw_plots)

    def show_run(self, run: Run | None) -> None:
        """Display a finished run, or clear the display."""
        self._reset_display(run, run.algorithm if run else self._algorithm)
        if not run:
            self.timeline.show_status("", tr("Not solved yet."))

    def show_live_run(self) -> None:
        self._reset_display(None, self._model.controller.algorithm)

    def show_plots(self, algorithm: Algorithm) -> None:
        self._algorithm = algorithm
        self._draw_plots()

    def list_scenes(self) -> list[Scene]:
        """Return the displayed run from its first frame to its result, for an animation."""
        if not (run := self._run):
            return []
        result = run.result

        def format_caption(cost: float | None, step_count: int) -> str:
            steps = formatting.format_steps(run.algorithm, step_count)
            return tr(
                "Best {cost} after {steps}", cost=formatting.format_cost(result.request, cost), steps=steps
            )

        return self._view.render_frames(result) or [
            *(
                (
                    DisplayState(frame.snapshot, series=run.series),
                    format_caption(frame.best_cost, frame.steps),
                )
                for frame in self._frames
            ),
            (_create_result_display(run), format_caption(result.cost, result.steps)),
        ]

    def render_scenes(self, scenes: Sequence[Scene]) -> Generator[Any]:
        from gui.export.animation import render_animation  # Pillow is too slow to import at start-up.

        return render_animation(self._view, scenes)

    def _reset_display(self, run: Run | None, algorithm: Algorithm) -> None:
        self._run, self._algorithm, self._progress = run, algorithm, None
        self._series = run.series if run else self._model.runs.next_number - 1
        self._frames = _deduplicate_frames(run.result.frames if run else ())
        self._seek_to_end()
        self._draw_plots()
        self._draw_position()

    def _show_start_status(self) -> None:
        if self._model.controller.is_loading_code:
            self.timeline.show_status("", tr("Running the code…"))
        elif self._model.controller.state == "preparing":
            message = tr("Compiling this algorithm, which happens only once. The run starts next.")
            self.timeline.show_status("", message)
        elif not self._model.is_idle and self._progress is None:
            self.timeline.show_status("", tr("Starting…"))

    def _show_progress(self, progress: Progress) -> None:
        self._progress = progress
        self._frames = _deduplicate_frames(
            frame for frame in progress.frames if _is_earlier(frame, progress.frame)
        )
        self.timeline.set_frame_count(len(self._frames), preserve_position=True)
        self.plots.update_history(progress.history, progress.paused or progress.frame.explanation is not None)
        self._draw_position()

    def _seek_to_end(self) -> None:
        self.timeline.set_frame_count(len(self._frames))

    def _show_final_step(self, outcome: object) -> None:
        """If a single step ended the run, show that step's explanation instead of the result."""
        was_stepping = isinstance(outcome, Result) and self._model.controller.ended_while_stepping
        if was_stepping and self._frames and self._frames[-1].explanation:
            self.timeline.back_action.trigger()

    def _list_overlaid_runs(self) -> list[Run]:
        return [run for run in self._model.runs.checked_runs if run is not self._run and run.result.history]

    def _update_overlays(self) -> None:
        # If another run has been selected, `show_run` follows and draws the plots.
        if self._model.displayed_run is self._run and self._list_overlaid_runs() != self._overlaid_runs:
            self._draw_plots()

    def _draw_plots(self) -> None:
        self.explanation.show_pseudocode(self._algorithm.pseudocode)
        runs = self._overlaid_runs = self._list_overlaid_runs()
        requests = [run.result.request for run in runs]
        if self._run or not self._model.is_idle:
            requests.append(self._run.result.request if self._run else self._model.controller.request)
        differences = formatting.describe_differences(requests)
        overlaid = list(map(_create_trace, runs, differences, strict=False))
        if self._run:
            primary = _create_trace(self._run, differences[-1])
        else:
            name = ""
            if not self._model.is_idle:
                name = formatting.format_run_name(
                    self._series + 1, differences[-1] or tr(self._algorithm.title)
                )
            primary = Trace(self._series, self._progress.history if self._progress else {}, name)
        self.plots.show_traces(self._algorithm.plots, primary, overlaid)

    def _on_timeline_moved(self) -> None:
        self._model.controller.pause_run()
        self._draw_position()

    def _draw_position(self) -> None:
        """Draw the frame or result at the timeline's position."""
        position = self.timeline.position
        frame = self._frames[position] if position is not None else self._progress and self._progress.frame
        self.plots.mark_step(frame.steps if frame and position is not None else None)
        explanation = frame.explanation if frame else None
        if explanation and explanation is not self.explanation.explanation:
            self.explanation_shown.emit()
        self.explanation.show_explanation(explanation, is_live=position is None)
        if frame:
            self._draw_frame(frame)
        elif self._run:
            self._draw_result(self._run)
        else:
            self._view.show_display(DisplayState())

    def _draw_frame(self, frame: Frame) -> None:
        self._view.show_display(DisplayState(frame.snapshot, frame.explanation, None, self._series))
        run, progress = self._run, self._progress
        if progress and progress.precompute_progress:
            self.timeline.show_status("", tr(progress.precompute_progress.text))
            return
        request = run.result.request if run else self._model.controller.request
        self.timeline.show_status(
            formatting.format_cost(request, frame.best_cost),
            tr("Best so far"),
            formatting.format_steps(run.algorithm if run else self._algorithm, frame.steps),
            formatting.format_seconds(frame.seconds),
            tr("Paused") if progress and progress.paused else "",
        )

    def _draw_result(self, run: Run) -> None:
        result, peers = run.result, [peer.result for peer in self._model.runs.runs]
        self._view.show_display(_create_result_display(run))
        self.timeline.show_status(
            formatting.format_cost(result.request, result.cost),
            "" if result.cost is None else tr(result.request.problem.describe_cost(run.instance)),
            formatting.format_gap(result, peers) or formatting.format_status(result, peers),
            "" if run.file_name else formatting.format_seconds(result.seconds),
            tr(result.message),
        )

    def _show_step_part(self, part: Explanation) -> None:
        self._view.show_display(dataclasses.replace(self._view.display, explanation=part))


def _create_result_display(run: Run) -> DisplayState:
    result = run.result
    final = result.frames[-1].snapshot if result.frames else SearchSnapshot()
    snapshot = SearchSnapshot(None, result.solution, final.population, final.overlay)
    return DisplayState(snapshot, None, result, run.series)


def _create_trace(run: Run, difference: str) -> Trace:
    name = formatting.format_run_name(run.number, difference or formatting.format_run_title(run))
    unit = run.result.request.problem.get_cost_unit(run.instance)
    return Trace(run.series, run.result.history, name, tr_title(run.instance.title), tr(unit))


def _is_earlier(frame: Frame, live_frame: Frame) -> bool:
    """Several explained steps, such as an ant's choices, may have one step count."""
    if frame.steps != live_frame.steps or frame.explanation is None:
        return frame.steps < live_frame.steps
    return frame.explanation is not live_frame.explanation


def _deduplicate_frames(frames: Iterable[Frame]) -> tuple[Frame, ...]:
    """Return the explained frames, and one frame for each other step count."""
    frames_by_step: dict[int, list[Frame]] = {}
    for frame in frames:
        group = frames_by_step.setdefault(frame.steps, [])
        if frame.explanation or not group:
            group[:] = [*(other for other in group if other.explanation), frame]
    return tuple(frame for group in frames_by_step.values() for frame in group)
