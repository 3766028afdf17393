"""Sound: which cues a view gives, how each is made, and playing them."""
