"""Things to practise on: hands to count, and the day's five positions."""
