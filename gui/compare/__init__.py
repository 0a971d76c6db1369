"""The Compare tab: experiments, and runs side by side."""
