"""The search model of the travelling salesman problem, its kernels and its lower bound."""
