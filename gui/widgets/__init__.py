"""Reusable controls, forms, charts, tables and dialogs."""
