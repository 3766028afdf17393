"""The cards and strips that are drawn over the map."""
