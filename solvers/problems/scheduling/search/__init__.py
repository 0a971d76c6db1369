"""The search model and kernels for single-machine scheduling."""
