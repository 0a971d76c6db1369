"""Ant construction: positions are filled in sequence, and a component is a (position, job) pair.

A job's heuristic value decreases with its rank under a dispatching rule. On a large instance, a position
accepts only a band of ranks around it, so that the pheromone takes O(n) memory.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from solvers.algorithms import interfaces
from solvers.jit.arrays import freeze_array
from solvers.jit.decorators import implements, inline
from solvers.jit.records import Record
from solvers.problems.scheduling.search.genomes import SequenceEncoding
from solvers.problems.scheduling.search.sequence_state import SequenceState
from solvers.text import Text, format_number

MAX_BAND_WIDTH = 128


class AntScalars(Record):
    band_width: int
    max_options: int
    position: int = 0
    min_rank: int = 0  # Of an unscheduled job.


class SequenceAnt(NamedTuple):
    ranking: np.ndarray
    ranks: np.ndarray  # By job.
    is_scheduled: np.ndarray  # By rank.
    options: np.ndarray  # Ranks.
    scalars: AntScalars


class SequenceConstruction(SequenceEncoding, interfaces.Construction):
    def __init__(
        self, template: SequenceState, names: list[str], ranking: np.ndarray, parameters: Any
    ) -> None:
        super().__init__(template, names, parameters)
        count, positions = self.length, np.arange(self.length)[:, None]
        self._ranking, self._width = freeze_array(ranking, np.int32), min(count, MAX_BAND_WIDTH)
        self._max_options = min(parameters.candidates or count, self._width)
        self.mean_option_count = max(min(self._max_options, count // 2), 1)
        self._bands = np.clip(positions - self._width // 2, 0, count - self._width) + np.arange(self._width)
        self.heuristic_values = (1 / (1 + np.maximum(self._bands - positions, 0))).ravel()

    def create_ant(self) -> SequenceAnt:
        scalars = AntScalars(band_width=self._width, max_options=self._max_options)
        ranks, options = freeze_array(np.argsort(self._ranking), np.int32), np.zeros(self._width, np.int64)
        return SequenceAnt(self._ranking, ranks, np.zeros(self.length, bool), options, scalars)

    def describe_component(self, component: int) -> tuple[str, str]:
        position = Text("Position {position}", position=format_number(component // self._width + 1))
        return position, self.names[self._ranking[self._bands.flat[component]]]


@inline
def _get_band_start(ant: SequenceAnt, position: int) -> int:
    return min(max(position - ant.scalars.band_width // 2, 0), len(ant.ranks) - ant.scalars.band_width)


@implements(interfaces.start_construction, SequenceAnt)
def _start_construction(ant: SequenceAnt, rng: Generator) -> None:
    ant.scalars.position = ant.scalars.min_rank = 0
    for rank in range(len(ant.ranks)):
        ant.is_scheduled[rank] = False


@implements(interfaces.count_options, SequenceAnt)
def _count_options(ant: SequenceAnt) -> int:
    scalars = ant.scalars
    if scalars.position == len(ant.ranks):
        return -1
    while ant.is_scheduled[scalars.min_rank]:
        scalars.min_rank += 1
    start, count = _get_band_start(ant, scalars.position), 0
    if scalars.min_rank < start:  # A job whose rank is below the band must be scheduled next.
        return 0
    for rank in range(scalars.min_rank, start + scalars.band_width):
        if not ant.is_scheduled[rank]:
            ant.options[count] = rank
            count += 1
            if count == scalars.max_options:
                break
    return count


@implements(interfaces.get_option, SequenceAnt)
def _get_option(ant: SequenceAnt, index: int) -> int:
    position = ant.scalars.position
    return position * ant.scalars.band_width + ant.options[index] - _get_band_start(ant, position)


@implements(interfaces.apply_option, SequenceAnt)
def _apply_option(ant: SequenceAnt, index: int, genome: np.ndarray) -> None:
    rank = ant.options[index] if index >= 0 else ant.scalars.min_rank
    ant.is_scheduled[rank] = True
    genome[ant.scalars.position] = ant.ranking[rank]
    ant.scalars.position += 1


@implements(interfaces.list_components, SequenceAnt)
def _list_components(ant: SequenceAnt, genome: np.ndarray, components: np.ndarray) -> int:
    count = 0
    for position in range(len(genome)):
        offset = ant.ranks[genome[position]] - _get_band_start(ant, position)
        if 0 <= offset < ant.scalars.band_width:
            components[count] = position * ant.scalars.band_width + offset
            count += 1
    return count
