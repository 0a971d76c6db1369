import solvers
from gui.compare.labels import shorten_labels
from solvers.experiments.plan import Entrant, Plan, Sweep


def list_short_labels(*sweeps):
    plan = Plan((solvers.load("example:ten-cities"),), (Entrant("annealing"),), sweeps)
    return [shorten_labels(variant.label) for variant in plan.variants]


def test_choice_in_a_list_loses_its_parameter_name_but_a_number_does_not():
    labels = list_short_labels(Sweep("move", ("swap", "reverse")), Sweep("first_temperature", ("1", "2")))
    assert labels[0] == "Swap two cities, Initial temperature = 1"
    assert len(set(labels)) == 4


def test_single_setting_is_unchanged():
    assert list_short_labels(Sweep("move", ("swap", "reverse")))[0] == "Move operator = Swap two cities"
