import pytest


@pytest.fixture
def field():
    """Makes the text of an open map, from pairs of a kind and its other fields."""

    def field(*creatures, top="", size=(40, 15), rows=None):
        rows = rows or ["." * size[0]] * size[1]
        blocks = [
            "\n".join([f'[[creature]]\nkind = "{kind}"', *fields.split("; ")])
            for kind, fields in creatures
        ]
        return "\n".join([top, "surface = '''", *rows, "'''", *blocks])

    return field
