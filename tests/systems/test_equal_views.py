"""Two worlds with equal views give the same free refusals, and show the same terms."""

import random
from collections import Counter

import pytest

from game.basics.actions import ORDERS, USAGE
from game.basics.directions import DIRECTIONS, OFFSETS

SURE = 1000
HERE, FAR = (2, 2), (40, 2)
LAYERS = ("surface", "burrow")
ARGUMENTS = {
    "": [""],
    "DIR": ["{way}"],
    "[DIR]": ["", "{way}"],
    "[MESSAGE [DIR]]": ["", "danger"],
    "KNACK [DIR]": ["thrown_thump {way}"],
    "ORDER [NAME] [at X Y]": [*ORDERS[:2], "stay Far", "dig Far at {x} {y}"],
    "[TEXT]": ["", "Far"],
    "TEXT": ["fox", "rabbit", "wit"],
    "X Y": ["{x} {y}"],
}
ACTIONS = [f"{verb} {words}".strip() for verb in USAGE for words in ARGUMENTS[USAGE[verb]]]


def common_part(scene, dice):
    """Draw what both worlds share: a leader with some senses, and a companion out of reach."""
    layer = dice.choice(LAYERS)
    for x in range(5):
        for y in range(5):
            scene.lay(dice.choice('.."""&#~'), (x, y))
            scene.lay(dice.choice("..#"), (x, y), layer="burrow")
    own = dice.choice('."O')
    scene.lay(own, HERE)
    scene.lay("O" if own == "O" else ".", HERE, layer="burrow")
    scene.lay("#", *((20, y) for y in range(5)))
    lacks = [sense for sense in ("sight", "smell", "touch") if dice.random() < 0.4]
    scene.player(
        HERE, layer=layer, lacks=lacks, facing="n", view_angle=dice.choice([360, 120]), bite=1,
        smelling=dice.choice([0, SURE]), carries=dice.choice([None, "clover"]),
        profession=dice.choice([None, "trader"]),
    )  # fmt: skip
    return layer, scene.animal("Far", FAR, player=True, wit=5, smelling=SURE, smell_level=20)


def vary(scene, dice, layer, far, beside):
    """Make one change, which the leader may or may not perceive."""
    other_end = (HERE, LAYERS[layer == "surface"])
    at, where = dice.choice([(beside, layer), (beside, layer), other_end])
    match dice.choice(["ground", "animal", "item", "companion"]):
        case "ground":
            scene.lay(dice.choice('#~^."' if where == "surface" else "#."), at, layer=where)
        case "animal":
            scene.lay("&" if where == "surface" else ".", at, layer=where)
            kind, hidden = dice.choice(["rabbit", "stoat"]), where == "surface"
            scene.animal("Other", at, kind, layer=where, hidden=hidden, odour_risk=SURE)
        case "item":
            kind = dice.choice(["muck_heap", "clover", "ling"])
            scene.item(at, kind, layer=where, perfectly_hidden=dice.random() < 0.5)
        case "companion":
            scene.fox((FAR[0] + 1, FAR[1]), agility=SURE, bite=SURE, script=["bite w"])
            far["health"] = 1


def start(new_scene, seed, variant, beside):
    """Return a game two turns in, or None if the variant put something inside a wall."""
    scene = new_scene()
    layer, far = common_part(scene, random.Random(seed))
    vary(scene, random.Random(f"{seed} {variant}"), layer, far, beside)
    try:
        played = scene.start()
    except ValueError:
        return None
    played.act("wait", "wait")
    return played


def free_refusal(played, words):
    turn = played.game.turn
    refusals = played.act(words).of("refused", who="Teasel").each("why")
    assert not refusals or played.game.turn == turn
    return refusals


def terms(view):
    return [
        (attempt.rule, attempt.about, attempt.bonus, attempt.difficulty, attempt.veiled)
        for attempt in view.attempts
    ]


def compare(first, second, actions, compared):
    """Give both games the same actions for as long as their views stay equal."""
    for words in actions:
        refusals = [free_refusal(played, words) for played in (first, second)]
        assert refusals[0] == refusals[1], words
        assert first.game.turn == second.game.turn or not refusals[0], words
        compared[words.split()[0]] += 1
        if first.view._replace(attempts=()) != second.view._replace(attempts=()):
            return
        assert terms(first.view) == terms(second.view), words


@pytest.mark.parametrize("batch", range(3))
def test_equal_views_give_the_same_free_refusals_and_terms(new_scene, batch):
    compared = Counter()
    # Steps and long tasks go last, since they leave the place where the worlds differ.
    last = ("move", "creep", "run", "jink", "enter", "search", "dig", "burrow", "block", "switch")
    last += ("leap",)
    for seed in range(batch * 40, batch * 40 + 40):
        way = DIRECTIONS[seed % 8]
        x, y = HERE[0] + OFFSETS[way][0], HERE[1] + OFFSETS[way][1]
        first, second = (start(new_scene, seed, variant, (x, y)) for variant in "ab")
        if first and second and first.view == second.view:
            actions = [words.format(way=way, x=x, y=y) for words in ACTIONS]
            random.Random(seed).shuffle(actions)
            actions.sort(key=lambda words: words.split()[0] in last)
            compare(first, second, actions, compared)
    assert set(compared) == set(USAGE)
