"""The edits that a GM may make."""
