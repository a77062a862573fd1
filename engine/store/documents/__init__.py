"""Versioned documents, their indexes, and the news of their changes."""
