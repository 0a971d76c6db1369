"""The run loop: budgets, scheduling, timing, history and results."""
