"""The chat's part in finding an opponent: the queue, refusals, and alerts of a group's lobbies."""
