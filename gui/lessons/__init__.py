"""The Learn menu's lessons, and the dock that shows them and the algorithms' help."""
