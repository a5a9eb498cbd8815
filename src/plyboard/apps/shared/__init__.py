"""What several ways in need: players, users' own games, optional dependencies and the manual."""
