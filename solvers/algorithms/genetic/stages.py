"""The stages of a breeding as rows of genes, from the parents to the offspring. No kernels are imported."""

from dataclasses import dataclass

import numpy as np

from solvers.algorithms.genetic import pseudocode
from solvers.algorithms.genetic.generation import Breeding, Generation, Individual, Origin
from solvers.text import Text


@dataclass(frozen=True, eq=False)
class Stage:
    label: str
    genome: np.ndarray
    genes: np.ndarray
    energy: float | None  # None if this genome was never evaluated.
    origins: np.ndarray  # By gene. In a parent, the genes that it did not supply are UNKNOWN.
    changes: np.ndarray  # The indices of the genes that differ from the previous stage.
    pseudocode_line: int
    cut_points: tuple[int, ...] = ()  # Each is the number of genes before the cut.


def name_individual(individual: Individual) -> str:
    if individual.is_offspring:
        return Text("offspring {number}", number=individual.number)
    return Text("no. {number}", number=individual.number)


def compute_origins(generation: Generation, breeding: Breeding) -> np.ndarray:
    """Return the origin of each gene after crossover: FIRST, SECOND, BOTH, NEITHER or UNKNOWN."""
    gene_format, (first, *others) = generation.gene_format, breeding.parents
    if not others:
        return np.full(len(gene_format.list_genes(first.genome)), Origin.FIRST, np.int8)
    if generation.is_in_place:  # It edits the first parent, so it supplied everything that is unchanged.
        is_new, is_foreign = (
            gene_format.find_changes(parent.genome, breeding.crossed) for parent in breeding.parents
        )
        return np.where(is_new, np.where(is_foreign, Origin.NEITHER, Origin.SECOND), Origin.FIRST)
    return np.where(breeding.origins == Origin.SEGMENT, Origin.FIRST, breeding.origins)


def list_cut_points(breeding: Breeding) -> tuple[int, ...]:
    """Return the ends of the first parent's segment, except those at an end of the genome."""
    is_in_segment = (breeding.origins == Origin.SEGMENT) & (len(breeding.parents) == 2)
    return tuple((np.flatnonzero(np.diff(is_in_segment)) + 1).tolist())


def list_stages(generation: Generation, breeding: Breeding) -> list[Stage]:
    gene_format, offspring, is_crossed = (
        generation.gene_format,
        breeding.offspring,
        len(breeding.parents) == 2,
    )
    genome, genes = breeding.crossed, gene_format.list_genes(breeding.crossed)
    origins, cut_points = compute_origins(generation, breeding), list_cut_points(breeding)
    no_changes, no_origins = np.zeros(0, np.intp), np.zeros_like(origins)
    stages = []
    for parent, origin in zip(breeding.parents, (Origin.FIRST, Origin.SECOND), strict=False):
        name, parent_genes = name_individual(parent), gene_format.list_genes(parent.genome)
        label = Text("Parent 1: {name}", name=name)
        if origin == Origin.SECOND:
            label = Text("Parent 2: {name}", name=name)
        if generation.is_in_place:
            is_supplied = ~gene_format.find_changes(genome, parent.genome)
            if origin == Origin.SECOND:
                is_supplied &= gene_format.find_changes(breeding.parents[0].genome, parent.genome)
        else:
            is_supplied = _find_supplied_genes(parent_genes, genes, origins, origin)
        supplied = np.where(is_supplied, origin, Origin.UNKNOWN)
        line = pseudocode.SELECT
        stages.append(
            Stage(label, parent.genome, parent_genes, parent.energy, supplied, no_changes, line, cut_points)
        )

    label = Text("Crossover") if is_crossed else Text("Copy")
    energy = breeding.raw_energy if breeding.mutated is None else None
    line = pseudocode.CROSS if is_crossed else pseudocode.SELECT
    stages.append(Stage(label, genome, genes, energy, origins, no_changes, line, cut_points))
    if breeding.mutated is not None:
        genome, mutated_genes = breeding.mutated, gene_format.list_genes(breeding.mutated)
        changes, energy = np.flatnonzero(mutated_genes != genes), breeding.raw_energy
        stages.append(
            Stage(Text("Mutation"), genome, mutated_genes, energy, no_origins, changes, pseudocode.MUTATE)
        )
    changes = np.flatnonzero(gene_format.find_changes(genome, offspring.genome))
    is_improved = generation.uses_local_search and not generation.is_in_place
    if is_improved or len(changes):
        label = Text("Local search") if is_improved else Text("After repair")
        line = pseudocode.IMPROVE if is_improved else pseudocode.REPLACE
        genes = gene_format.list_genes(offspring.genome)
        stages.append(Stage(label, offspring.genome, genes, offspring.energy, no_origins, changes, line))
    return stages


def _find_supplied_genes(
    parent_genes: np.ndarray, genes: np.ndarray, origins: np.ndarray, origin: Origin
) -> np.ndarray:
    """Return a mask of the genes that the parent supplied. OX and PMX move them to other indices."""
    is_inherited = origins == origin
    if np.array_equal(parent_genes[is_inherited], genes[is_inherited]):
        return is_inherited | (origins == Origin.BOTH)
    return np.isin(parent_genes, genes[is_inherited])
