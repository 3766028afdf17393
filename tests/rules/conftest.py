import pytest

from game.content.mods import load_content


@pytest.fixture(scope="session")
def content():
    return load_content()


@pytest.fixture(scope="session")
def rules(content):
    return content.rules


@pytest.fixture(scope="session")
def wins():
    """Return a function that lists a check's winning faces, and asserts that `chance` agrees."""

    def wins(check, margin=1):
        faces = [face for face in range(1, check.die + 1) if check.margin(face) >= margin]
        assert check.chance(margin) * check.die == len(faces)
        return faces

    return wins
