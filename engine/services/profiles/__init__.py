"""What a player has done, kept for as long as they wish: battles, records, titles and ratings over time."""
