"""The travelling salesman problem: symmetric or asymmetric, as a closed tour or an open path."""
