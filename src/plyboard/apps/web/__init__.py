"""The browser board, and the server and notebook widget that host it."""
