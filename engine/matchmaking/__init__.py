"""The queue in which strangers from all the bot's chats wait for an opponent."""
