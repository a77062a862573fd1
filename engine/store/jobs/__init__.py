"""Work that is done later, by whichever worker is free."""
