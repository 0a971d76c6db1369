"""Hill climbing with random restarts."""
