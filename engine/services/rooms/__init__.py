"""The use cases of lobbies and battles."""
