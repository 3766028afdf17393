"""Which commands make sense for a creature, from its data alone."""

from game.basics.senses import HEARING, SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature


def unusable_commands(traits: Creature, content: Content) -> dict[str, str]:
    """Return each command that is of no use to a creature, with the key of the line that says why.

    The commands are the verbs, the long commands, and the screen's `nose` and `ears`.
    """
    eats_plants, digs = (
        "plants" in traits.diet,
        traits.digging + content.profession_of(traits).digging,
    )
    is_prey = any(other.preys_on(traits) for other in content.creature.values())
    fits_below = any(
        ground.mouth and traits.size <= ground.fits_below for ground in content.terrains
    )
    needs = (
        (
            "sniff identify track trail follow nose mark roll chin spray",
            SMELL not in traits.lacks,
            "refused_no_nose",
        ),
        ("listen ears", HEARING not in traits.lacks, "refused_no_ears"),
        ("graze", eats_plants, "errand_no_grazer" if traits.hunts else "refused_cannot"),
    )
    abilities = {
        "eat drink": traits.diet,
        "chin barter prepare": eats_plants,
        "kick": traits.kick,
        "limp squeal jink": is_prey,
        "pluck spray": is_prey and not traits.hunts,
        "thump": traits.thumps,
        "call": traits.voice,
        "bite pounce": traits.bite,
        "cache": traits.caching,
        "dig": digs,
        "burrow block": digs and traits.burrows,
        "enter": fits_below,
        "enter hide leap roll": not traits.flies,
    }
    unusable = {
        verb: "refused_cannot"
        for verbs, able in abilities.items()
        if not able
        for verb in verbs.split()
    }
    return unusable | {
        verb: line for verbs, able, line in needs if not able for verb in verbs.split()
    }
