"""Finds the actions, with their arguments, that one clause may mean."""
