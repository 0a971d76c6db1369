"""Validates a tour and computes its length, sharing no code with the kernels."""

import math

import numpy as np

from solvers.errors import InputError
from solvers.locations.reference_distances import compute_leg_lengths
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.text import Text, join_sentences


def list_visits(instance: TourInstance, tour: Tour) -> np.ndarray:
    """Return the location indices in visiting order. A closed tour repeats its first at the end."""
    order = np.asarray(tour.order, np.int64)
    return np.concatenate([order, order[:1]]) if instance.closed and len(order) > 1 else order


def verify_tour(instance: TourInstance, tour: Tour) -> float:
    """Return the length, or raise InputError. Any rotation of a closed tour is valid."""
    locations, names, start, end = instance.locations, instance.locations.names, instance.start, instance.end
    _check_permutation(names, np.asarray(tour.order, np.int64))
    visits = list_visits(instance, tour)
    if not instance.closed and start is not None and visits[0] != start:
        text = Text(
            "The path must start at {expected}, not {actual}.", expected=names[start], actual=names[visits[0]]
        )
        raise InputError(text)
    if end is not None and visits[-1] != end:
        text = Text(
            "The path must end at {expected}, not {actual}.", expected=names[end], actual=names[visits[-1]]
        )
        raise InputError(text)
    successors = np.full(len(names), -1)
    successors[visits[:-1]] = visits[1:]
    for tail, head in instance.fixed_edges:
        if successors[tail] != head and not (locations.is_symmetric and successors[head] == tail):
            text = Text(
                "The fixed edge from {origin} to {target} is not used.",
                origin=names[tail],
                target=names[head],
            )
            raise InputError(text)
    return math.fsum(compute_leg_lengths(locations, visits[:-1], visits[1:]).tolist())


def _check_permutation(names: tuple[str, ...], order: np.ndarray) -> None:
    if len(invalid := order[(order < 0) | (order >= len(names))]):
        index, max_index = int(invalid[0]), len(names) - 1
        raise InputError(
            Text("The tour's index {index} is outside 0 to {maximum}.", index=index, maximum=max_index)
        )
    visit_counts = np.bincount(order, minlength=len(names))
    errors = []
    if (visit_counts > 1).any():
        errors.append(Text("The tour visits {city} more than once.", city=names[visit_counts.argmax()]))
    if (visit_counts == 0).any():
        text = Text(
            "The tour omits {count} of the {total} cities, starting with {city}.",
            count=int((visit_counts == 0).sum()),
            total=len(names),
            city=names[visit_counts.argmin()],
        )
        errors.append(text)
    if errors:
        raise InputError(join_sentences(*errors))
