import pytest


@pytest.fixture
def map_text():
    """Return a function that writes an open map from pairs of a kind and `;`-separated fields."""

    def map_text(*creatures, top="", size=(40, 15), rows=None):
        rows = rows or ["." * size[0]] * size[1]
        blocks = [
            "\n".join([f'[[creature]]\nkind = "{kind}"', *fields.split("; ")])
            for kind, fields in creatures
        ]
        return "\n".join([top, "surface = '''", *rows, "'''", *blocks])

    return map_text
