"""A battle's life under any ruleset: its log, its clocks, its views and its GM."""
