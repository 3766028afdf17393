"""What each action does to the world. An impossible one raises an error from `refusal.py`."""
