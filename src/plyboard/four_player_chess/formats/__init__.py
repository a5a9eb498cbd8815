"""PGN4, and Vortex's PGN and JSON. Also the text of a position that is being set up."""
