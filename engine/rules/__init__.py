"""The contract that a ruleset fulfils, and what it builds on."""
