import pytest

from game.content.catalogue import ASSETS
from game.content.mods import load_content


def one_sided_looks(items):
    """Return the looks that only safe foods have, or only poisonous ones."""
    verdicts = {}
    for item in items:
        if item.category == "food" and not item.common:
            verdicts.setdefault(item.look, set()).add(bool(item.poison))
    return [look for look, found in verdicts.items() if len(found) == 1]


def test_there_are_thirty_foods_and_twelve_herbs(content):
    plants = [item for item in content.item.values() if not item.meat]
    assert sum(item.category == "food" for item in plants) >= 30
    assert sum(item.category == "herb" and bool(item.cures) for item in plants) >= 12


def test_no_look_tells_whether_a_food_is_safe(content):
    assert one_sided_looks(content.item.values()) == []


@pytest.mark.parametrize("region", load_content().region)
def test_no_look_tells_whether_a_food_is_safe_within_one_region(content, region):
    item_sites = content.region[region].items.values()
    assert one_sided_looks(content.item[kind] for site in item_sites for kind in site.kinds) == []


def test_every_item_and_terrain_has_a_picture(content):
    wanted = [f"items/{item.sprite or name}" for name, item in content.item.items()]
    wanted += [f"terrain/{kind.sprite or name}-1" for name, kind in content.terrain.items()]
    assert [name for name in wanted if not (ASSETS / f"sprites/{name}.svg").is_file()] == []
