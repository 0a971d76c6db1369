"""The statistics by which state-space searches are compared."""


def compute_branching_factor(generated_count: int, depth: int) -> float:
    """Return the effective branching factor b, for which b + b^2 + ... + b^depth = generated_count."""
    low, high = 1.0, max(generated_count, 1) ** (1 / depth)
    for _ in range(30):
        middle = (low + high) / 2
        if middle == low or middle * (middle**depth - 1) / (middle - 1) >= generated_count:
            high = middle
        else:
            low = middle
    return low


def compute_search_statistics(
    generated_count: int, expanded_count: int, peak_bytes: int, depth: int | None
) -> dict[str, float]:
    """`depth` is the length of the solution, if there is one. The labels are in `STATISTIC_LABELS`."""
    statistics = {"Expanded": int(expanded_count), "Peak memory (MB)": float(f"{peak_bytes / 1e6:.4g}")}
    if depth:
        statistics["Branching factor"] = round(compute_branching_factor(generated_count, depth), 3)
    return statistics
