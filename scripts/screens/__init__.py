"""A tour of every screen, which takes a picture of each."""
