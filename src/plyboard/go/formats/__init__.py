"""SGF, and the saves of ymir-js. Also the text of a position that is being set up."""
