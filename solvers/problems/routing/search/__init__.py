"""The search model and kernels for vehicle routing. They are imported only when a run starts."""
