"""Reads the maps and kits that a group brings, and writes the shipped ones out. Nothing in a file is run."""
