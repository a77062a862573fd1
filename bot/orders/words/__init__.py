"""What words mean: by the dictionary, by the locale files, and by what is on the player's screen."""
