"""What the page needs to say things in the words of players, in any language."""
