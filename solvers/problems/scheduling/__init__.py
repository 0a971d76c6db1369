"""Single-machine scheduling: sequencing jobs to minimise flow time, tardiness or maximum lateness."""
