"""Curve fitting

Fit a damped oscillation to noisy data. Wrong frequencies are local optima.
"""

import numpy as np

from solvers import Real


def predict_values(x, t):
    amplitude, decay_time, frequency, phase = x
    return amplitude * np.exp(-t / decay_time) * np.sin(frequency * t + phase)


times = np.linspace(0, 10, 80)
noise = np.random.RandomState(1).normal(0, 0.2, len(times))
measured = predict_values([3, 4, 2.5, 1], times) + noise

variables = Real(0.1, 2 * np.pi, size=4)


def compute_cost(x):
    return ((predict_values(x, times) - measured) ** 2).sum()


def format_solution(x):
    return "{:.3f} exp(-t / {:.3f}) sin({:.3f} t + {:.3f})".format(*x)


def draw_solution(x, plot):
    t = np.linspace(0, 10, 400)
    plot.plot(times, measured, pen=None, symbolSize=6, symbolBrush="#999999")
    plot.plot(t, predict_values(x, t))
    plot.setLabels(bottom="Time", left="Displacement")
