"""The record of a generation must agree with what the operators did."""

import itertools

import numpy as np
import pytest

import solvers
from solvers.algorithms.genetic import pseudocode
from solvers.algorithms.genetic.explanation import explain_offspring
from solvers.algorithms.genetic.generation import Origin
from solvers.algorithms.genetic.recorder import compute_tournament_probabilities
from solvers.algorithms.genetic.stages import list_stages
from solvers.api import create_request
from solvers.problems.tsp.spec import PROBLEM
from tests.driving import collect_explained_steps
from tests.tours import create_random_instance

CITIES = create_random_instance(25)


def record_generations(instance, count, preset="textbook", **parameters):
    if isinstance(instance, str):
        instance = solvers.load(f"example:{instance}")
    parameters = {"population": 12, "generations": count, **parameters}
    frames, _ = collect_explained_steps(
        create_request(instance, "genetic", preset, parameters, threads=1), count
    )
    return [frame.explanation.diagram for frame in frames]


def list_crossovers(generation):
    """Return the stages of both parents and of the crossover, for each offspring that had one."""
    crossovers = [
        list_stages(generation, item)[:3] for item in generation.breedings if len(item.parents) == 2
    ]
    assert crossovers
    return crossovers


def cross_by_reference(crossover, first, second, start, stop):
    segment = first[start:stop]
    if crossover == "order":
        others = [item for item in second[stop:] + second[:stop] if item not in segment]
        return others[len(first) - stop :] + segment + others[: len(first) - stop]
    offspring = []
    for item in second[:start] + second[stop:]:
        while item in segment:
            item = second[first.index(item)]
        offspring.append(item)
    return offspring[:start] + segment + offspring[start:]


def list_undirected_edges(genes):
    return [frozenset(pair) for pair in zip(np.roll(genes, 1).tolist(), genes.tolist(), strict=True)]


@pytest.mark.parametrize("crossover", ["order", "partially-mapped"])
@pytest.mark.parametrize(
    "instance",
    [CITIES, "market-day", "print-shop", "quadratic-assignment"],
    ids=["tsp", "routing", "scheduling", "custom"],
)
def test_cut_points_and_parents_reproduce_each_permutation(instance, crossover):
    generation = record_generations(instance, 3, crossover=crossover)[-1]
    for first, second, crossed in list_crossovers(generation):
        start, *_, last = np.flatnonzero(crossed.origins == Origin.FIRST).repeat(2).tolist()
        assert set(crossed.cut_points) == {start, last + 1} - {0, len(crossed.genes)}
        parents = first.genes.tolist(), second.genes.tolist()
        assert crossed.genes.tolist() == cross_by_reference(crossover, *parents, start, last + 1)
        assert sorted([*first.genes[first.origins > 0], *second.genes[second.origins > 0]]) == sorted(
            parents[0]
        )


@pytest.mark.parametrize("coding", ["binary", "real"])
def test_one_point_crossover_records_its_cut(coding):
    generation = record_generations("rastrigin", 2, coding=coding, crossover="one-point")[-1]
    for first, second, crossed in list_crossovers(generation):
        (cut,) = crossed.cut_points
        assert crossed.genes.tolist() == [*first.genes[:cut], *second.genes[cut:]]
        assert crossed.origins.tolist() == [Origin.FIRST] * cut + [Origin.SECOND] * (len(first.genes) - cut)


@pytest.mark.parametrize("crossover", ["one-point", "uniform"])
@pytest.mark.parametrize("example", ["knapsack", "graph-colouring"])
def test_users_problem_attributes_each_gene_to_its_parent(example, crossover):
    for first, second, crossed in list_crossovers(record_generations(example, 2, crossover=crossover)[-1]):
        assert set(crossed.origins) <= {Origin.FIRST, Origin.SECOND}
        assert (crossed.genes == np.where(crossed.origins == Origin.FIRST, first.genes, second.genes)).all()
        assert len(crossed.cut_points) == (crossover == "one-point")


def test_blend_crossover_attributes_every_gene_to_both_parents():
    generation = record_generations("rastrigin", 2, coding="real", crossover="blend")[-1]
    for *_, crossed in list_crossovers(generation):
        assert (set(crossed.origins), crossed.cut_points) == ({Origin.BOTH}, ())


def test_edge_assembly_attributes_each_edge():
    generation = record_generations(create_random_instance(300), 2, "default")[-1]
    origins = set()
    for first, second, crossed in list_crossovers(generation):
        first_edges, second_edges = (set(list_undirected_edges(stage.genes)) for stage in (first, second))
        assert crossed.origins.tolist() == [
            Origin.FIRST if edge in first_edges else Origin.SECOND if edge in second_edges else Origin.NEITHER
            for edge in list_undirected_edges(crossed.genes)
        ]
        origins.update(crossed.origins)
    assert Origin.SECOND in origins and generation.probabilities is None


@pytest.mark.parametrize("instance", [CITIES, "market-day"], ids=["tsp", "routing"])
def test_swap_mutation_marks_exactly_the_two_genes(instance):
    generation = record_generations(instance, 2, mutation_rate=1)[-1]
    for breeding in generation.breedings:
        before, mutated = list_stages(generation, breeding)[len(breeding.parents) :][:2]
        expected = before.genes.copy()
        expected[mutated.changes] = expected[mutated.changes[::-1]]
        assert (len(mutated.changes), mutated.genes.tolist()) == (2, expected.tolist())


def test_local_search_marks_its_new_edges_and_reports_both_costs():
    generation = record_generations(CITIES, 2, local_search=True, mutation_rate=1)[-1]
    for index, breeding in enumerate(generation.breedings):
        mutated, improved = list_stages(generation, breeding)[-2:]
        old_edges, new_edges = list_undirected_edges(mutated.genes), list_undirected_edges(improved.genes)
        assert improved.changes.tolist() == [
            gene for gene, edge in enumerate(new_edges) if edge not in old_edges
        ]
        for stage in (mutated, improved):
            tour = generation.decode_genome(stage.genome)
            assert stage.energy == pytest.approx(PROBLEM.verify_solution(CITIES, tour))
        lines = explain_offspring(generation, index).pseudocode_lines
        assert pseudocode.IMPROVE in lines and (pseudocode.CROSS in lines) == (len(breeding.parents) == 2)


@pytest.mark.parametrize("replacement", ["generational", "crowding"])
def test_replacements_lead_to_the_next_population(replacement):
    _, generation, next_generation = record_generations(CITIES, 3, replacement=replacement)
    population = dict(enumerate(generation.population, 1))
    if replacement == "generational":
        (elite,) = generation.elites
        population[1] = population[elite]
    for breeding in generation.breedings:
        assert all(parent in (*generation.population, *population.values()) for parent in breeding.parents)
        if breeding.replaced_number:
            population[breeding.replaced_number] = breeding.offspring
    assert [item.genome.tolist() for item in population.values()] == [
        item.genome.tolist() for item in next_generation.population
    ]


@pytest.mark.parametrize("selection", ["roulette", "rank", "tournament"])
def test_displayed_probabilities_match_the_selected_parents(selection):
    generation = record_generations(CITIES, 2, selection=selection, tournament=3, population=3000, elites=0)[
        -1
    ]
    ranking = np.argsort([item.energy for item in generation.population])
    counts = np.bincount([item.parents[0].number - 1 for item in generation.breedings], minlength=3000)
    expected = generation.probabilities[ranking].reshape(5, -1).sum(axis=1)
    assert expected.sum() == pytest.approx(1)
    assert counts[ranking].reshape(5, -1).sum(axis=1) / 3000 == pytest.approx(expected, abs=0.025)


def test_tournament_probabilities_match_enumeration_with_ties():
    energies, wins = np.array([2, 1, 2, np.inf, 1, 3]), np.zeros(6)
    for sample in itertools.product(range(6), repeat=3):
        wins[min(sample, key=energies.__getitem__)] += 1
    assert compute_tournament_probabilities(energies, 3) == pytest.approx(wins / 6**3)
