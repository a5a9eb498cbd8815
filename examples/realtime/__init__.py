"""What the two real-time games share: a clock with fixed steps, and a window."""
