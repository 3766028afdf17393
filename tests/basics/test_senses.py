"""Everything that a sense's declaration names, but cannot import, exists."""

from pathlib import Path
from pkgutil import resolve_name

import pytest

from game.basics.senses import CHANNELS, SENSE_SYSTEMS, SENSES
from game.content.creatures import Creature
from game.content.mods import load_content
from game.screen.drawing import palette
from game.systems.order import SYSTEMS

ICONS = Path(__file__).parents[2] / "assets/sprites/icons"
each_sense = pytest.mark.parametrize("sense", SENSES.values(), ids=SENSES)


@each_sense
def test_its_icon_and_colour_exist(sense):
    assert (ICONS / f"{sense.icon}.svg").is_file()
    assert len(getattr(palette, sense.colour)) == 3


@each_sense
def test_it_has_its_lines_of_narration(sense):
    prefixes = ["", "friend_"] if sense.systems else []
    prefixes += ["hunt_", "hunt_verdict_"] if sense.clue_rank is not None else []
    assert {prefix + sense.name for prefix in prefixes} <= set(load_content().narration)


@each_sense
def test_a_creature_may_lack_it_or_hunt_by_it(sense):
    creature = Creature(lacks=[sense.name.upper()], hunts_by=[sense.name])
    assert creature.lacks == creature.hunts_by == (sense.name,)


def test_each_system_runs_once_and_sight_runs_first():
    systems = [resolve_name(name) for name in SENSE_SYSTEMS]
    assert [system for system in SYSTEMS if system in systems] == systems
    assert len(set(systems)) == len(systems)
    assert SENSE_SYSTEMS[0] in SENSES["sight"].systems


def test_no_two_channels_share_a_name():
    assert len(set(CHANNELS)) == len(CHANNELS)
