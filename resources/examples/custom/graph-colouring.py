"""Graph colouring

Colour a planar graph so that no edge joins two vertices of one colour.
"""

import numpy as np
from scipy.spatial import Delaunay

from solvers import Integer

colours = np.array(["#0072b2", "#e69f00", "#009e73", "#cc79a7"])
grid = np.array([(i % 8 + i // 8 % 2 / 2, i // 8) for i in range(40)])
points = grid + np.random.RandomState(1).uniform(-0.35, 0.35, grid.shape)
sides = Delaunay(points).simplices[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
edges = np.unique(np.sort(sides), axis=0)

variables = Integer(0, len(colours) - 1, size=len(points))


def compute_cost(x):
    conflict_count = 0
    for a, b in edges:
        conflict_count += x[a] == x[b]
    return conflict_count


def draw_solution(x, plot):
    conflicts = edges[x[edges[:, 0]] == x[edges[:, 1]]]
    plot.plot(points[edges.ravel()], connect="pairs", pen="#999999")
    plot.plot(points[conflicts.ravel()], connect="pairs", pen={"color": "#d55e00", "width": 4})
    plot.plot(points, pen=None, symbolSize=15, symbolBrush=colours[x].tolist())
    plot.hideAxis("left")
    plot.hideAxis("bottom")
