"""Knapsack

Pack the most valuable items that fit. x[i] is 1 if item i is packed.
"""

import numpy as np

from solvers import Binary

value = np.array([57, 45, 65, 62, 76, 44, 45, 45, 73, 48, 86, 45, 62, 49, 84])
weight = np.array([41, 30, 44, 53, 55, 34, 34, 29, 53, 34, 59, 38, 34, 23, 56])
capacity = 270

variables = Binary(len(value))
maximise = True


def compute_cost(x):
    return (value * x).sum()


def compute_violation(x):
    return max(0, (weight * x).sum() - capacity)


def draw_solution(x, plot):
    import pyqtgraph as pg

    order = np.argsort(x == 0, kind="stable")  # Packed items first.
    left = np.cumsum(weight[order]) - weight[order]
    colours = np.where(x[order], "#009e73", "#99999950").tolist()
    plot.addItem(pg.BarGraphItem(x0=left, width=weight[order], height=value[order], brushes=colours))
    plot.addLine(x=capacity, pen=pg.mkPen("#d55e00", width=2))
    plot.setLabels(bottom="Weight", left="Value")
