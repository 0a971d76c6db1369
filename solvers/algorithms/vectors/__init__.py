"""What the searches of real vectors share: the evaluation loop, restarts, populations and local search."""
