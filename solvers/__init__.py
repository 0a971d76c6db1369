"""Heuristic search without a window: `load` an instance, `solve` it and `export` the result."""

import importlib
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from solvers.api import InputError, export, load, save, save_preset, solve  # noqa: F401
    from solvers.problems.custom.instance import define_problem  # noqa: F401
    from solvers.problems.custom.variables import Binary, Integer, Permutation, Real  # noqa: F401

__version__ = "0.2.0"

# The public API, by defining module. It is imported on first use, so that importing a submodule stays fast.
_PUBLIC_NAMES = {
    "api": ("InputError", "export", "load", "save", "save_preset", "solve"),
    "experiments.analysis": ("analyse",),
    "experiments.cluster_executor": ("ClusterError",),
    "experiments.experiment": ("Experiment",),
    "experiments.plan": ("Entrant", "Plan", "Sweep"),
    "experiments.running": ("run_experiment",),
    "experiments.serialisation": ("open_experiment",),
    "experiments.tuning.api": ("tune",),
    "experiments.tuning.serialisation": ("open_tuning", "save_tuning"),
    "experiments.verdict": ("verdict",),
    "experiments.workers": ("Workers",),
    "problems.custom.instance": ("define_problem",),
    "problems.custom.variables": ("Binary", "Integer", "Permutation", "Real"),
    "problems.loading": ("open_instance",),
    "runs.budget": ("Budget",),
}
__all__ = [name for names in _PUBLIC_NAMES.values() for name in names]


def __getattr__(name: str) -> Any:
    for module_name, names in _PUBLIC_NAMES.items():
        if name in names:
            return getattr(importlib.import_module(f"{__name__}.{module_name}"), name)
    raise AttributeError(f"module 'solvers' has no attribute '{name}'")
