"""Decides which dangers stop a long command, and which the player has accepted by giving it."""

from game.animal.classifying import is_alarm
from game.animal.contact_wording import describe_contact, describe_target
from game.animal.contacts import Contact
from game.animal.errands import FLAW_BEHAVIOURS
from game.animal.leaving import is_building
from game.animal.view import Member, View
from game.basics.directions import LONG_NAMES
from game.content.catalogue import Content
from game.play.narration.contacts import is_trailing
from game.play.threats import (
    NEARBY_HUNTER_METRES,
    can_get_at,
    hunters_among_contacts,
    metres_to,
    strike_warning,
)

ALARMING_METRES = 30
"""A hunter that is not seen, and seems farther off than this, is no reason to stop."""
TRAFFIC_METRES = 10
"""Traffic matters only this near. A step on to a road has its own check."""
MIN_APPROACH_METRES = 3
"""A hunter is much nearer when its distance has halved, and has fallen by at least this."""
LEAD_LEVELS = (30, 10)
FIGHTING_BEHAVIOURS = ("fight", "dodge")
CRIES = ("squeal", "scream")
"""The noises that a hurt or held animal makes."""


class DangerWatch:
    """Watches one long command. The hunters that are known when it starts are accepted."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._accepted: dict[int, tuple[str | None, int]] = {}
        """The kind of each accepted hunter, and how far off it may have been, by serial number."""
        self._chases: set[tuple[int, str | None]] = set()
        """Each accepted hunter that was already hunting, with whom it was after."""

    def accept(self, view: View) -> None:
        """Accept every hunter in this view, at its present distance."""
        self._accepted = {
            hunter.serial: (hunter.kind, likely_metres(view, hunter))
            for hunter in hunters_among_contacts(view)
        }
        self._chases = {(each.serial, each.target) for each in view.contacts if each.target}

    def new_danger(self, before: View, view: View) -> str | None:
        """Return a sentence about a danger that is new or has grown worse, or None."""
        return (
            self._harm(before, view)
            or strike_warning(view, self._content)
            or self._hunter(before, view)
            or self._cry(before, view)
            or self._flaw(before, view)
            or self._warning(before, view)
            or self._lead(before, view)
        )

    def _cry(self, before: View, view: View) -> str | None:
        """Return a sentence for a new squeal that may be a friend's, whatever its cause."""
        friends = {member.name for member in view.party if member.alive} - {view.me.name}
        is_anyone_away = any(member.alive and member.turn < view.turn for member in view.party)
        for sound in view.sounds:
            may_be_friend = sound.name in friends or (is_anyone_away and not sound.name)
            if sound.look in CRIES and may_be_friend and sound not in before.sounds:
                way = LONG_NAMES.get(sound.direction or "", "very near")
                return self._content.say("errand_cry", name=sound.name or "Someone", way=way)
        return None

    def _flaw(self, before: View, view: View) -> str | None:
        """Return a sentence for a companion whose flaw has begun to show, if that is a risk."""
        earlier = {member.name: member.behaviour for member in before.party}
        for member in view.party:
            flaw = member.behaviour
            is_new = flaw in FLAW_BEHAVIOURS and earlier.get(member.name) not in FLAW_BEHAVIOURS
            if is_new and member.alive and (flaw == "false_alarm" or self._hunters(view)):
                doing = self._content.narration[f"companion_{flaw}"].rstrip("!")
                return self._content.say("errand_flaw", name=member.name, doing=doing)
        return None

    def _lead(self, before: View, view: View) -> str | None:
        """Return a sentence if the estimated lead on the pursuer has fallen past a level."""
        old, new = before.pursuit, view.pursuit
        if not (old and new) or is_building(view):
            return None
        if any(new.estimate <= level < old.estimate for level in LEAD_LEVELS):
            return self._content.say("errand_lead", name=new.name, turns=new.estimate)
        return None

    def _hunters(self, view: View) -> list[Contact]:
        """Return the hunters that matter to this command."""
        return [
            hunter
            for hunter in hunters_among_contacts(view)
            if hunter.seen or not hunter.at or metres_to(view, hunter) <= ALARMING_METRES
            if self._content.creature[hunter.kind or ""].preys_on(view.me.traits)
            or self._may_run_over(hunter, view)
        ]

    def _may_run_over(self, threat: Contact, view: View) -> bool:
        """Return whether traffic is near, unless it keeps to a road that the leader is not on."""
        keeps_to_road = "drive" in dict(self._content.creature[threat.kind or ""].behaviours)
        if keeps_to_road and not self._content.terrains[view.chart.code(view.me.place)].road:
            return False
        return threat.at is not None and metres_to(view, threat) <= TRAFFIC_METRES

    def _harm(self, before: View, view: View) -> str | None:
        """Return a sentence if the leader is held, or a member is newly hurt, held or dead."""
        say, earlier = self._content.say, {member.name: member for member in before.party}
        for member in view.party:
            old = earlier.get(member.name, member)
            if old.alive and not member.alive:
                return say("errand_member_lost", name=member.name)
            if member.condition.held and member.name == view.me.name:
                return say("errand_held")
            if member.alive and member.condition.held and not old.condition.held:
                return say("errand_member_held", name=member.name)
            if member.alive and member.name != view.me.name and _is_newly_hurt(old, member):
                return say("errand_member_hurt", name=member.name)
        return say("stopped_hurt") if _is_newly_hurt(before.me, view.me) else None

    def _hunter(self, before: View, view: View) -> str | None:
        """Return a sentence about the nearest hunter that is new or has grown more dangerous."""
        earlier = {contact.serial: contact for contact in before.contacts}
        for hunter in self._hunters(view):
            if line := self._change_in(hunter, earlier.get(hunter.serial), before, view):
                name = describe_target(hunter, view) or hunter.target
                return self._content.say(line, hunter=describe_contact(hunter), name=name)
        return None

    def _change_in(
        self, hunter: Contact, old: Contact | None, before: View, view: View
    ) -> str | None:
        """Return the key of the line that tells how a hunter has grown more dangerous, or None."""
        if hunter.stance == "striking" and hunter.target:
            return "errand_hunter_striking"
        was_hunting = old and old.target and old.stance in ("hunting", "striking")
        is_accepted = was_hunting or (hunter.serial, hunter.target) in self._chases
        if hunter.stance == "hunting" and hunter.target and not is_accepted:
            return "errand_hunter_tracking" if is_trailing(hunter) else "errand_hunter_hunting"
        accepted_metres = self._accepted_metres(hunter, view)
        if accepted_metres is None:
            return "errand_hunter"
        metres = likely_metres(view, hunter)
        if hunter.doing == "sleeping" or hunter.stance == "leaving":
            return None
        # A smell or a faint sound does not tell what it is doing.
        if old and old.doing == "sleeping" and hunter.doing and metres <= NEARBY_HUNTER_METRES:
            return "errand_hunter_awake"
        if self._is_being_passed(hunter, view):
            return None
        is_much_nearer = metres <= min(
            accepted_metres // 2, accepted_metres - MIN_APPROACH_METRES, NEARBY_HUNTER_METRES
        )
        if is_much_nearer:
            return "errand_hunter_nearer"
        was_in_reach = old and before.me.place in old.reach
        is_closer = metres < accepted_metres and hunter.stance != "unaware"
        newly_in_reach = view.me.place in hunter.reach and not was_in_reach and is_closer
        return "errand_hunter_in_reach" if newly_in_reach else None

    def _is_being_passed(self, hunter: Contact, view: View) -> bool:
        """Return whether the command itself sees to it that the leader keeps clear of a hunter."""
        return False

    def _accepted_metres(self, hunter: Contact, view: View) -> int | None:
        """Return the distance at which a hunter was accepted, or None if it is new.

        A new contact is taken for an accepted one of its kind that has since been forgotten.
        """
        if hunter.serial not in self._accepted:
            known = {contact.serial for contact in view.contacts}
            for serial, (kind, _) in self._accepted.items():
                if kind == hunter.kind and serial not in known:
                    self._accepted[hunter.serial] = self._accepted.pop(serial)
                    break
            else:
                return None
        return self._accepted[hunter.serial][1]

    def _warning(self, before: View, view: View) -> str | None:
        """Return a sentence for an alarm, such as a thump, unless its cause is known already."""
        is_explained = any(
            hunter.at and metres_to(view, hunter) <= ALARMING_METRES
            for hunter in hunters_among_contacts(view)
        )
        if is_explained or any(sound.fact("means") == "danger" for sound in before.sounds):
            return None
        warned = any(
            is_alarm(sound, view.me.traits) and (sound.distance or 0) <= ALARMING_METRES
            for sound in view.sounds
        )
        return self._content.say("errand_warning") if warned else None


class WaitingWatch(DangerWatch):
    """The watch of a leader that stays put, and so also minds a companion in trouble."""

    minds_lost_touch = True

    def new_danger(self, before: View, view: View) -> str | None:
        return super().new_danger(before, view) or self._friend_driven_off(before, view)

    def _friend_driven_off(self, before: View, view: View) -> str | None:
        earlier = {member.name: member for member in before.party}
        for member in view.party:
            old = earlier.get(member.name, member)
            if not member.alive or member.name == view.me.name:
                continue
            if member.behaviour in FIGHTING_BEHAVIOURS and old.behaviour not in FIGHTING_BEHAVIOURS:
                return self._content.say("errand_member_attacked", name=member.name)
            is_gone = old.turn == before.turn and member.turn < view.turn
            # The hunter need not be able to get at the leader, to be a danger to the companion.
            is_missed = is_gone and self.minds_lost_touch and member.order == "follow"
            if is_missed and DangerWatch._hunters(self, view):
                return self._content.say("errand_member_gone", name=member.name)
        return None


class ShelteredWatch(WaitingWatch):
    """The watch of an animal that lies low. It ignores warnings, and hunters that are no risk."""

    def _hunters(self, view: View) -> list[Contact]:
        return [
            hunter for hunter in super()._hunters(view) if can_get_at(view, self._content, hunter)
        ]

    def _warning(self, before: View, view: View) -> str | None:
        return None


class DiggingWatch(ShelteredWatch):
    """Followers keep dropping out of touch in a new tunnel, so that is no news."""

    minds_lost_touch = False


def likely_metres(view: View, hunter: Contact) -> int:
    """Return a hunter's distance. Doubt counts as distance, so a bad guess is no approach."""
    return metres_to(view, hunter) + hunter.doubt // 2 if hunter.at else ALARMING_METRES


def _is_newly_hurt(old: Member, member: Member) -> bool:
    # A wound or poison that it already had goes on costing health, and is accepted.
    was_ailing = old.condition.bleeding or old.condition.poisoned
    return old.condition.health - member.condition.health > (1 if was_ailing else 0)
