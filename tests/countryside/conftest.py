from functools import cache

import pytest

from game.content.mods import load_content
from game.countryside.generator import generate_region


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def generated(content):
    """Return a function that generates each region once. Copy the tables before changing them."""
    return cache(lambda leg, seed=0: generate_region(content, leg, seed))
