"""The use cases of players and their groups."""
