"""The search model of a user's problem."""

import dataclasses
import math
from typing import Any

import msgspec
from numpy.random import Generator

from solvers.algorithms.annealing.parameters import Annealing
from solvers.algorithms.feasibility import MAX_FEASIBLE_ENERGY, decode_violation, is_feasible_energy
from solvers.algorithms.hill_climbing import search as hill_climbing
from solvers.algorithms.hill_climbing.parameters import HillClimbing
from solvers.algorithms.tabu_search.parameters import TABU_SEARCH
from solvers.core.search import Search, SearchContext
from solvers.encodings.real_model import VectorModel
from solvers.errors import Suggestion
from solvers.problems.custom import plain_calls
from solvers.problems.custom.compilation.preparation import DELTA_NAMES, SLOW_SECONDS, prepare_program
from solvers.problems.custom.instance import Assignment, CustomInstance
from solvers.problems.custom.search.callback import Callback, describe_drift
from solvers.problems.custom.search.genomes import AssignmentConstruction, AssignmentGeneticOperators
from solvers.problems.custom.search.moves import AssignmentMoves, StartedVectorMoves, choose_move_types
from solvers.problems.custom.search.space import CustomSpace
from solvers.problems.custom.variables import Real
from solvers.text import Text, format_exact, format_number, join_sentences


class CustomModel(VectorModel):
    """Real variables use the operators of VectorModel, unless the move is the user's."""

    space: CustomSpace

    def __init__(self, instance: CustomInstance) -> None:
        self._program = program = instance.load_program()
        self._preparation = preparation = prepare_program(program, instance.is_compilation_enabled)
        super().__init__(CustomSpace(program.variables, preparation, Callback(program, preparation)))
        self._sign = -1 if program.declaration.maximise else 1
        self.is_real = self.shows_population = isinstance(program.variables, Real)
        self.penalty = MAX_FEASIBLE_ENERGY
        self.is_evaluation_slow = preparation.evaluation_seconds > SLOW_SECONDS
        if not self.space.is_compiled:
            self.max_thread_count = 1  # Plain functions hold the GIL, and may share mutable globals.

    def to_cost(self, energy: float) -> float:
        return self._sign * energy + 0.0 if is_feasible_energy(energy) else math.nan

    def to_energy(self, cost: float) -> float:
        return self._sign * cost

    def format_energy(self, energy: float) -> str:
        if is_feasible_energy(energy) or energy == math.inf:
            return super().format_energy(energy)
        return Text("infeasible (violation {violation})", violation=format_number(decode_violation(energy)))

    def explain_failure(self, energy: float) -> str:
        message = Text("No feasible solution was found.")
        if energy < math.inf:
            violation = format_number(decode_violation(energy))
            message = Text(
                "No feasible solution was found. The least violation was {value}.", value=violation
            )
        return join_sentences(message, *(warning.text for warning in self._program.warnings))

    def get_best_sample(self) -> Assignment:
        """Return the best probe, for a run that ended before its first step."""
        ranks = self._preparation.probe_ranks
        return Assignment(self._preparation.probes[ranks.index(min(ranks))].copy())

    def create_heuristic_solution(self, rng: Generator) -> Assignment:
        if self.is_evaluation_slow:  # The first probe's cost is known already.
            return Assignment(self._preparation.probes[0].copy())
        if self.is_real and "create_solution" not in self._program.functions:
            return super().create_heuristic_solution(rng)
        return Assignment(self._program.create_values(rng))

    def create_initial_solution(self, parameters: Any, rng: Generator) -> Assignment | None:
        """A search with moves gets its start from the operator instead, or it would start cold."""
        has_start = self._has_own_start and not hasattr(parameters, "move")
        return self.create_heuristic_solution(rng) if has_start else None

    @property
    def _has_own_start(self) -> bool:
        return self.is_evaluation_slow or "create_solution" in self._program.functions

    def create_move_operator(self, parameters: Any) -> Any:
        move, is_climbing = parameters.move, isinstance(parameters, HillClimbing)
        is_random_start = getattr(parameters, "first_state", "") == "random" or not self._has_own_start
        if self.is_real and not self.uses_own_move(move):
            defaults = {"automatic": "axes" if is_climbing else "self-adjusting", "basic": "gaussian"}
            parameters = msgspec.structs.replace(parameters, move=defaults.get(move, move))
            if is_random_start:
                return super().create_move_operator(parameters)
            return StartedVectorMoves(self.space, parameters, self.create_heuristic_solution)
        move_types = choose_move_types(self.space, move, is_enumerated=is_climbing)
        if (
            isinstance(parameters, TABU_SEARCH.parameters)
            and move == "automatic"
            and not self.uses_own_move(move)
        ):
            move_types = choose_move_types(self.space, "basic")
        return AssignmentMoves(
            self.space,
            move_types,
            crosses_constraints=not is_climbing,
            is_screening=move == "automatic" and isinstance(parameters, Annealing),
            create_start=None if is_random_start else self.create_heuristic_solution,
        )

    def uses_own_move(self, move: str) -> bool:
        return move in ("automatic", "own") and "apply_move" in self._program.functions

    def create_solution_sampler(self) -> Any:
        if self.is_real and not self.uses_own_move("automatic"):
            return super().create_solution_sampler()
        return AssignmentMoves(self.space, choose_move_types(self.space, "automatic"))

    def create_genetic_operators(self, parameters: Any) -> Any:
        if not self.is_real:
            return AssignmentGeneticOperators(self.space, parameters)
        crossover = "blend" if parameters.crossover == "automatic" else parameters.crossover
        return super().create_genetic_operators(msgspec.structs.replace(parameters, crossover=crossover))

    def create_construction(self, parameters: Any) -> AssignmentConstruction:
        return AssignmentConstruction(self.space, parameters)

    def check_result(self, solution: Assignment, energy: float) -> None:
        """Catch what the probes and audits missed. The functions that were compiled are not used again."""
        program, preparation, cost = self._program, self._preparation, self.to_cost(energy)
        delta_names = [name for name in DELTA_NAMES if name in preparation.names]
        if preparation.is_noisy or not (preparation.machine_code or delta_names):
            return
        x = program.variables.parse_values(solution.x)
        name, found, expected = "compute_violation", 0.0, max(plain_calls.compute_violation(program, x), 0.0)
        if not expected:
            name, found, expected = "compute_cost", cost, plain_calls.compute_cost(program, x, False)
            if plain_calls.is_close(found, expected, preparation.cost_scale):
                return
            if delta_names:
                raise program.create_error(delta_names[0], describe_drift(delta_names, found, expected))
        if name in preparation.machine_code:
            preparation.discard_machine_code(program, name)
        text = Text(
            "{name} gave {found} when compiled, but gives {expected} in Python, for x = {x}. Run again with "
            "{option}.",
            name=name,
            found=format_exact(found),
            expected=format_exact(expected),
            x=plain_calls.format_values(x),
            option=Suggestion("compile", "false"),
        )
        raise program.create_error(name, text)


def create_hill_climbers(context: SearchContext[Any]) -> list[Search]:
    """Only the built-in moves of real variables have a step size to shrink at a local optimum."""
    model, parameters = context.model, context.parameters
    assert isinstance(model, CustomModel)
    if not model.is_real or model.uses_own_move(parameters.move):
        context = dataclasses.replace(context, parameters=msgspec.structs.replace(parameters, shrink=1.0))
    return hill_climbing.create_searches(context)
