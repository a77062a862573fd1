"""How people come together to play. Pure, like the core."""
