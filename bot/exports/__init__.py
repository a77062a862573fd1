"""What a finished battle can be taken away as: an animation, its record, and its journal for a forum."""
