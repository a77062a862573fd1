"""A tournament: its lobby, its course from match to match, its officials, and what people see of it."""
