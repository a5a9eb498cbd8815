"""PDN, and the saves of ymir-js."""
