"""Prepared scenes: a map, where the party starts, the enemies, and the GM's words."""
