"""Compiles the functions of a user, who writes no decorator, to C function pointers."""
