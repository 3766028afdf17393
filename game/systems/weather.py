"""Changes the wind and the weather on a `changeable` map."""

from game.basics.directions import turned
from game.world.air import Air
from game.world.queries import System
from game.world.world import World

_NEXT_SPEEDS = {"calm": ("breeze",), "breeze": ("calm", "high"), "high": ("breeze",)}
_WIND_SHIFTS = (-2, -1, -1, 1, 1, 2)


class WeatherSystem(System):
    def process(self, world: World) -> None:
        if not world.map_file.changeable or world.turn == world.first_turn:
            return
        numbers = world.rules.sky
        turns_left = -world.turn % world.clock.turns(numbers.change_minutes)
        if not world.coming_air and turns_left <= world.clock.turns(numbers.warning_minutes):
            world.coming_air = _roll_next_air(world)
        if world.coming_air and not turns_left:
            world.air, world.coming_air = world.coming_air, None


def _roll_next_air(world: World) -> Air:
    def roll(sides: int, what: str) -> int:
        return world.dice.roll(sides, world.turn, 0, 0, what)

    weather, origin, speed = world.air.weather, world.air.origin, world.air.speed
    numbers, choices = world.rules.sky, world.weather.turns_to
    if choices and roll(100, "weather turns") <= numbers.weather_chance:
        weather = choices[roll(len(choices), "weather") - 1]
    if speed == "calm" or roll(100, "wind changes") <= numbers.speed_chance:
        speed = _NEXT_SPEEDS[speed][roll(len(_NEXT_SPEEDS[speed]), "wind speed") - 1]
    return Air(
        weather, turned(origin, _WIND_SHIFTS[roll(len(_WIND_SHIFTS), "wind veers") - 1]), speed
    )
