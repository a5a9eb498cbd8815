"""PGN, and the saves of ymir-js."""
