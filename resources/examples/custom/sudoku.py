"""Sudoku"""

import numpy as np

from solvers import Integer

puzzle = "065007001 784000000 029006000 501900600 840521039 003008405 000200350 000000968 900300120"
clues = np.array([int(digit) for digit in puzzle.replace(" ", "")])
row, column = np.divmod(np.arange(81), 9)
box = row // 3 * 3 + column // 3
# The pairs of cells that share a row, a column or a box, and so must differ.
cell_a, cell_b = np.triu(sum(unit[:, None] == unit for unit in (row, column, box)), 1).nonzero()

variables = Integer(1, 9, size=int((clues == 0).sum()))


def fill_grid(x):
    grid = clues.copy()
    grid[clues == 0] = x
    return grid


def compute_cost(x):
    grid = fill_grid(x)
    return (grid[cell_a] == grid[cell_b]).sum()


def draw_solution(x, plot):
    import pyqtgraph as pg

    shades = np.where(box % 2, "white", "#dde3ea").tolist()
    plot.addItem(pg.BarGraphItem(x=column, y=-row, width=1, height=1, brushes=shades))
    for cell, digit in enumerate(fill_grid(x)):
        label = pg.TextItem(str(digit), "black" if clues[cell] else "#0072b2", anchor=(0.5, 0.5))
        label.setPos(column[cell], -row[cell])
        plot.addItem(label)
    plot.showAxes(False)
    plot.setAspectLocked()
