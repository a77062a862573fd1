"""Playing hours and outages, which every kind of deadline allows for."""
