"""Club nights: their schedule, their standings, the opening of their tables, and those who follow them."""
