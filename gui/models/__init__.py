"""The state of the window, with signals and no widgets."""
