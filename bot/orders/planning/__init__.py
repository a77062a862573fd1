"""Puts the clauses' actions together into whole legal orders."""
