"""What all rulesets share. Pure: no I/O, no clock, and no randomness but the dice it is handed."""
