"""Quadratic assignment

Put nine departments in nine rooms so that staff walk least. x[i] is i's room.
"""

import numpy as np

from solvers import Permutation

n = 9
rooms = np.array([(room % 3, room // 3) for room in range(n)])
distance = np.abs(rooms[:, None] - rooms).sum(axis=2)
trips = np.triu(np.random.RandomState(3).randint(-7, 10, (n, n)).clip(0), 1)
flow = trips + trips.T

variables = Permutation(n)


def compute_cost(x):
    total = 0
    for i in range(n):
        for j in range(i):
            total += flow[i, j] * distance[x[i], x[j]]
    return total


def compute_swap_delta(x, i, j):
    """Optional: the change in cost if x[i] and x[j] swap, in O(n)."""
    delta = 0
    for k in range(n):
        if k != i and k != j:
            delta += (flow[i, k] - flow[j, k]) * (distance[x[j], x[k]] - distance[x[i], x[k]])
    return delta


def draw_solution(x, plot):
    for i, j in np.argwhere(trips):
        plot.plot(rooms[x[[i, j]]], pen={"color": "#56b4e980", "width": flow[i, j]})
    plot.plot(rooms[x], pen=None, symbol="s", symbolSize=26, symbolBrush=list(range(n)))
