"""Works out the score of a finished journey."""

from game.play.chronicle import Leg
from game.play.journey import JourneyMatch


def score_parts(match: JourneyMatch, legs: list[Leg]) -> tuple[tuple[str, int], ...]:
    """Return each part of the score that is not 0, with its label."""
    content, rates, won = match.content, match.journey.score, match.outcome == "won"
    crossed, plants = len(match.visited) - 1, len(match.view().plants)
    survivors = len(match.world.party_of()) * won
    lead = sum(leg.lead or 0 for leg in legs)
    tricked = sum(turns for leg in legs for _, turns in leg.tricks)
    parts = [
        (content.say(f"score_{name}", count=count), points)
        for name, count, points in (
            ("regions", crossed, crossed * rates.region),
            ("win", won, won * rates.win),
            ("survivors", survivors, survivors * rates.survivor),
            ("lead", lead, lead * rates.lead // 100),
            ("tricks", tricked, tricked * rates.trick // 100),
            ("plants", plants, plants * rates.plant),
        )
    ]
    for table in ("difficulty", "season"):
        name = getattr(match.choices, table)
        percent = getattr(content, table)[name].score
        change = sum(points for _, points in parts) * (percent - 100) // 100
        parts.append(
            (content.say("score_scaled", thing=name.replace("_", " "), count=percent), change)
        )
    return tuple(part for part in parts if part[1])
