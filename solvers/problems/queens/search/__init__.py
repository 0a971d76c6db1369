"""The search model and kernels for N-queens."""
