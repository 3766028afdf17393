"""Converts the live classes to the schema (`store_*`) and back (`load_*`).

Stored records may share lists and dicts with the live game, so encode them before play goes on.
Loading raises an error of any type if the data makes no sense.
"""
