"""Computer players. They know the rules and their own seat's view, and nothing of tables or sockets."""
