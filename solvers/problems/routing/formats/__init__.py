"""The routing file formats: CVRPLIB, DIMACS, customer tables and route sheets."""
