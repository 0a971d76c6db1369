"""The search model and kernels for the sliding puzzle."""
