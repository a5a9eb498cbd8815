"""The browser board, and the server that hosts it."""
