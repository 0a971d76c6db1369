"""The specification of the travelling salesman problem."""

from typing import Any

import msgspec
import numpy as np

from solvers.core.printing import Printing
from solvers.core.problem import Problem
from solvers.errors import InputError
from solvers.locations.generators import PointGeneratorOptions
from solvers.locations.locations import Locations, create_numbered_names
from solvers.locations.outliers import list_outlier_warnings
from solvers.locations.serialisation import locations_from_json, locations_to_json
from solvers.locations.space_filling_curve import sort_along_curve
from solvers.problems.tsp.algorithms import ALGORITHMS
from solvers.problems.tsp.formats.sheets import create_print_sections
from solvers.problems.tsp.formats.spec import TourFormats
from solvers.problems.tsp.generators import GENERATORS, generate_pattern_instance
from solvers.problems.tsp.infeasibility import prove_infeasibility
from solvers.problems.tsp.instance import Tour, TourInstance
from solvers.problems.tsp.options import TourOptions, apply_options
from solvers.problems.tsp.verifier import list_visits, verify_tour
from solvers.text import Text, format_number, truncate_items, wrap_text

MAX_LISTED_CITIES = 200


class _SavedInstance(msgspec.Struct):
    locations: dict[str, Any] = msgspec.field(name="places")
    closed: bool = True
    start: int | None = None
    end: int | None = None
    fixed_edges: tuple[tuple[int, int], ...] = ()


class TourProblem(Problem[TourInstance, Tour]):
    name = "tsp"
    title = "Tour"
    position = 0
    instance_type = TourInstance
    solution_type = Tour
    model = "solvers.problems.tsp.search.model:TourModel"
    algorithms = ALGORITHMS
    default_algorithm = "annealing"
    default_example = "butterfly"
    options = TourOptions
    formats = TourFormats()
    printing = Printing(create_print_sections)
    generators = GENERATORS

    def apply_options(self, instance: TourInstance, options: TourOptions) -> TourInstance:
        return apply_options(instance, options)

    def instance_to_json(self, instance: TourInstance) -> dict[str, Any]:
        return {
            "closed": instance.closed,
            "start": None if instance.start is None else int(instance.start),
            "end": None if instance.end is None else int(instance.end),
            "fixed_edges": [list(map(int, edge)) for edge in instance.fixed_edges],
            "places": locations_to_json(instance.locations),
        }

    def instance_from_json(self, saved: Any) -> TourInstance:
        locations, *constraints = msgspec.structs.astuple(msgspec.convert(saved, _SavedInstance))
        return TourInstance(locations_from_json(locations), *constraints)

    def solution_to_json(self, instance: TourInstance, solution: Tour) -> dict[str, Any]:
        order = np.asarray(solution.order).tolist()
        return {"order": order, "names": [instance.locations.names[index] for index in order]}

    def verify_solution(self, instance: TourInstance, solution: Tour) -> float:
        return verify_tour(instance, solution)

    def prove_infeasibility(self, instance: TourInstance) -> str | None:
        if not len(instance.locations):
            raise InputError(Text("There are no cities yet. Add some, or open a file."))
        return prove_infeasibility(instance)

    def create_fallback_solution(self, instance: TourInstance, model: Any) -> Tour:
        if model and (greedy_tour := model.data.get_cached_greedy_tour()):
            return greedy_tour
        order, start, end = sort_along_curve(instance.locations), instance.start, instance.end
        if instance.closed or start is not None:
            order = np.roll(order, -int(np.argmax(order == (start or 0))))
        return Tour(order if end is None else np.append(order[order != end], end))

    def get_cost_unit(self, instance: TourInstance, cost: float | None = None) -> str:
        return instance.locations.unit

    def describe_cost(self, instance: TourInstance) -> str:
        return instance.locations.describe_distances()

    def list_warnings(self, instance: TourInstance) -> tuple[str, ...]:
        return list_outlier_warnings(instance.locations, instance.start or 0)

    def describe_instance(self, instance: TourInstance) -> str:
        locations, count = instance.locations, len(instance.locations)
        cities = Text("1 city") if count == 1 else Text("{count} cities", count=format_number(count))
        if locations.matrix is not None:
            kind = (
                Text("with given distances") if locations.is_symmetric else Text("with asymmetric distances")
            )
        else:
            phrases = {
                "plane": Text("on the plane"),
                "space": Text("in space"),
                "globe": Text("on the globe"),
            }
            kind = phrases.get(locations.metric) or Text("with {metric} distances", metric=locations.metric)
        if instance.closed:
            return Text("{cities} {kind}", cities=cities, kind=kind)
        return Text("an open path through {cities} {kind}", cities=cities, kind=kind)

    def format_solution(self, instance: TourInstance, solution: Tour) -> str:
        names = [instance.locations.names[index] for index in list_visits(instance, solution)]
        return wrap_text(" > ".join(truncate_items(names, MAX_LISTED_CITIES)))

    def create_warmup_instances(self) -> tuple[TourInstance, ...]:
        matrix = np.random.default_rng(1).uniform(1, 9, (30, 30))
        asymmetric = TourInstance(Locations(create_numbered_names(30), "matrix", matrix=matrix))
        return generate_pattern_instance(PointGeneratorOptions(count=8)), asymmetric


PROBLEM = TourProblem()
