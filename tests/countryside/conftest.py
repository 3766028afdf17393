import pytest

from game.content.mods import load_content
from game.countryside.generator import generate_region


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def generated(content):
    """Return a function that generates each region once. Copy the tables before changing them."""
    made = {}

    def generate(request, seed=0):
        # A request holds its season's tables, so it cannot be a key itself.
        if (key := repr((request, seed))) not in made:
            made[key] = generate_region(content, request, seed)
        return made[key]

    return generate
