"""What a GM may change in a battle of Initiative Stack."""
