"""Run records, workspaces and exports."""
