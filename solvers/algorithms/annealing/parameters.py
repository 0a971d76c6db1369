"""The parameters, plots and pseudocode of simulated annealing."""

from typing import Annotated

from solvers.algorithms.annealing.fitting import describe_fitting
from solvers.algorithms.annealing.preview import preview_cooling
from solvers.algorithms.initial_state import InitialState
from solvers.algorithms.registry import Interface
from solvers.core.algorithm import Algorithm, Plot
from solvers.core.parameters import ParameterInfo, Parameters
from solvers.errors import InputError
from solvers.text import Text, format_number

MAX_TEMPERATURE = 1e100


class Annealing(Parameters, frozen=True):
    first_state: InitialState = "automatic"
    first_temperature: Annotated[
        float | None,
        ParameterInfo(
            "Initial temperature",
            "The temperature of the first level, in the units of the cost. Automatic samples the instance.",
            minimum=0,
            maximum=MAX_TEMPERATURE,
            is_basic=True,
        ),
    ] = None
    temperature_rule: Annotated[
        str,
        ParameterInfo(
            "Initial temperature method",
            "How an automatic initial temperature is estimated: from the uphill moves near a good solution, "
            "as the variance of random solutions' costs, or as their largest difference over -ln p.",
            choices={
                "moves": "Sampled moves",
                "variance": "Variance of costs",
                "largest-difference": "Largest difference",
            },
            applies_when={"first_temperature": (None,)},
        ),
    ] = "moves"
    first_acceptance: Annotated[
        float,
        ParameterInfo(
            "Initial acceptance probability",
            "The probability p of accepting the largest sampled difference at the initial temperature.",
            above=0,
            below=1,
            applies_when={"first_temperature": (None,), "temperature_rule": ("largest-difference",)},
        ),
    ] = 0.8
    cooling: Annotated[
        str,
        ParameterInfo(
            "Cooling schedule",
            "How the temperature falls from level to level. Geometric multiplies it by a rate; adaptive "
            "cools more slowly where the cost fluctuates widely; linear subtracts a decrement; logarithmic "
            "is T0 / ln(e + t); fast is T0 / (1 + t); a quench drops to 0 after the first level.",
            choices={
                "geometric": "Geometric",
                "adaptive": "Adaptive",
                "linear": "Linear",
                "logarithmic": "Logarithmic",
                "fast": "Fast",
                "quench": "Quench",
            },
            is_basic=True,
        ),
    ] = "geometric"
    cooling_rate: Annotated[
        float | None,
        ParameterInfo(
            "Cooling rate",
            "The temperature is multiplied by this after each level. Automatic fits it to the budget.",
            above=0,
            maximum=1,
            is_basic=True,
            applies_when={"cooling": ("geometric", "adaptive")},
        ),
    ] = None
    cooling_step: Annotated[
        float | None,
        ParameterInfo(
            "Temperature decrement",
            "The temperature is reduced by this after each level. Automatic fits it to the budget.",
            above=0,
            is_basic=True,
            applies_when={"cooling": ("linear",)},
        ),
    ] = None
    level_end: Annotated[
        str,
        ParameterInfo(
            "Equilibrium criterion",
            "When the temperature changes: after a fixed count of moves, once the mean cost of two batches "
            "of moves agrees, or once the cost has hardly changed for several moves.",
            choices={
                "count": "Fixed count",
                "steady-mean": "Stable mean cost",
                "little-change": "Small cost change",
            },
        ),
    ] = "count"
    moves_per_level: Annotated[
        int | None,
        ParameterInfo(
            "Moves per temperature",
            "The fixed count, the batch size, or the number of moves with a small cost change that ends a "
            "level. A level that does not reach equilibrium ends after 20 times as many. Automatic fits the "
            "levels to the budget; with a rate or decrement and no budget, it is usually 2 for each city, "
            "job or variable, and at least 100.",
            minimum=1,
            maximum=1e12,
        ),
    ] = None
    tolerance: Annotated[
        float,
        ParameterInfo(
            "Tolerance", "The relative change in cost or entropy that counts as stable.", minimum=0, maximum=1
        ),
    ] = 0.001
    final_temperature: Annotated[
        float | None,
        ParameterInfo(
            "Final temperature",
            "The run ends after the last level whose temperature is at least this.",
            minimum=0,
            maximum=MAX_TEMPERATURE,
        ),
    ] = None
    levels: Annotated[
        int | None,
        ParameterInfo(
            "Temperature levels",
            "End after this many levels.",
            minimum=1,
            maximum=1e12,
            none_label="no limit",
        ),
    ] = None
    unchanged_levels: Annotated[
        int | None,
        ParameterInfo(
            "Levels without improvement",
            "End once the best cost has not improved for this many levels.",
            minimum=1,
            maximum=1e12,
            none_label="no limit",
        ),
    ] = None
    steady_entropy: Annotated[
        bool,
        ParameterInfo(
            "Stop on stable entropy", "End once the entropy of the costs seen in a level has stopped falling."
        ),
    ] = False
    reheats: Annotated[
        int,
        ParameterInfo(
            "Reheats", "How many times to reheat when the schedule reaches its end.", minimum=0, maximum=1e6
        ),
    ] = 0
    reheat_to: Annotated[
        float,
        ParameterInfo(
            "Reheat ratio", "The reheat temperature divided by the initial temperature.", above=0, maximum=1
        ),
    ] = 0.5
    first_cycle: Annotated[
        int | None,
        ParameterInfo(
            "Initial cycle length (doubling)",
            "Cool within this many moves, then reheat and cool for twice as many, and so on. It suits a "
            "search for a target cost, whose length is not known in advance.",
            minimum=1,
            maximum=1e12,
            none_label="off",
        ),
    ] = None
    chains: Annotated[
        int | None,
        ParameterInfo(
            "Chains",
            "The number of Markov chains, each with its own random numbers.",
            minimum=1,
            maximum=1000,
            none_label="one a thread",
        ),
    ] = None
    merges: Annotated[
        int,
        ParameterInfo(
            "Chain synchronisations",
            "How many times all chains continue from the best of them or, where the problem can be "
            "decomposed, merge their parts. 0 keeps them independent.",
            minimum=0,
            maximum=1e4,
        ),
    ] = 0

    def validate(self) -> None:
        initial, final = self.first_temperature, self.final_temperature
        if initial is not None and final is not None and final > initial:
            text = Text(
                "The final temperature ({final}) must not exceed the initial temperature ({initial}).",
                final=format_number(final),
                initial=format_number(initial),
            )
            raise InputError(text, "final_temperature")


ENERGY_PLOT = Plot(
    "Energy against temperature",
    "temperature",
    "Temperature",
    (("current", "Current"), ("best", "Best")),
    log_x=True,
    reverse_x=True,
)
COST_PLOT = Plot("Cost against time", "seconds", "Seconds", (("best", "Best"), ("current", "Current")))
ACCEPTANCE_PLOT = Plot("Acceptance rate", "steps", "Moves", (("acceptance", "Accepted"),), is_percentage=True)

ANNEALING = Algorithm(
    "annealing",
    "Simulated annealing",
    "Accepts every improving move, and a worsening one with a probability that falls with the temperature.",
    Annealing,
    "solvers.algorithms.annealing.search:create_searches",
    presets={"textbook": {"first_state": "random", "cooling_rate": 0.99, "chains": 1}},
    plots=(ENERGY_PLOT, COST_PLOT, ACCEPTANCE_PLOT),
    step_name="moves",
    preview=preview_cooling,
    describe_fitting=describe_fitting,
    statistic_labels={"Moves per temperature": "Moves per temperature"},
    pseudocode=(
        Text("s ← an initial solution; T ← the initial temperature"),
        Text("repeat until the schedule or the budget ends:"),
        Text("  draw a move; ΔE ← its change in energy"),
        Text("  if ΔE ≤ 0:"),
        Text("    accept the move"),
        Text("  else if a random draw is below exp(−ΔE / T):"),
        Text("    accept the move although it is worse"),
        Text("  else reject the move"),
        Text("  at the end of a level, lower T"),
    ),
    counts_evaluations=lambda parameters: True,
)
ALGORITHMS = {Interface.MOVES: (ANNEALING,)}
