"""Exam timetable

Avoid exams on consecutive days, and never give a student two on one day.
"""

import numpy as np

from solvers import Integer

exams = ["Algebra", "Biology", "Chemistry", "Drama", "Economics", "French", "Geology", "History"]
days = ["Mon", "Tue", "Wed", "Thu", "Fri"]
classes = {"ABC": 24, "ACG": 11, "AEH": 17, "BEG": 9, "DFH": 21, "EF": 14, "BD": 6, "CF": 8}
sits = np.array([[exam[0] in initials for exam in exams] for initials in classes])
shared = np.triu(sits.T * list(classes.values()) @ sits, 1)  # Students who sit both exams.

variables = Integer(0, len(days) - 1, size=len(exams))


def count_students(x, gap):
    return (shared * (np.abs(x[:, None] - x) == gap)).sum()


def compute_cost(x):
    return count_students(x, gap=1)


def compute_violation(x):
    return count_students(x, gap=0)


def format_solution(x):
    return "\n".join(f"{days[x[i]]}  {exams[i]}" for i in np.argsort(x))


def draw_solution(x, plot):
    plot.plot(x, range(len(exams)), pen=None, symbol="s", symbolSize=16, symbolBrush="#1f8fd6")
    plot.getAxis("bottom").setTicks([list(enumerate(days))])
    plot.getAxis("left").setTicks([list(enumerate(exams))])
