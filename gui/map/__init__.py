"""The map that tours and routes are drawn on."""
