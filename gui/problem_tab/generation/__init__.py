"""The view of one generation of the genetic algorithm."""
