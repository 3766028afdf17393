"""Text play: the whole game in plain lines, on standard input and output."""
