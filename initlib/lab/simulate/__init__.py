"""The simulating table, and the ways of playing that make its choices."""
