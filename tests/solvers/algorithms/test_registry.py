import dataclasses
import pickle

from solvers.algorithms.annealing.parameters import ANNEALING, Annealing
from solvers.algorithms.registry import Interface, Support, derive_algorithms
from solvers.core.parameters import to_dict
from solvers.encodings.parameters import PermutationParameters

MOVES = Support(Interface.MOVES, PermutationParameters, {"mutation": "swap"})


def test_algorithms_follow_order_of_supports():
    algorithms = derive_algorithms(Support(Interface.CONSTRUCTION), MOVES)
    assert list(algorithms) == ["ant-colony", "annealing", "hill-climbing", "parallel-tempering"]


def test_support_extends_fields_and_textbook_preset():
    parameters = derive_algorithms(MOVES)["hill-climbing"].create_parameters("textbook")
    assert list(to_dict(parameters))[-2:] == ["crossover", "mutation"]
    assert (parameters.rule, parameters.mutation) == ("best", "swap")


def test_override_preset_takes_precedence_over_support():
    override = dataclasses.replace(ANNEALING, presets={"textbook": {"mutation": "reverse"}})
    algorithm = derive_algorithms(MOVES, overrides=[override])["annealing"]
    assert algorithm.create_parameters("textbook").mutation == "reverse"


def test_override_parameter_class_is_not_extended():
    class CustomAnnealing(Annealing, frozen=True):
        pass

    override = dataclasses.replace(ANNEALING, parameters=CustomAnnealing)
    assert derive_algorithms(MOVES, overrides=[override])["annealing"].parameters is CustomAnnealing


def test_extended_parameters_survive_pickling():
    parameters = derive_algorithms(MOVES)["annealing"].create_parameters("textbook")
    assert pickle.loads(pickle.dumps(parameters)) == parameters
