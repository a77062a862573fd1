"""The GM in the chat: reading their commands, and answering them."""
