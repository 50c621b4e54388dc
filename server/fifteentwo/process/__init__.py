"""The upkeep of a server process: starting, stopping, logging and its share of the machine."""
