"""What the window can be showing. Each scene takes a key, and returns the next."""
