"""Selects the exact algorithm by instance size."""

import dataclasses
from typing import cast

from solvers.core.search import Search, SearchContext
from solvers.problems.tsp.algorithms import MAX_HELD_KARP_SIZE, LinKernighan
from solvers.problems.tsp.search.chained_lin_kernighan import ChainedSearch
from solvers.problems.tsp.search.exact.branch_and_cut import BranchAndCut
from solvers.problems.tsp.search.exact.held_karp import HeldKarp
from solvers.problems.tsp.search.model import TourModel


def create_searches(context: SearchContext) -> list[Search]:
    if context.model.size <= MAX_HELD_KARP_SIZE:
        return [HeldKarp(cast(TourModel, context.model), context.initial_solution)]
    heuristic_context = dataclasses.replace(context, parameters=LinKernighan(), thread_count=1)
    return [BranchAndCut(context, ChainedSearch(heuristic_context, 0))]
