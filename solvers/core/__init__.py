"""The interfaces that a problem or an algorithm implements."""
