"""The TSPLIB, table and map formats of tour instances and solutions."""
