"""Finds opponents across all the bot's chats."""
