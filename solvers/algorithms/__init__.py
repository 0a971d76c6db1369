"""Generic search algorithms, each written once against the interfaces that problems implement."""
