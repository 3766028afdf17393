"""The single actions that seem possible to the leader, from its view alone."""

from collections.abc import Callable, Iterable
from functools import cached_property

from game.animal.classifying import creature_in
from game.animal.errands import best_suited, errand_refusal, is_errand
from game.animal.knack_uses import ready_uses
from game.animal.leaving import is_on_way_out
from game.animal.percepts import Percept
from game.animal.preconditions import PRECONDITIONS, can_reach
from game.animal.view import Member, View
from game.basics.actions import MESSAGES, ORDERS, VERBS_WHILE_HELD, Action
from game.basics.chart import UNKNOWN
from game.basics.directions import DIRECTIONS
from game.basics.grid import BURROW, SURFACE, Place, distance
from game.basics.senses import HEARING, SIGHT, SMELL
from game.content.catalogue import Content
from game.content.kinds import Terrain
from game.rules.knacks import concealment_on
from game.rules.leaping import leap_stamina
from game.rules.movement import can_enter, can_step, is_burrower_below, is_snagged, running_tires
from game.rules.plants import eats

Arguments = Iterable[str]
"""What may follow a verb. An empty string stands for the verb alone."""

MARKS = (
    "",
    *(message for message in MESSAGES if message != "this way"),
    *(f"this way {way}" for way in DIRECTIONS),
)
"""The arguments of `mark` that are listed. Other messages can point too."""


def possible_actions(
    view: View, content: Content, improvements: Iterable[str] = (), verbs: Iterable[str] = ()
) -> list[str]:
    """Return the words of each action that the view gives no reason to think impossible.

    `improvements` are the traits that a point can be spent on. `verbs` limits the list.
    """
    if view.outcome:
        return []
    near, is_held = _Surroundings(view, content, improvements), view.me.condition.held
    return [
        f"{verb} {words}" if words else verb
        for verb in verbs or _ARGUMENTS
        if not is_held or verb in VERBS_WHILE_HELD
        for words in _ARGUMENTS[verb](near)
    ]


def _alone_if(condition: object) -> Arguments:
    return ("",) if condition else ()


class _Surroundings:
    """What the viewer knows of the tiles round it, and the arguments that this allows each verb."""

    def __init__(self, view: View, content: Content, improvements: Iterable[str]) -> None:
        self.view, self.content, self.improvements = view, content, improvements
        self.me, self.here, self.traits = view.me, view.me.place, view.me.traits
        self.rules, self.ground = content.rules, self.ground_at(self.here)
        self.beside = {way: self.here.step(way) for way in DIRECTIONS}
        self.has_nose = SMELL not in self.traits.lacks
        self.profession = content.profession_of(self.traits)

    def ground_at(self, place: Place) -> Terrain:
        return self.content.terrains[self.view.chart.code(place)]

    @cached_property
    def close_view(self) -> View:
        """The view without what is beyond a leap, which is much quicker to search."""
        (x, y, _), most = self.here, self.rules.chase.leap_metres + 1

        def close(percepts: tuple[Percept, ...]) -> tuple[Percept, ...]:
            return tuple(
                percept
                for percept in percepts
                if (at := percept.at) and abs(at[0] - x) <= most and abs(at[1] - y) <= most
            )

        view = self.view
        return view._replace(percepts=close(view.percepts), remembered=close(view.remembered))

    @cached_property
    def in_reach(self) -> dict[str, Place]:
        """The tiles that it can touch, by direction, with its own first."""
        return {
            way: place
            for way, place in {"": self.here, **self.beside}.items()
            if self.view.chart.holds(place) and can_reach(self.view, self.content, place)
        }

    @cached_property
    def companions(self) -> list[Member]:
        return [each for each in self.view.party if each.alive and each.name != self.me.name]

    @cached_property
    def occupied(self) -> set[Place | None]:
        """The tiles of the animals that it could neither pass nor change places with."""
        underfoot, traits = self.rules.chase.underfoot, self.traits
        if traits.flies or traits.crushes or traits.size <= underfoot:
            return set()
        return {each.place for each in self.companions if each.condition.held} | {
            percept.at
            for percept in self.view.percepts
            if percept.source == "body" and not percept.familiar
            if (kind := creature_in(percept, self.content))
            if not kind.flies and kind.size > underfoot
        }

    @cached_property
    def steps(self) -> list[str]:
        return [way for way, place in self.beside.items() if self._is_open(place)]

    def _is_open(self, place: Place) -> bool:
        fits = can_step(self.content, self.view.chart, self.traits, self.here, place)
        return fits and place not in self.occupied

    def can_afford(self, stamina: int) -> bool:
        tires = running_tires(self.content, self.traits, self.here.layer)
        return not tires or stamina <= self.me.condition.stamina

    def allowed(self, verb: str, ways: Iterable[str] = ()) -> Arguments:
        """Return the ways, by default of those in reach, in which a verb meets its precondition."""
        refusal, view = PRECONDITIONS[verb], self.close_view
        return [
            way
            for way in ways or self.in_reach
            if not refusal(view, self.content, Action(verb, way or None))
        ]

    def leap(self) -> Arguments:
        effort = 0 if self.me.leapt else leap_stamina(self.rules, self.me.carries is not None)
        is_able = self.can_afford(effort) and not is_snagged(self.ground, self.traits)
        return self.allowed("leap", DIRECTIONS) if is_able else ()

    def enter(self) -> Arguments:
        other_end = self.here.flipped()
        fits = self.ground.mouth and can_enter(self.ground, other_end.layer, self.traits)
        return _alone_if((fits and self._is_open(other_end)) or is_on_way_out(self.view))

    def examine(self) -> Arguments:
        is_blind = self.here.layer == BURROW or SIGHT in self.traits.lacks
        return (
            self.in_reach if is_burrower_below(self.traits, self.here.layer) or not is_blind else ()
        )

    def hide(self) -> Arguments:
        has_cover = concealment_on(self.content, self.traits, self.ground) is not None
        return _alone_if(self.me.doing == "hidden" or (has_cover and not self.traits.flies))

    def track(self) -> Arguments:
        view, reach = self.view, self.rules.trail.find_metres
        if view.track:
            return ("", *DIRECTIONS) if view.track.ahead else ()
        is_taken = any(each.doing == "tracking" for each in self._in_earshot())
        is_found = any(
            percept.sense == SIGHT or distance(percept.at, self.here) <= reach
            for percept in view.percepts
            if percept.source == "trail" and percept.by == self.me.name
            if percept.at and percept.at.layer == self.here.layer
        )
        is_able = self.has_nose and not (view.lost_trail or is_taken)
        return ("", *DIRECTIONS) if is_found and is_able else ()

    def _ways_to(self, wanted: Callable[[Percept], object], *sources: str) -> list[str]:
        """Return the directions of the tiles in reach on which a wanted thing is known to lie."""
        known = (*self.close_view.percepts, *self.close_view.remembered)
        places = {each.at for each in known if each.source in sources and wanted(each)}
        return [way for way, place in self.in_reach.items() if place in places]

    def identify(self) -> Arguments:
        view, retry = self.view, self.rules.food.retry_minutes * 60 // self.rules.time.turn_seconds
        baffling = [
            dict(line.words)["look"]
            for line in view.happenings
            if line.key == "plant_unknown" and line.by == self.me.name
            if view.turn - line.turn < retry
        ]

        def is_worth_it(percept: Percept) -> bool:
            if percept.source in ("mark", "spoor"):
                return True
            item = self.content.item.get(percept.kind or "")
            return item.category != "object" if item else percept.look not in baffling

        return (
            self._ways_to(is_worth_it, "item", "secret", "mark", "spoor") if self.has_nose else ()
        )

    def _is_food(self, kind: str | None) -> bool:
        """Return whether it eats a kind of item. One that it does not know is a plant."""
        item = self.content.item.get(kind or "")
        return eats(self.traits, item) if item else "plants" in self.traits.diet

    def eat(self) -> Arguments:
        ways = self._ways_to(lambda percept: self._is_food(percept.kind), "item", "secret")
        return [
            way
            for way, place in self.in_reach.items()
            if way in ways
            or ((grass := self.ground_at(place).food) and self._is_food(grass))
            or (not way and self.me.carries and self._is_food(self.me.carries))
        ]

    def drink(self) -> Arguments:
        ways = [way for way, place in self.in_reach.items() if self.ground_at(place).water]
        return ["", *filter(None, ways)] if ways else ()

    def take(self) -> Arguments:
        def is_portable(percept: Percept) -> bool:
            item = self.content.item.get(percept.kind or "")
            return not item or item.is_portable

        return () if self.me.carries else self._ways_to(is_portable, "item", "secret")

    def cache(self) -> Arguments:
        ground = self.ground
        is_soft = (ground.hardness or self.here.layer) and not (ground.water or ground.mouth)
        return _alone_if(self.traits.caching and self.me.carries and is_soft)

    def prepare(self) -> Arguments:
        load = self.content.item.get(self.me.carries or "")
        return _alone_if(self.profession.knows_herbs and load and load.cures)

    def invite(self) -> Arguments:
        has_room = len(self.companions) + 1 < self.rules.society.party_most
        wants_mate = self.view.goal and self.view.goal.stage == "mate"
        return self.allowed("invite") if has_room or wants_mate else ()

    def kick(self) -> Arguments:
        if not self.traits.kick:
            return ()
        return ("",) if self.me.condition.held else self.allowed("kick")

    def attack(self) -> Arguments:
        ways = self.allowed("bite") if self.traits.bite else ()
        swoops = self.traits.flies
        return [way for way in ways if not (swoops and self.ground_at(self.in_reach[way]).roof)]

    def shoot(self) -> Arguments:
        gun = self.traits.gun
        return [
            f"{contact.at.x} {contact.at.y}"
            for contact in self.view.contacts
            if gun and contact.seen and contact.at and distance(self.here, contact.at) <= gun.range
        ]

    @property
    def digs(self) -> bool:
        return self.traits.digging + self.profession.digging > 0

    def can_dig(self, place: Place, sinks: bool) -> bool:
        """Return whether a tile seems fit to dig. `sinks` asks for a new hole, if there is none."""
        sinks = sinks and not self.ground_at(place).mouth
        dug = place._replace(layer=SURFACE) if sinks else place
        if not (self.digs and self.view.chart.holds(place)):
            return False
        ground = self.ground_at(dug)
        is_tight = ground.solid or self.traits.size > min(ground.fits, ground.fits_below)
        return self.view.chart.code(dug) == UNKNOWN or bool(ground.hardness and (sinks or is_tight))

    def dig(self) -> Arguments:
        sinks = self.here.layer == SURFACE
        return [way for way, place in self.beside.items() if self.can_dig(place, sinks)]

    def block(self) -> Arguments:
        if not (self.digs and self.here.layer == BURROW):
            return ()
        taken = self.occupied | {each.place for each in self.companions}
        return [
            way
            for way, place in self.in_reach.items()
            if way and self.ground_at(place).blocked and place not in taken
        ]

    def use(self) -> Arguments:
        return [
            f"{name} {way}".strip()
            for name, use in ready_uses(self.view, self.content).items()
            for way in (DIRECTIONS if use.range else ("",))
        ]

    def _in_earshot(self) -> list[Member]:
        metres = self.rules.metres(self.rules.knowledge.companions)
        return [
            each
            for each in self.companions
            if each.turn >= self.view.turn - self.view.mid_turn
            if distance(each.place, self.here)
            <= (metres if each.place.layer == self.here.layer else self.rules.bands.nearby)
        ]

    def order(self) -> Arguments:
        view, content, hearers = self.view, self.content, self._in_earshot()
        return [
            order
            for order in (ORDERS if hearers else ())
            if not is_errand(order, None)
            or not errand_refusal(view, content, best_suited(hearers, order, content), order, None)
        ]

    def switch(self) -> Arguments:
        return ["", *(each.name for each in self.companions)] if self.companions else ()

    def choose(self) -> Arguments:
        return [option.name for option in self.view.choice.options] if self.view.choice else ()


_ARGUMENTS: dict[str, Callable[[_Surroundings], Arguments]] = {
    "wait": lambda near: ("",),
    "move": lambda near: near.steps,
    "creep": lambda near: near.steps,
    "run": lambda near: near.steps if near.can_afford(1) else (),
    "jink": lambda near: near.steps if near.can_afford(near.rules.chase.jink_stamina) else (),
    "hobble": lambda near: near.steps if near.traits.lame_health else (),
    "leap": _Surroundings.leap,
    "face": lambda near: DIRECTIONS,
    "enter": _Surroundings.enter,
    "rest": lambda near: _alone_if(not near.me.condition.restless),
    "listen": lambda near: _alone_if(HEARING not in near.traits.lacks),
    "sniff": lambda near: _alone_if(near.has_nose),
    "examine": _Surroundings.examine,
    "search": lambda near: ("",),
    "track": _Surroundings.track,
    "identify": _Surroundings.identify,
    "eat": _Surroundings.eat,
    "drink": _Surroundings.drink,
    "take": _Surroundings.take,
    "drop": lambda near: _alone_if(near.me.carries),
    "cache": _Surroundings.cache,
    "prepare": _Surroundings.prepare,
    "barter": lambda near: near.allowed("barter") if near.me.carries else (),
    "mark": lambda near: () if near.ground.water else MARKS,
    "spray": lambda near: _alone_if(
        not near.ground.water and near.me.condition.thirst < near.rules.needs.pressing
    ),
    "pluck": lambda near: _alone_if(
        not near.ground.water and near.me.condition.health > near.rules.decoy.fur_health
    ),
    "chin": lambda near: near.allowed("chin"),
    "hide": _Surroundings.hide,
    "roll": lambda near: () if near.ground.water else near.allowed("roll", ("",)),
    "dig": _Surroundings.dig,
    "burrow": lambda near: _alone_if(near.can_dig(near.here, sinks=True)),
    "block": _Surroundings.block,
    "thump": lambda near: _alone_if(near.traits.thumps),
    "call": lambda near: _alone_if(near.traits.voice),
    "bite": _Surroundings.attack,
    "pounce": _Surroundings.attack,
    "kick": _Surroundings.kick,
    "shoot": _Surroundings.shoot,
    "aim": _Surroundings.shoot,
    "limp": lambda near: _alone_if(near.me.condition.held),
    "squeal": lambda near: _alone_if(near.me.condition.held),
    "use": _Surroundings.use,
    "improve": lambda near: near.improvements if near.me.points else (),
    "choose": _Surroundings.choose,
    "invite": _Surroundings.invite,
    "order": _Surroundings.order,
    "switch": _Surroundings.switch,
}

LISTED_VERBS = tuple(_ARGUMENTS)
"""Every verb but `note`, `recall` and `trail`, which take any text."""
