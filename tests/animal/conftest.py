import pytest

from game.content.mods import load_content
from tests.systems.conftest import new_scene, scene

__all__ = ["new_scene", "scene"]


@pytest.fixture
def content():
    return load_content()
