"""An interactive plot of the Metropolis criterion, and of a two-state Markov chain that uses it."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QSlider, QWidget

from gui.app.theme import theme
from gui.app.translation import tr
from gui.widgets.charts import Chart
from gui.widgets.common import create_column, create_label, create_row
from solvers.algorithms.annealing.boltzmann import (
    compute_acceptance_probability,
    compute_boltzmann_distribution,
    sample_chain,
)
from solvers.text import format_number

ENERGIES = (90, 100)
TICKS_PER_DECADE = 50
MOVE_COUNT = 20_000
DELTAS = np.linspace(0, 40, 161)
FRAMES = np.unique(np.geomspace(1, MOVE_COUNT, 150).round().astype(int))  # The move count at each frame.


class BoltzmannDemo(QWidget):
    def __init__(self, seed: int) -> None:
        super().__init__()
        self._seed = seed
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(3 * TICKS_PER_DECADE)
        self.slider.setValue(TICKS_PER_DECADE)
        self.slider.setAccessibleName(tr("Temperature"))
        self._temperature_label = create_label(role="title")
        self.summary_label = create_label(role="muted", wrap=True)
        self._temperature_label.setMinimumWidth(64)
        self._acceptance_chart = _create_chart(tr("Acceptance probability"), tr("Energy increase ΔE"))
        self._acceptance_chart.plot.setXRange(0, DELTAS[-1], padding=0.02)
        self.curve, self._marker = (
            self._acceptance_chart.plot.plot(antialias=True),
            self._acceptance_chart.plot.plot(symbolSize=8),
        )
        self._chain_chart = _create_chart(tr("Fraction of time in each state"), tr("Moves"))
        self._chain_chart.x_axis.setLogMode(True)
        self._chain_chart.plot.setXRange(0, np.log10(MOVE_COUNT), padding=0.02)
        self.sampled_curves = [self._chain_chart.plot.plot(antialias=True) for _ in ENERGIES]
        self.expected_lines = [self._chain_chart.plot.addLine(y=0) for _ in ENERGIES]
        self.setLayout(
            create_column(
                create_row(self._temperature_label, self.slider),
                self._acceptance_chart,
                self._chain_chart,
                self.summary_label,
                spacing=2,
            )
        )
        self.animation_timer = QTimer(self, interval=30)
        self.animation_timer.timeout.connect(self._advance_frame)
        self.slider.valueChanged.connect(self._restart_chain)
        theme.changed.connect(self._restart_chain)
        self._restart_chain()

    @property
    def temperature(self) -> float:
        return 10 ** (self.slider.value() / TICKS_PER_DECADE)

    def _restart_chain(self) -> None:
        temperature, colours, energy_gap = self.temperature, theme.colours, ENERGIES[1] - ENERGIES[0]
        self._temperature_label.setText(f"T = {format_number(temperature, 4 if temperature > 999 else 3)}")
        probabilities = [compute_acceptance_probability(delta, temperature) for delta in DELTAS]
        self.curve.setData(DELTAS, probabilities, pen=pg.mkPen(colours.highlight, width=theme.scale_line(2)))
        probability = compute_acceptance_probability(energy_gap, temperature)
        self._marker.setData(
            [energy_gap], [probability], symbol="o", symbolBrush=colours.highlight, symbolPen=None
        )
        self._acceptance_chart.set_legend([(f"90 → 100: {_format_percent(probability)}", colours.highlight)])
        self._probabilities = compute_boltzmann_distribution(ENERGIES, temperature)
        states = sample_chain(ENERGIES, temperature, MOVE_COUNT, self._seed)
        self._fractions = [np.cumsum(states == state)[FRAMES - 1] / FRAMES for state in range(len(ENERGIES))]
        for state, (curve, line) in enumerate(zip(self.sampled_curves, self.expected_lines, strict=True)):
            curve.setPen(colours.get_series_colour(state), width=theme.scale_line(1))
            line.setPen(
                pg.mkPen(
                    colours.get_series_colour(state), width=theme.scale_line(1), style=Qt.PenStyle.DashLine
                )
            )
            line.setPos(self._probabilities[state])
        self._chain_chart.set_legend(
            (f"E = {energy}", colours.get_series_colour(state)) for state, energy in enumerate(ENERGIES)
        )
        for chart in (self._acceptance_chart, self._chain_chart):
            chart.setFixedHeight(theme.scale_size(150))
            chart.y_axis.setWidth(theme.scale_size(38))
        self._frame_count = 0
        self.animation_timer.start()
        self._advance_frame()

    def _advance_frame(self) -> None:
        self._frame_count = min(self._frame_count + 2, len(FRAMES))
        for curve, fractions in zip(self.sampled_curves, self._fractions, strict=True):
            curve.setData(np.log10(FRAMES[: self._frame_count]), fractions[: self._frame_count])
        (lower, upper), sampled = (
            self._probabilities,
            [fractions[self._frame_count - 1] for fractions in self._fractions],
        )
        lines = (
            tr(
                "Boltzmann (dashed): {lower} and {upper}",
                lower=_format_percent(lower),
                upper=_format_percent(upper),
            ),
            tr(
                "The chain: {lower} and {upper}",
                lower=_format_percent(sampled[0]),
                upper=_format_percent(sampled[1]),
            ),
        )
        self.summary_label.setText("\n".join(lines))
        if self._frame_count == len(FRAMES):
            self.animation_timer.stop()


def _create_chart(title: str, x_label: str) -> Chart:
    chart = Chart(title, x_label)
    chart.y_axis.is_percentage = True
    chart.plot.setYRange(0, 1, padding=0.08)
    chart.plot.setMouseEnabled(False, False)
    chart.widget.undo_zoom = lambda: None
    return chart


def _format_percent(fraction: float) -> str:
    return f"{100 * fraction:.1f}%"
