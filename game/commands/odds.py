"""Print the chance that one kind of creature hears or smells another, by distance and wind."""

import argparse
from fractions import Fraction
from typing import NamedTuple, TypeVar

from game.basics.senses import SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.field_types import display_name, normalise_name
from game.content.kinds import Terrain
from game.content.mods import load_content
from game.content.problems import unknown_message
from game.content.source import InputError
from game.rules import smell
from game.rules.footsteps import Listener, chance_heard

Kind = TypeVar("Kind")
DISTANCES_METRES = (1, 2, 3, 5, 10, 15, 20, 30, 40, 60, 100)
GAITS = {"running": "run", "walking": "walk", "creeping": "creep"}
# Where the smelled creature lies from the nose, as `smell.upwindness` gives it.
UPWINDNESS = {"upwind": 1.0, "across": 0.0, "downwind": -1.0, "calm": None}


class Encounter(NamedTuple):
    """`who` keeps still and may notice `about`, on open ground with no other sound or smell."""

    content: Content
    who: Creature
    about: Creature
    ground: Terrain
    high_wind: bool = False

    def chance_to_hear(self, gait: str, metres: int) -> Fraction:
        """Return the chance of hearing one turn of the other's steps."""
        listener = Listener(self.who, metres, high_wind=self.high_wind)
        return chance_heard(self.content, self.about, gait, self.ground, listener)

    def chance_to_smell(self, upwind: float | None, metres: int) -> Fraction:
        """Return the chance of smelling the other's body. `upwind` is None in calm air."""
        rules, odour = self.content.rules, smell.body_odour(self.about)
        reach = smell.odour_range(rules, odour, self.who.keen_nose, upwind)
        if SMELL in self.who.lacks or metres > reach:
            return Fraction(0)
        bonus, wet = smell.nose_bonus(rules, self.who), self.ground.water and not self.about.flies
        check = smell.smell_check(rules, bonus, odour, metres, upwind, 0, wet)
        return smell.chance_body_smelled(rules, check, metres)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("who", type=normalise_name, help="the kind that listens and smells")
    parser.add_argument("about", type=normalise_name, help="the kind that it may notice")
    parser.add_argument(
        "--ground", type=normalise_name, default="grass", help="under the second; default: grass"
    )
    parser.add_argument("--high-wind", action="store_true", help="which is background noise")


def run(options: argparse.Namespace) -> int:
    # Imported late, to keep it out of every other command's start.
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    content = load_content(options.mod)
    who, about = (
        _look_up("creature", name, content.creature) for name in (options.who, options.about)
    )
    ground = _look_up("terrain", options.ground, content.terrain)
    encounter = Encounter(content, who, about, ground, options.high_wind)
    headings = [*(f"hears\n{gait}" for gait in GAITS), *(f"smells\n{side}" for side in UPWINDNESS)]
    columns = (Column(heading, justify="right") for heading in ("metres", *headings))
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for metres in DISTANCES_METRES:
        chances = [encounter.chance_to_hear(gait, metres) for gait in GAITS.values()]
        chances += [encounter.chance_to_smell(upwind, metres) for upwind in UPWINDNESS.values()]
        table.add_row(
            str(metres), *(f"{float(chance):.0%}" if chance else "-" for chance in chances)
        )
    first, second = display_name(options.who), display_name(options.about)
    print(f"The chance that the {first} notices the {second}, on {display_name(options.ground)}:\n")
    Console(highlight=False).print(table)
    print("\nHearing is rolled for each turn of steps, and smell once for each meeting.")
    print(f"Upwind means that the wind blows from the {second} to the {first}.")
    return 0


def _look_up(what: str, name: str, kinds: dict[str, Kind]) -> Kind:
    """Return the kind with this name, or raise `InputError` with suggestions."""
    if name not in kinds:
        raise InputError(unknown_message(what, name, kinds))
    return kinds[name]
