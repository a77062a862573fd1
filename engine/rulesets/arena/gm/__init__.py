"""The edits that a GM may make to an Arena battle."""
