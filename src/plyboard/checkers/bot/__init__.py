"""The computer players: a search with its evaluation, and a quick one by rules of thumb."""
