"""Makes a script out of a text's clauses, in which each deed stands once."""
