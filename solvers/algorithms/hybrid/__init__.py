"""The hybrid search of real vectors."""
