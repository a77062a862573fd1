"""The game, its storage and its use cases, with no knowledge of Telegram or HTTP."""
