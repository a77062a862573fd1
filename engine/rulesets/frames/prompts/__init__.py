"""The questions that a player is asked, one kind to a module."""
