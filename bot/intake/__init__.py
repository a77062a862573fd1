"""How updates come in: stored first, acknowledged next, and then handled in order."""
