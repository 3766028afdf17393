"""What one animal knows: percepts, memory and the view, as plain data."""
