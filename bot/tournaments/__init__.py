"""Tournaments in the chat: their cards, the bracket as a picture, and the standings as a file."""
