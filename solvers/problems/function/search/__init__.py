"""The search model and kernels for function optimisation."""
