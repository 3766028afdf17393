"""The picture of the countryside, as far as the party knows it."""
