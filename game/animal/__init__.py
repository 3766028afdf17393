"""What one animal knows (percepts, memory and the view), and what can be worked out from that."""
