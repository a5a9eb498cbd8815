"""What the two real-time games share: a clock with fixed steps, shapes to draw, and a window."""
