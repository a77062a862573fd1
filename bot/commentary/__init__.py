"""Commentators in the chat."""
