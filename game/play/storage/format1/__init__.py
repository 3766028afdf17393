"""Migrates format 1 to format 2, as plain data.

Format 1 was the first release's own classes: dataclasses by field name, and the rest by position.
Those names and orders are written out here, and never change.
"""
