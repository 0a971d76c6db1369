"""Compiles a program's functions, checks them against the plain ones, and measures their speed."""

import contextlib
import math
import sys
import threading
import time
import weakref
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import numba
import numpy as np
from numba.core import event

from solvers.errors import CodeError
from solvers.problems.custom.compilation.compiler import MachineCode, compile_function, create_snapshot
from solvers.problems.custom.compilation.snapshot import Snapshot
from solvers.problems.custom.function_pointers import call_address
from solvers.problems.custom.inspection import find_parameter_assignment
from solvers.problems.custom.plain_calls import check_delta, compute_cost, compute_violation, is_close
from solvers.problems.custom.program import Program, locate_error
from solvers.problems.custom.variables import Permutation, Real
from solvers.text import Text

SLOW_SECONDS = 1e-3  # For one evaluation.
MAX_PROBE_COUNT = 30
MAX_PROBE_SECONDS = 0.1
MAX_TIMING_COUNT = 5
DELTA_NAMES = ("compute_swap_delta", "compute_change_delta")


@dataclass(eq=False)
class Preparation:
    """It is reused for as long as the functions and their globals are unchanged."""

    key: tuple[object, ...]
    names: tuple[str, ...]  # The functions that kernels call.
    machine_code: dict[str, MachineCode] = field(default_factory=dict)
    warnings: list[CodeError] = field(default_factory=list)
    seconds: dict[str, float] = field(default_factory=dict)  # Of one call, compiled where it is.
    plain_seconds: dict[str, float] = field(default_factory=dict)
    cost_scale: float = 0.0  # The largest magnitude of a probe's cost.
    is_noisy: bool = False  # The cost of one solution varies between calls.
    # The results of the probes, by function name and the bytes of x. Only the run that made them uses them.
    values: dict[tuple[str, bytes], float] = field(default_factory=dict)
    probes: list[np.ndarray] = field(default_factory=list)
    probe_ranks: list[tuple[float, float]] = field(default_factory=list)  # Violation, then signed cost.

    @property
    def evaluation_seconds(self) -> float:
        return self.seconds["compute_cost"] + self.seconds.get("compute_violation", 0.0)

    def discard_machine_code(self, program: Program, name: str) -> None:
        del self.machine_code[name]
        self.seconds[name] = self.plain_seconds.get(name, 0.0)
        text = Text("{name} runs at Python speed, because it gives other results when compiled.", name=name)
        self.warnings.append(program.create_error(name, text))
        program.warnings = tuple(self.warnings)


_preparations = weakref.WeakKeyDictionary[Program, Preparation]()


def prepare_program(program: Program, is_compilation_enabled: bool) -> Preparation:
    """Raise CodeError for a mistake that the probes reveal."""
    names = _list_called_functions(program)
    with _suspend_timer():
        snapshots = {name: create_snapshot(program.functions[name], program.variables) for name in names}
    key = (is_compilation_enabled, *(snapshot and snapshot.digest for snapshot in snapshots.values()))
    preparation = _preparations.get(program)
    if preparation and preparation.key == key and all(snapshots.values()):
        preparation.values = {}
    else:
        preparation = Preparation(key, names)
        if is_compilation_enabled and not numba.config.DISABLE_JIT:
            with _suspend_timer():
                for name, snapshot in snapshots.items():
                    _compile_into(preparation, program, name, snapshot)
        program.warnings = tuple(preparation.warnings)
        # A plain cost's probe is the first evaluation. Otherwise probing belongs to compilation.
        is_compiled = "compute_cost" in preparation.machine_code
        with _suspend_timer() if is_compiled else contextlib.nullcontext(), np.errstate(all="ignore"):
            _Prober(program, preparation).run_probes()
        _lock_shared_globals(program, preparation, snapshots)
        _preparations[program] = preparation
    program.warnings = tuple(preparation.warnings)
    return preparation


@contextlib.contextmanager
def _suspend_timer() -> Iterator[None]:
    """The run's timer excludes this event. Taking the lock itself would let a stuck function block others."""
    with event.trigger_event("numba:compiler_lock"):
        yield


def _list_called_functions(program: Program) -> tuple[str, ...]:
    names = ["compute_cost", "compute_violation", "apply_move"]
    if not isinstance(program.variables, Real):
        names += DELTA_NAMES[:1] if isinstance(program.variables, Permutation) else DELTA_NAMES
    return tuple(name for name in names if name in program.functions)


def _compile_into(preparation: Preparation, program: Program, name: str, snapshot: Snapshot | None) -> None:
    if snapshot is None:
        text = Text("{name} runs at Python speed, because only a plain function can be compiled.", name=name)
        preparation.warnings.append(program.create_error(name, text))
        return
    outcome = compile_function(name, snapshot, program.variables, name in program.seeded_names)
    if isinstance(outcome, MachineCode):
        preparation.machine_code[name] = outcome
        return
    text = Text(
        "{name} runs at Python speed, because this line cannot be compiled ({cause}).",
        name=name,
        cause=outcome.cause,
    )
    preparation.warnings.append(
        locate_error(text, outcome.file_name, outcome.line, program.file_name)
        if outcome.line
        else program.create_error(name, text)
    )


def _lock_shared_globals(
    program: Program, preparation: Preparation, snapshots: dict[str, Snapshot | None]
) -> None:
    """If the probes changed a global, compiled copies of it would be stale, and concurrent calls unsafe."""
    for name, snapshot in snapshots.items():
        if len(preparation.machine_code) == len(snapshots):
            return
        current = create_snapshot(program.functions[name], program.variables)
        if snapshot and current and current.digest != snapshot.digest:
            if preparation.evaluation_seconds < SLOW_SECONDS:  # Otherwise drawing would wait for each call.
                program.lock = threading.RLock()
            if name in preparation.machine_code:
                preparation.discard_machine_code(program, name)


class _Prober:
    def __init__(self, program: Program, preparation: Preparation) -> None:
        self._program, self._preparation, self._rng = program, preparation, np.random.default_rng(0)

    def run_probes(self) -> None:
        if "apply_move" in self._program.functions:
            self._probe_move()
        program, preparation, start_time = self._program, self._preparation, time.perf_counter()
        while len(preparation.probes) < MAX_PROBE_COUNT:
            x, module_count = program.create_values(self._rng), len(sys.modules)
            if preparation.probes and "apply_move" in program.functions:
                x = program.move_values(
                    preparation.probes[-1] if len(preparation.probes) % 3 else x, self._rng
                )
            preparation.probes.append(x)
            violation, cost = self._evaluate_probe(x)
            preparation.probe_ranks.append(
                (max(violation, 0), -cost if program.declaration.maximise else cost)
            )
            if len(preparation.probes) == 1 and preparation.plain_seconds["compute_cost"] < MAX_PROBE_SECONDS:
                preparation.is_noisy = self._evaluate_probe(x)[1] != cost  # It is a second timing too.
                preparation.values["compute_cost", x.tobytes()] = cost
            for name in set(DELTA_NAMES) & set(preparation.names) if math.isfinite(cost) else ():
                self._probe_delta(name, x, cost, np.random.default_rng(len(preparation.probes)))
            if len(preparation.probes) == 1 and len(sys.modules) > module_count:
                continue  # The time of the first call includes imports.
            is_slow = preparation.evaluation_seconds > 10 * SLOW_SECONDS
            if is_slow or time.perf_counter() > start_time + MAX_PROBE_SECONDS:
                return

    def _probe_move(self) -> None:
        """Find a move that changes only a copy of `x`. Its machine code would silently do nothing."""
        program, rng = self._program, np.random.default_rng(0)
        deadline = time.perf_counter() + MAX_PROBE_SECONDS
        for _ in range(MAX_PROBE_COUNT):
            x = program.create_values(rng)
            if (program.move_values(x, rng) != x).any() or time.perf_counter() > deadline:
                return
        if line := find_parameter_assignment(program.functions["apply_move"]):
            text = Text("apply_move must change x in place. Write x[:] = ..., not x = ...")
            raise program.create_error("apply_move", text, line)

    def _evaluate_probe(self, x: np.ndarray) -> tuple[float, float]:
        program, preparation, violation = self._program, self._preparation, 0.0
        if "compute_violation" in program.functions:
            violation = self._call_both("compute_violation", lambda: compute_violation(program, x), x)
            preparation.values["compute_violation", x.tobytes()] = violation
        cost = self._call_both("compute_cost", lambda: compute_cost(program, x, violation > 0), x)
        preparation.values["compute_cost", x.tobytes()] = cost
        if math.isfinite(cost):
            preparation.cost_scale = max(preparation.cost_scale, abs(cost))
        return violation, cost

    def _probe_delta(self, name: str, x: np.ndarray, cost: float, rng: np.random.Generator) -> None:
        program, variables = self._program, self._program.variables
        i, moved = int(rng.integers(len(x))), x.copy()
        if name == "compute_swap_delta":
            differing = np.flatnonzero(x != x[i])
            j = int(rng.choice(differing)) if len(differing) else i
            arguments, moved[[i, j]] = (min(i, j), max(i, j)), x[[j, i]]
        else:
            moved[i] = variables.lower[i] + rng.integers(max(variables.upper[i] - variables.lower[i], 1))
            moved[i] += moved[i] >= x[i]
            arguments = (i, int(moved[i]))
        if (moved == x).all() or (moved < variables.lower).any() or (moved > variables.upper).any():
            return
        delta = self._call_both(name, lambda: program.compute_number(name, x, *arguments), x, *arguments)
        program.call_function(name, scratch := x.copy(), *arguments)
        if (scratch != x).any():
            raise program.create_error(name, Text("{name} must leave x unchanged.", name=name))
        if not self._preparation.is_noisy:
            new_cost = compute_cost(program, moved, compute_violation(program, moved) > 0)
            check_delta(program, name, x, arguments, delta, (cost, new_cost))

    def _call_both(self, name: str, call_plain: Callable[[], float], x: np.ndarray, *arguments: int) -> float:
        """Return the plain function's value. Discard machine code that gives another."""
        preparation = self._preparation
        value = _measure_call(preparation.plain_seconds, name, call_plain)
        if not (code := preparation.machine_code.get(name)):
            preparation.seconds[name] = preparation.plain_seconds[name]
            return value
        first, second = arguments or (0, 0)
        for _ in range(MAX_TIMING_COUNT):
            compiled = _measure_call(
                preparation.seconds,
                name,
                lambda: call_address(code.entry.address, x.copy(), 0, first, second),
            )
            if min(preparation.seconds[name], preparation.plain_seconds[name]) > 10 * SLOW_SECONDS:
                break
        if math.isnan(compiled):  # Kernels would repeat this call in Python.
            if math.isfinite(value) and len(preparation.probes) == 1:
                preparation.discard_machine_code(self._program, name)
        elif not is_close(compiled, value, preparation.cost_scale if name != "compute_violation" else 1.0):
            preparation.discard_machine_code(self._program, name)
        return value


def _measure_call(min_seconds: dict[str, float], name: str, call: Callable[[], float]) -> float:
    start_time = time.perf_counter()
    value = call()
    min_seconds[name] = min(min_seconds.get(name, math.inf), time.perf_counter() - start_time)
    return value
