"""The Telegram bot: it takes in updates, answers commands, and keeps every card true."""
