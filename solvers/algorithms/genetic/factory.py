"""Creates the searches that the crossover requires, and checks that their populations fit in memory."""

import dataclasses
from typing import cast

import numpy as np

from solvers.algorithms.genetic.in_place_search import create_in_place_searches
from solvers.algorithms.genetic.parameters import Genetic
from solvers.algorithms.genetic.search import GeneticSearch
from solvers.algorithms.interfaces import SupportsGeneticOperators
from solvers.core.search import Search, SearchContext
from solvers.errors import InputError
from solvers.text import Text, format_number

MAX_BYTES = 1024**3


def create_searches(context: SearchContext[Genetic]) -> list[Search]:
    parameters = context.parameters.resolve_for_size(context.model.size)
    context = dataclasses.replace(context, parameters=parameters)
    operators = cast(SupportsGeneticOperators, context.model).create_genetic_operators(parameters)
    size = parameters.population_size
    max_size = MAX_BYTES // (2 * max(operators.length, 1) * np.dtype(operators.dtype).itemsize)
    if size > max_size:
        limit = format_number(max_size)
        text = Text("population must be at most {limit} for this instance to fit in memory.", limit=limit)
        raise InputError(text, "population")
    if (parameters.populations or 1) > max_size // size:
        limit = format_number(max_size // size)
        text = Text("populations must be at most {limit} for this instance to fit in memory.", limit=limit)
        raise InputError(text, "populations")
    if operators.is_in_place:
        return create_in_place_searches(context, operators, max_size)
    count = parameters.populations or min(context.thread_count, max_size // size)
    return [GeneticSearch(context, operators, index, count, size) for index in range(count)]
