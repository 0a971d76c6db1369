"""The capacitated vehicle routing problem, with split deliveries and multiple trips per vehicle."""
