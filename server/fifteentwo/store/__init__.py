"""The database, and the three pieces built on it: the commit, the bus and the deadline."""
