"""Reading a game: its move list, a record and its variations, analysis and review."""
