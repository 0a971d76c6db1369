"""Job shop

Finish all jobs early. x[i] // machine_count is the job to advance next.
"""

import numpy as np

from solvers import Permutation

# A row for each job, and a column for each of its operations in order.
machine = np.array([[2, 0, 1, 3], [0, 3, 1, 2], [2, 3, 1, 0], [0, 2, 1, 3], [3, 0, 2, 1]])
duration = np.array([[9, 4, 9, 9], [6, 9, 8, 4], [9, 7, 4, 3], [3, 7, 2, 6], [9, 6, 7, 6]])
job_count, machine_count = machine.shape

variables = Permutation(machine.size)


def compute_end_times(x):
    end, done = np.zeros_like(duration), np.zeros(job_count, np.int64)
    job_free, machine_free = np.zeros(job_count), np.zeros(machine_count)
    for job in x // machine_count:
        k = done[job]
        end[job, k] = max(job_free[job], machine_free[machine[job, k]]) + duration[job, k]
        job_free[job] = machine_free[machine[job, k]] = end[job, k]
        done[job] += 1
    return end


def compute_cost(x):
    return compute_end_times(x).max()


def draw_solution(x, plot):
    import pyqtgraph as pg

    for job, end in enumerate(compute_end_times(x)):
        colour = pg.intColor(job, job_count, maxValue=225, sat=140)
        plot.addItem(pg.BarGraphItem(x1=end, width=duration[job], y=machine[job], height=0.8, brush=colour))
    plot.setLabels(bottom="Time", left="Machine")
