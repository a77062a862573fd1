"""How people come together for one battle."""
