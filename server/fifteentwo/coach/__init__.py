"""The expert's values, put to a person's use: hints, the discard explorer, reviews and a player's history."""
