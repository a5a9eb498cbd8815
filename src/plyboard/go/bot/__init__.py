"""The computer player: playouts, and a Monte Carlo tree search that uses them."""
