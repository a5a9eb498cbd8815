"""The computer players: a search, and three styles that follow rules of thumb."""
