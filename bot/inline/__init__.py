"""Inline mode: a challenge that is posted in any chat, whose card follows its duel to the end."""
