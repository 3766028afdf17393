"""Long runs over many seeds, which show that the game behaves as it should."""
