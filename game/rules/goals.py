"""The conditions that a goal or a way out sets."""


def is_fed_enough(hunger: int, hunger_limit: int) -> bool:
    """Return whether an animal may finish a goal or leave a region. The limit itself passes."""
    return hunger <= hunger_limit
