"""Paces, playing hours, nights and outages, from which deadlines are worked out."""
