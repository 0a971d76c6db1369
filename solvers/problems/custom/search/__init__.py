"""The search model and kernels for a problem that the user writes."""
