"""The Gomory-Hu tree, by Gusfield's algorithm (1990): a minimum cut between every pair of nodes."""

import math

import numpy as np

from solvers.jit.decorators import kernel

MIN_RESIDUAL = 1e-9


def find_minimum_cuts(node_count: int, edges: np.ndarray, capacities: np.ndarray) -> np.ndarray:
    """Return (node_count - 1, node_count) masks of one side of each cut. Every pair has its minimum cut."""
    tails, heads = edges[:, ::-1].ravel(), edges.ravel().astype(np.int64)  # Edge e is arcs 2e and 2e + 1.
    out_arcs = np.argsort(tails, kind="stable")
    offsets = np.searchsorted(tails[out_arcs], np.arange(node_count + 1))
    sides, scratch = np.zeros((node_count, node_count), np.bool_), np.zeros((3, node_count), np.int64)
    _build_cut_tree(heads, out_arcs, offsets, np.repeat(capacities, 2), np.empty(len(heads)), scratch, sides)
    return sides[1:]


@kernel
def _build_cut_tree(
    heads: np.ndarray,
    out_arcs: np.ndarray,
    offsets: np.ndarray,
    capacities: np.ndarray,
    residuals: np.ndarray,
    scratch: np.ndarray,
    sides: np.ndarray,
) -> None:
    parents, in_arcs, queue, node_count = scratch[0], scratch[1], scratch[2], len(sides)
    for source in range(1, node_count):
        sink = parents[source]
        for arc in range(len(residuals)):
            residuals[arc] = capacities[arc]
        while True:
            for node in range(node_count):
                in_arcs[node] = -1
            in_arcs[source], queue[0], front, back = len(residuals), source, 0, 1
            while front < back and in_arcs[sink] < 0:
                for slot in range(offsets[queue[front]], offsets[queue[front] + 1]):
                    arc = out_arcs[slot]
                    if residuals[arc] > MIN_RESIDUAL and in_arcs[heads[arc]] < 0:
                        in_arcs[heads[arc]], queue[back] = arc, heads[arc]
                        back += 1
                front += 1
            if in_arcs[sink] < 0:
                break
            node, flow = sink, math.inf
            while node != source:
                flow, node = min(flow, residuals[in_arcs[node]]), heads[in_arcs[node] ^ 1]
            node = sink
            while node != source:
                residuals[in_arcs[node]] -= flow
                residuals[in_arcs[node] ^ 1] += flow
                node = heads[in_arcs[node] ^ 1]
        for node in range(node_count):
            if node != source and in_arcs[node] >= 0 and parents[node] == sink:
                parents[node] = source
        if in_arcs[parents[sink]] >= 0:
            parents[source], parents[sink] = parents[sink], source
    for node in range(node_count):
        ancestor = node
        while ancestor:
            sides[ancestor, node], ancestor = True, parents[ancestor]
