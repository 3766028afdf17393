"""The arithmetic of the rules, and lines of sight, sound and air over any chart."""
