"""The Routing tab."""
