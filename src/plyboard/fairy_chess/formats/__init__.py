"""The chess family's PGN, shogi's KIF and CSA, and the text of a position that is being set up."""
