"""The Annealab window."""
