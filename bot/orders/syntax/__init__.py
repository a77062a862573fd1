"""Groups tokens into phrases and clauses, and judges which clauses tell of a deed."""
