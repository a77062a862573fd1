"""Cells, terrain, lines of sight and paths."""
