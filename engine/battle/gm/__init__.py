"""The game master: their desk, their overrides, and their rulings on orders."""
