"""What each action does to the world.

Each verb has a function that takes the world, the animal and the action, and returns the ticks that
it took. An impossible action raises an error from `refusal.py`.
"""
