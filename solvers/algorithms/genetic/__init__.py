"""The genetic algorithm, with selection and replacement or with an in-place crossover."""
