"""PGN4, and Vortex's PGN and JSON."""
