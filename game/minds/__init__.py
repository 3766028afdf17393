"""Chooses actions from views, for wild animals, companions and bots."""
