"""What the chat shows of a season besides what it shows of any tournament, and its own commands."""
