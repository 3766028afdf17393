"""Makes the summary of a journey that has ended: its route, each member's fate and its story."""

import datetime

from game.content.field_types import display_name, normalise_name
from game.play.chronicle import Leg, tricks_in
from game.play.journey import JourneyMatch
from game.play.journey_setup import starting_party
from game.play.pursuit_reports import delays_in
from game.play.run_summaries import MemberSummary, RunSummary, Stop, lower_first
from game.play.scoring import score_parts
from game.world.progress import PARTED, STRAYED, Fate
from game.world.travellers import Traveller

CLOSE_LEAD = 25
"""A lead of this many turns or fewer is worth telling."""
MAX_TRICKS, MAX_MEMORIES = 2, 4


def summary_of(match: JourneyMatch) -> RunSummary:
    """Return the summary of a journey that has ended."""
    match.world.enter()
    epilogue, content, won = _Epilogue(match), match.content, match.outcome == "won"
    party = match.world.party_of()
    knacks = dict.fromkeys(match.view().me.traits.knacks)
    return RunSummary(
        ended=datetime.datetime.now().astimezone().replace(microsecond=0),
        seed=match.seed,
        origin=match.choices.origin,
        profession=match.choices.profession,
        difficulty=match.choices.difficulty,
        season=match.choices.season,
        outcome="won" if won else "lost",
        turns=match.turn,
        regions=tuple(content.region[name].name for name in match.visited),
        survivors=tuple(member.name for member in party if won),
        fates=tuple(map(epilogue.dated_fate, match.fates)),
        cause=None if won else match.last_fate_cause,
        plants=tuple(kind for kind, _ in match.view().plants),
        stages=len(match.journey.stages),
        stops=epilogue.stops(),
        members=epilogue.members(),
        knacks=tuple(content.knack[name].name for name in knacks),
        story=epilogue.story(),
        points=score_parts(match, list(epilogue.legs.values())),
    )


class _Epilogue:
    def __init__(self, match: JourneyMatch) -> None:
        self._match, self._content, self._say = match, match.content, match.content.say
        self._won, pursuit = match.outcome == "won", match.world.progress.pursuit
        self._pursuer = match.content.pursuer[pursuit.pursuer] if pursuit else None
        last = Leg(match.turn, None, tricks_in(delays_in(pursuit.pursuer_path) if pursuit else []))
        self.legs = dict(enumerate([*match.legs, last], len(match.visited) - len(match.legs) - 1))
        """By stage. A released save lacks those from before it was loaded."""

    def stops(self) -> tuple[Stop, ...]:
        stops = []
        for stage, region in enumerate(self._match.visited):
            leg = self.legs.get(stage, Leg(0))
            note = "" if leg.lead is None else self._say("stop_lead", turns=leg.lead)
            if stage == len(self._match.visited) - 1:
                note = self._say(f"stop_{self._match.outcome}")
            stops.append(Stop(region=region, note=note))
        return tuple(stops)

    def members(self) -> tuple[MemberSummary, ...]:
        """Return the living, and then the lost from last to first."""
        lost = {fate.name: fate for fate in self._match.fates}
        living = [
            self._member(member.name, member.kind, None)
            for member in self._match.world.party_of()
            if member.name not in lost
        ]
        kinds = {each.name: each.kind for each in self._first_party()}
        dead = [self._member(name, kinds.get(name), fate) for name, fate in reversed(lost.items())]
        return (*living, *dead)

    def story(self) -> tuple[str, ...]:
        """Return a few sentences: how it began, what stood out in order, and how it ended."""
        match, (leader, *others) = self._match, [each.name for each in self._first_party()]
        words = {"leader": leader, "others": _listed(others), "scout": match.journey.scout}
        opening = self._say("epilogue_set_out" if others else "epilogue_set_out_alone", **words)
        moments = [*match.world.story.memories[-MAX_MEMORIES:], *self._pursuit_moments()]
        moments += self._grief_moments()[:1]
        place = self._place_at(match.turn)
        ending = match.view().ending or self._say(f"epilogue_{match.outcome}", place=place)
        return (opening, *(text for _, text in sorted(moments, key=lambda each: each[0])), ending)

    def dated_fate(self, fate: Fate) -> str:
        key = self._fate_key("fate", fate)
        return self._say(key, name=fate.name, cause=display_name(fate.cause), turn=fate.turn)

    def _first_party(self) -> list[Traveller]:
        return starting_party(self._content, self._match.choices, self._match.seed)

    def _member(self, name: str, kind: str | None, fate: Fate | None) -> MemberSummary:
        characters = self._content.character if self._match.journey.characters else {}
        named = (key for key, each in characters.items() if each.name == name)
        key, words = next(named, None), ""
        alive = not fate or fate.cause in (PARTED, STRAYED)
        if key and not alive:
            words = characters[key].epitaph
        elif key and self._won and not fate:
            words = characters[key].future
        text = self._fate_text(fate) if fate else self._say(f"member_{self._match.outcome}")
        return MemberSummary(
            name=name, kind=kind, character=key, alive=alive, fate=text, words=words
        )

    def _fate_text(self, fate: Fate) -> str:
        # An animal with no name of its own goes by its kind, as in "fox 2".
        is_named = fate.killer and fate.killer[0].isupper()
        is_named = is_named and not normalise_name(fate.killer or "").startswith(fate.cause)
        key = "member_killed_by" if is_named else self._fate_key("member", fate)
        # A companion parts on arriving, which is on the turn that the last region was left.
        place = self._place_at(fate.turn + (fate.cause == PARTED))
        return self._say(key, name=fate.killer, cause=display_name(fate.cause), place=place)

    def _fate_key(self, prefix: str, fate: Fate) -> str:
        if fate.cause in self._content.creature:
            return f"{prefix}_killed"
        key = f"{prefix}_{fate.cause}"
        return key if key in self._content.narration else f"{prefix}_died"

    def _place_at(self, turn: int) -> str:
        """Return the region that the party was in on a turn, or the earliest that is on record."""
        stages = (stage for stage, leg in self.legs.items() if turn <= leg.left)
        region = self._match.visited[next(stages, -1)]
        return lower_first(self._content.region[region].name)

    def _grief_moments(self) -> list[tuple[int, str]]:
        """Return the turn and the sentence of each change that a death made in a survivor."""
        died = {fate.name: fate.turn for fate in self._match.fates}
        return [
            (
                died.get(lost, 0),
                self._say("epilogue_grief", name=member.name, lost=lost, change=own.grief.text),
            )
            for member in self._match.world.party_of()
            if (own := self._content.character.get(member.traits.character or "")) and own.grief
            for lost in member.traits.mourns[:1]
        ]

    def _pursuit_moments(self) -> list[tuple[int, str]]:
        """Return the turn and the sentence of the best tricks, and of the narrowest escape."""
        if not self._pursuer:
            return []
        legs, best = self.legs.values(), dict[str, tuple[int, int]]()
        for turns, trick, left in sorted(
            (n, trick, leg.left) for leg in legs for trick, n in leg.tricks
        ):
            best[trick] = (turns, left)
        told = sorted(best.items(), key=lambda entry: -entry[1][0])[:MAX_TRICKS]
        lines = [(left, f"epilogue_{trick}", turns) for trick, (turns, left) in told]
        close = [
            (leg.lead, leg.left) for leg in legs if leg.lead is not None and leg.lead <= CLOSE_LEAD
        ]
        lines += [(left, "epilogue_close", lead) for lead, left in sorted(close)[:1]]
        name = self._pursuer.name
        # Less one, so that they come before the events of the rest that followed.
        return [
            (left - 1, self._say(key, pursuer=name, place=self._place_at(left), turns=turns))
            for left, key, turns in lines
        ]


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))
