"""Challenges that people post in any chat, and the duels that come of them."""
