"""What is offered to a player who would rather tap once: a place, a target, the dice, a move, a loss."""
