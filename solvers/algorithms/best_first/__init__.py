"""Best-first search (Hart, Nilsson and Raphael 1968) and IDA* (Korf 1985)."""
