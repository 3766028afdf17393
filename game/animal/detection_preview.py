"""The odds that a hunter hears or smells the leader, from what the party knows.

The hunter is assumed to be typical of its kind, and to keep still. Whatever is unknown is assumed
to be the worst for the leader: unknown ground is open to sound and air, and as noisy as any can be.
"""

from fractions import Fraction
from functools import cached_property

from game.animal.classifying import creature_in
from game.animal.percepts import Percept
from game.animal.view import View
from game.basics.chart import UNKNOWN
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.senses import SMELL
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Odour, Terrain
from game.rules import footsteps, smell
from game.rules.barriers import Barriers
from game.rules.checks import Check
from game.rules.knacks import applies


class DetectionPreview:
    """Estimates, for one view, whether hunters would hear or smell the leader.

    In every method, `place` is the leader's tile and `at` is the hunter's.
    """

    def __init__(self, view: View, content: Content) -> None:
        self._view, self._content, self._me = view, content, view.me

    def ground_at(self, place: Place) -> Terrain:
        """Return the terrain of a tile, or for an unknown tile the noisiest that it could be."""
        terrains, code = self._content.terrains, self._view.chart.code(place)
        if code != UNKNOWN:
            return terrains[code]
        if not self._me.traits.has_knacks:
            return max(terrains, key=lambda kind: kind.noisy)
        # A knack may make the noisiest ground silent.
        silent = self._content.abilities_of(self._me.traits).silent
        return max(terrains, key=lambda kind: (not applies(silent, "walk", kind), kind.noisy))

    def listener(
        self, percept: Percept, hunter: Creature, place: Place, gait: str
    ) -> footsteps.Listener:
        """Return the hunter as a listener to a step on this tile."""
        at = percept.at or percept.origin
        metres, noise = (
            distance(at, place),
            footsteps.step_noise(self._content, self._me.traits, gait),
        )
        way = self._barriers.sound_way(noise, place, at, metres)
        high_wind = self._view.sky.wind_speed == "high" and at.layer == SURFACE
        din, asleep = self._view.sky.din, percept.doing == "sleeping"
        deafness = din.deafness if din and din.turns_left else 0
        return footsteps.Listener(hunter, metres, way, asleep, high_wind, deafness)

    def chance_heard(self, listener: footsteps.Listener, place: Place, gait: str) -> Fraction:
        """Return the chance that the listener hears the leader step onto `place`."""
        me, ground = self._me, self.ground_at(place)
        laden = me.carries is not None
        return footsteps.chance_heard(self._content, me.traits, gait, ground, listener, laden)

    def chance_smelled(
        self, hunter: Creature, at: Place, place: Place, gait: str | None = None
    ) -> Fraction:
        """Return the chance of being smelled, in the worse of the current and the coming wind."""
        if self.is_scentless(place, gait):
            return Fraction(0)
        sky, chances = self._view.sky, [Fraction(0)]
        for wind in {sky.wind_from, sky.coming_wind or sky.wind_from}:
            if found := self.smell_check(hunter, at, place, wind):
                chance = smell.chance_body_smelled(self._content.rules, *found)
                chances.append(Fraction(1) if at.layer == BURROW else chance)
        return max(chances)

    def is_scentless(self, place: Place, gait: str | None) -> bool:
        """Return whether a knack would hide the leader's smell. A gait of None is keeping still."""
        ground = self._content.terrains[self._view.chart.code(place)]
        return applies(self._content.abilities_of(self._me.traits).scentless, gait, ground)

    def smell_check(
        self, hunter: Creature, at: Place, place: Place, wind_from: str | None
    ) -> tuple[Check, int] | None:
        """Return the hunter's check and the metres that the scent travels, or None if it cannot."""
        rules, me = self._content.rules, self._me
        wind_from, odour = wind_from if at.layer == SURFACE else None, smell.body_odour(me.traits)
        metres = self._air_path(odour, place, hunter, at, wind_from)
        others = self._other_odours(place)
        if SMELL in hunter.lacks or metres is None or self._is_masked(place, others):
            return None
        rivals = [
            smell.interference(rules, other)
            for source, other in (*others, *self._body_odours(at))
            if self._air_path(other, source, hunter, at, wind_from) is not None
        ]
        terrains, chart = self._content.terrains, self._view.chart
        rivals += (terrains[chart.code(tile)].fragrance for tile in (place, at))
        bonus, upwind = smell.nose_bonus(rules, hunter), smell.upwindness(wind_from, at, place)
        wet = self._is_wet(place)
        return smell.smell_check(
            rules, bonus, odour, metres, upwind, max(rivals, default=0), wet
        ), metres

    def _is_wet(self, place: Place) -> bool:
        """Return whether the leader would be in water on this tile."""
        ground = self._content.terrains[self._view.chart.code(place)]
        return ground.water and not self._me.traits.flies

    def _other_odours(self, place: Place) -> list[tuple[Place, Odour]]:
        """Return the odours of known items, and the leader's mask unless water washes it off."""
        content, found = self._content, []
        for thing in self._view.remembered:
            item = content.item.get(thing.kind or "") if thing.source == "item" else None
            if item and item.odour and thing.at:
                found.append((thing.at, content.odour[item.odour]))
        if self._me.mask and not (self._is_wet(place) and place != self._me.place):
            found.append((place, content.odour[self._me.mask]))
        return found

    def _body_odours(self, nose: Place) -> list[tuple[Place, Odour]]:
        """Return the interfering odours of unfamiliar animals in sight, except one at `nose`."""
        return [
            (percept.at, smell.body_odour(kind))
            for percept in self._view.percepts
            if percept.at and percept.at != nose and percept.doing and not percept.familiar
            if (kind := creature_in(percept, self._content))
        ]

    def _is_masked(self, place: Place, odours: list[tuple[Place, Odour]]) -> bool:
        """Return whether an overpowering odour is near enough to hide any scent at `place`."""
        reach = self._content.rules.smell.mask_metres
        return any(
            self._barriers.air_path(source, place, distance(source, place), reach) is not None
            for source, odour in odours
            if odour.strength == "overpowering" and distance(source, place) <= reach
        )

    def _air_path(
        self, odour: Odour, source: Place, hunter: Creature, at: Place, wind_from: str | None
    ) -> int | None:
        """Return the metres that an odour travels to the hunter, or None if it is out of range."""
        metres, upwind = distance(source, at), smell.upwindness(wind_from, at, source)
        reach = int(smell.odour_range(self._content.rules, odour, hunter.keen_nose, upwind))
        return self._barriers.air_path(source, at, metres, reach) if metres <= reach else None

    @cached_property
    def _barriers(self) -> Barriers:
        return Barriers(self._view.chart, self._content)
