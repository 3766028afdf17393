"""What the window and text play both tell the player and offer, worked out from a view alone."""
