"""Fast proofs that an instance has no tour."""

from collections import Counter

import numpy as np

from solvers.core.interruption import iter_chunks
from solvers.locations.graph import find_reachable
from solvers.locations.reference_distances import compute_distances
from solvers.problems.tsp.instance import TourInstance
from solvers.text import Text


def prove_infeasibility(instance: TourInstance) -> str | None:
    """Return the reason, or None, in which case the fixed edges and ends form disjoint paths or a tour."""
    if len(instance.locations) < 2:
        return None
    cause = _check_fixed_edges(instance) or _check_connectivity(instance)
    return cause and Text("No tour exists: {cause}", cause=cause)


def _check_fixed_edges(instance: TourInstance) -> str | None:
    locations, names = instance.locations, instance.locations.names
    for tail, head in instance.fixed_edges:
        if locations.matrix is not None and np.isinf(compute_distances(locations, tail, head)):
            return Text(
                "the fixed edge from {origin} to {target} is missing.", origin=names[tail], target=names[head]
            )
    # An open path is a closed tour through a dummy node between its end and its start.
    dummy_node, edges = len(locations), list(instance.fixed_edges)
    if not instance.closed:
        edges += [(dummy_node, instance.start)] if instance.start is not None else []
        edges += [(instance.end, dummy_node)] if instance.end is not None else []
    if locations.is_symmetric:
        edges = list(dict.fromkeys((min(edge), max(edge)) for edge in edges))
        max_degree, degree_tables = 2, [Counter(node for edge in edges for node in edge)]
    else:
        edges = list(dict.fromkeys(edges))
        max_degree, degree_tables = 1, [Counter(edge[side] for edge in edges) for side in (0, 1)]
    for degrees in degree_tables:
        if nodes := [node for node, degree in degrees.items() if degree > max_degree]:
            return Text("{city} has too many fixed edges.", city=names[nodes[0]])

    paths: dict[int, tuple[int, int]] = {}  # By endpoint: the path's other endpoint and its node count.
    for tail, head in edges:
        (first, tail_size), (last, head_size) = paths.get(tail, (tail, 1)), paths.get(head, (head, 1))
        if first == head and tail_size < len(locations) + (not instance.closed):
            if instance.closed:
                return Text("the fixed edges form a subtour through {city}.", city=names[tail])
            return Text(
                "no path through all cities contains the fixed edges at {city}.", city=names[min(tail, head)]
            )
        paths[first], paths[last] = (last, tail_size + head_size), (first, tail_size + head_size)
    return None


def _check_connectivity(instance: TourInstance) -> str | None:
    matrix, names = instance.locations.matrix, instance.locations.names
    if matrix is None or not instance.locations.has_missing_edges:
        return None
    forward = backward = np.empty(matrix.shape, bool)
    for chunk in iter_chunks(len(matrix), 100):
        forward[chunk] = np.isfinite(matrix[chunk])
    np.fill_diagonal(forward, False)
    if not instance.locations.is_symmetric:
        backward = np.empty_like(forward)
        for chunk in iter_chunks(len(matrix), 100):
            backward[:, chunk] = forward[chunk].T
    undirected = forward | backward
    start, end = (0, 0) if instance.closed else (instance.start, instance.end)
    for adjacency, root in ((undirected, 0), (forward, start), (backward, end)):
        if root is not None and not (is_reachable := find_reachable(adjacency, root)).all():
            pair = (names[root], names[is_reachable.argmin()])
            origin, target = pair[::-1] if adjacency is backward and adjacency is not forward else pair
            return Text("{target} is unreachable from {origin}.", origin=origin, target=target)

    endpoints = set() if instance.closed else {start, end} - {None}
    free_endpoint_count = 0 if instance.closed else 2 - len(endpoints)
    degrees = np.concatenate([undirected[chunk].sum(axis=1) for chunk in iter_chunks(len(matrix), 100)])
    leaves = [names[node] for node in np.flatnonzero(degrees < 2) if node not in endpoints]
    if len(names) > 2 and len(leaves) > free_endpoint_count:
        if instance.closed:
            return Text("{city} is adjacent to only one other city, and needs two.", city=leaves[0])
        return Text(
            "a path has two endpoints, but {count} cities, including {city}, must be endpoints.",
            count=len(leaves) + len(endpoints),
            city=leaves[0],
        )
    if len(sources := [names[node] for node in np.flatnonzero(~forward.any(axis=0))]) > 1:
        return Text("{first} and {second} have no incoming edge.", first=sources[0], second=sources[1])
    if len(sinks := [names[node] for node in np.flatnonzero(~forward.any(axis=1))]) > 1:
        return Text("{first} and {second} have no outgoing edge.", first=sinks[0], second=sinks[1])
    return None
