"""Campaigns in the chat: their cards, their commands and their chronicles."""
