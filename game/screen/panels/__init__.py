"""The cards and strips that lie over the picture."""
