"""Cuts a text into words, cells, names, numbers and marks."""
