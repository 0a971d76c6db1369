"""Follows the next ant choice by choice. It is simulated on copies, so the search itself is unaffected."""

import math
import threading
from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from solvers.algorithms.ant_colony import pseudocode
from solvers.algorithms.ant_colony.diagrams import AntChoice, format_probability
from solvers.algorithms.ant_colony.graph_construction import GraphConstruction
from solvers.algorithms.ant_colony.kernel import simulate_choice
from solvers.algorithms.ant_colony.pheromone import ColonyState
from solvers.algorithms.interfaces import Construction
from solvers.core.snapshot import Explanation, ExplanationTable
from solvers.jit.arrays import copy_state
from solvers.text import Text, format_number, join_sentences

MAX_LISTED_OPTIONS = 7
MAX_LISTED_CHOICES = 12
COLUMNS = (Text("Option"), Text("Pheromone τ"), Text("Heuristic η"), Text("Probability"))


class AntFollower:
    def __init__(self, colony: ColonyState, construction: Construction, ant: Any, rng: Generator) -> None:
        self._colony, self._construction = colony, construction
        self._graph = construction if isinstance(construction, GraphConstruction) else None
        self._ant, self._rng = copy_state(ant), copy_state(rng)
        self._skip_request = threading.Event()
        self._path = np.zeros((0, 2), np.int32)
        self._node: int | None = None
        self._selected_names: list[str] = []
        iteration, ant_index = divmod(int(colony.progress.steps), int(colony.constants.ant_count))
        self._title = Text(
            "Iteration {iteration}, ant {ant}.", iteration=format_number(iteration + 1), ant=ant_index + 1
        )

    def explain_choices(self) -> Iterator[Explanation]:
        colony, is_first = self._colony, True
        genome, components = colony.genome.copy(), np.empty(len(colony.cumulative_weights), np.int64)
        while not self._skip_request.is_set():
            count, selected = simulate_choice(colony, self._ant, self._rng, genome, components, is_first)
            if count < 0:
                return
            if count:
                yield self._explain_draw(components[:count], selected)
            elif self._graph:
                yield self._explain_forced_move(self._graph)
            is_first = False

    def _explain_draw(self, components: np.ndarray, selected: int) -> Explanation:
        colony, count = self._colony, len(components)
        cumulative, q0 = colony.cumulative_weights[:count], colony.constants.exploitation_probability
        probabilities = np.diff(cumulative, prepend=0) / cumulative[-1]
        probabilities = (1 - q0) * probabilities + q0 * (np.arange(count) == probabilities.argmax())
        most_probable = np.argsort(-probabilities, kind="stable")[:MAX_LISTED_OPTIONS].tolist()
        indices = list(dict.fromkeys([*most_probable, selected]))
        rows = [
            (
                self._construction.describe_component(int(components[index]))[1],
                format_number(colony.pheromone[components[index]], 3),
                format_number(colony.heuristic_values[components[index]], 3),
                format_probability(probabilities[index]),
            )
            for index in indices
        ]
        if other_count := count - len(indices):
            others = Text("({count} more)", count=format_number(other_count))
            rows.append((others, "", "", format_probability(np.delete(probabilities, indices).sum())))
        position, option = self._construction.describe_component(int(components[selected]))
        options = np.zeros((0, 2), np.int32)
        if self._graph:
            options = self._graph.list_edges(components[indices])
            self._node = int(options[0, 0])
        question = Text(
            "At {position}, it has {count} options.", position=position, count=format_number(count)
        )
        if count == 1:
            question = Text("At {position}, it has one option.", position=position)
        probability = format_probability(probabilities[selected])
        decision = Text(
            "It chooses {option}, with probability {probability}.", option=option, probability=probability
        )
        self._selected_names = [*self._selected_names[-MAX_LISTED_CHOICES:], option]
        return Explanation(
            join_sentences(self._title, question),
            decision=decision if self._graph else join_sentences(decision, self._describe_choices()),
            table=ExplanationTable(COLUMNS, tuple(rows), frozenset([indices.index(selected)])),
            pseudocode_lines=(pseudocode.CHOOSE,),
            diagram=self._advance_ant(options, probabilities[indices], indices.index(selected)),
        )

    def _describe_choices(self) -> str:
        names = self._selected_names
        listed = "… " * (len(names) > MAX_LISTED_CHOICES) + ", ".join(names[-MAX_LISTED_CHOICES:])
        return Text("Choices so far: {names}.", names=listed)

    def _explain_forced_move(self, graph: GraphConstruction) -> Explanation:
        target = graph.get_node(self._ant)
        name, options = graph.get_node_name(target), np.zeros((0, 2), np.int32)
        headline, decision, line = Text("It starts at {name}.", name=name), "", pseudocode.START
        if self._node is not None:
            headline = Text("At {name}, it has no option to draw.", name=graph.get_node_name(self._node))
            decision = Text("A constraint, or else the shortest edge, takes it to {name}.", name=name)
            options, line = np.array([[self._node, target]]), pseudocode.EXTEND
        diagram = self._advance_ant(options, np.full(len(options), math.nan), 0)
        return Explanation(
            join_sentences(self._title, headline),
            decision=decision,
            pseudocode_lines=(line,),
            diagram=diagram,
        )

    def _advance_ant(self, options: np.ndarray, probabilities: np.ndarray, selected: int) -> AntChoice:
        """Return the diagram of this choice, without what is off the map, and add its edge to the path."""
        path, graph = self._path, self._graph
        if not graph:
            return AntChoice(self._skip_request, None, path, options, probabilities[:0], None)
        target = graph.get_node(self._ant)
        origin, self._node = target if self._node is None else self._node, target
        is_drawn = (options < graph.location_count).all(axis=1)
        selected_index = None
        if len(options) and is_drawn[selected]:
            self._path, selected_index = np.vstack([path, options[selected]]), int(is_drawn[:selected].sum())
        location = origin if origin < graph.location_count else None
        return AntChoice(
            self._skip_request, location, path, options[is_drawn], probabilities[is_drawn], selected_index
        )
