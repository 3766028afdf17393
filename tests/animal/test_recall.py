import pytest

from game.animal.recall import known_kinds, recall

CERTAIN_SKILL = 1000


@pytest.mark.parametrize("word", ["fox", "hemlock", "snare", "Vixen", "dragon"])
def test_unknown_and_nonexistent_things_both_give_none(scene, content, word):
    scene.player(knows=[])
    scene.fox(40)
    assert recall(scene.start().view, content, word) is None


def test_recall_describes_what_any_of_the_party_knows(scene, content):
    scene.player(knows=["owl"])
    scene.animal("Burr", 1, player=True, knows=["stoat", "hemlock"])
    view = scene.start().view
    assert recall(view, content, "Owl") == f"Owl: {content.creature['owl'].lore}"
    assert recall(view, content, "stoat") == f"Stoat: {content.creature['stoat'].lore}"
    assert recall(view, content, "hemlock").startswith("Hemlock (poisonous)")


def test_recall_describes_a_companion(scene, content):
    scene.player()
    scene.animal("Burr", 1, player=True, sex="male", age=20, profession="digger")
    assert recall(scene.start().view, content, "burr") == "Burr: male, 20 months old, digger."


def test_recall_hides_how_good_a_meal_is_until_it_is_eaten(scene, content):
    scene.player(smell_level=CERTAIN_SKILL)
    scene.item(0, "dandelion")
    played, dandelion = scene.start(), content.item["dandelion"]
    secrets = (dandelion.lore, dandelion.taste, "energy")
    played.act("identify")
    told = recall(played.view, content, "dandelion")
    assert told.startswith("Dandelion (good to eat)")
    assert not any(secret in told for secret in secrets)
    played.act("eat")
    assert all(secret in recall(played.view, content, "dandelion") for secret in secrets)


@pytest.mark.parametrize(("profession", "told"), [("herbalist", True), (None, False)])
def test_only_a_herbalist_recalls_a_herbs_use(scene, content, profession, told):
    scene.player(profession=profession, knows=["yarrow"])
    assert ("wound" in recall(scene.start().view, content, "yarrow")) == told


def test_every_known_kind_can_be_recalled(scene, content):
    scene.player(wit=CERTAIN_SKILL, knows=["fox", "Sorrel", "yarrow"])
    scene.item(3, "snare")
    view = scene.start().view
    kinds = known_kinds(view, content)
    assert {"rabbit", "fox", "yarrow", "clover", "snare"} <= set(kinds)
    assert all(recall(view, content, kind) for kind in kinds)
