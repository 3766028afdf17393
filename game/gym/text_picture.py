"""Draws a view as lines of text, for the `ansi` render mode."""

from game.animal.view import View
from game.basics.grid import BURROW, Place
from game.content.catalogue import Content
from game.content.creatures import Creature
from game.content.kinds import Terrain
from game.gym.observations import goal_places, role_of_contact
from game.rules.movement import can_enter

_ANIMAL_SIGNS = {"threat": "!", "prey": "p", "other": "a"}
_TAKEN_SIGNS = (*_ANIMAL_SIGNS.values(), "*", ">", "r", "@", " ")


def text_picture(view: View, content: Content, radius: int) -> str:
    """Return the square round the leader in the signs of a map's grid, and a line of status."""
    me, state, (x, y, layer) = view.me, view.me.condition, view.me.place
    signs = [_sign_of(ground, layer, me.traits) for ground in content.terrains]
    signs[0] = " "
    # Each kind of thing is drawn over those before it.
    shown: dict[Place | None, str] = {percept.at: "*" for percept in view.remembered}
    shown |= {place._replace(layer=layer): ">" for place in goal_places(view)}
    shown |= {
        contact.at: _ANIMAL_SIGNS[role_of_contact(contact)] for contact in view.contacts[::-1]
    }
    shown |= {member.place: "r" for member in view.party if member.alive}
    shown[me.place] = "@"
    span = range(-radius, radius + 1)
    rows = [[Place(x + dx, y + dy, layer) for dx in span] for dy in span]
    lines = ["".join(shown.get(at) or signs[view.chart.code(at)] for at in row) for row in rows]
    wind = f"wind from {view.sky.wind_from}" if view.sky.wind_from else "no wind"
    body = f"health {state.health}, stamina {state.stamina}, hunger {state.hunger}"
    return "\n".join([*lines, f"Turn {view.turn}: {me.name}, {body}, {wind}", ""])


def _sign_of(ground: Terrain, layer: int, me: Creature) -> str:
    """Return a terrain's own sign, or else that of a common terrain which is much like it."""
    sign = (layer == BURROW and ground.sign_below) or ground.sign
    if sign and sign not in _TAKEN_SIGNS:
        return sign
    if not can_enter(ground, layer, me):
        return "#"
    likenesses = {"O": ground.mouth, "~": ground.water, "=": ground.road}
    likenesses['"'] = ground.concealment is not None
    return next((sign for sign, is_like in likenesses.items() if is_like), ".")
