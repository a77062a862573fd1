"""Functions and small tables for what every ruleset needs.

Where one takes `ruleset`, that is the ruleset's id, with which its locale keys begin.
"""
