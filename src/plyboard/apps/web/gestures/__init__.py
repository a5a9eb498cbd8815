"""From what a person does on the picture to moves, and from moves to motion in the picture."""
