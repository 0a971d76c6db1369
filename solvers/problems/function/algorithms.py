"""The algorithms for function optimisation."""

from solvers.encodings.real_parameters import VECTOR_ALGORITHMS

ALGORITHMS = VECTOR_ALGORITHMS
