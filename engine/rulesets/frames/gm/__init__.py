"""What a GM may change in a battle of Frames."""
