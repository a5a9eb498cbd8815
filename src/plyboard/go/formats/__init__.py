"""SGF, and the saves of ymir-js."""
