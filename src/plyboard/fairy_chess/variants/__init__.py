"""Games of the chess family as data: pieces, their movement, and the built-in variants."""
