"""Play with no window: narration, or one event a line."""

import argparse
import json
from collections import Counter

from game.commands.arguments import add_bot, add_map, count, positive
from game.play.expectations import USUAL_TURNS
from game.play.match import Match, open_map
from game.play.narration import Narrator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_map(parser)
    add_bot(parser)
    parser.add_argument("--turns", type=count, default=USUAL_TURNS, help="default: %(default)s")
    parser.add_argument("--runs", type=positive, default=1, help="with seeds N, N+1 and so on")
    parser.add_argument("--json", action="store_true", help="print the events, not narration")
    parser.add_argument("--summary", action="store_true", help="print only how the runs ended")


def run(options: argparse.Namespace) -> int:
    level, content = open_map(options.map, options.mod)
    endings: Counter[str] = Counter()
    for seed in range(options.seed, options.seed + options.runs):
        match = Match(level, content, seed, options.bot, recorded=options.json)
        narrates = match.has_player and not options.json and not options.summary
        narrator = Narrator(content, level.file.story)
        while True:
            for event in match.take_events():
                print(json.dumps(event))
            for line in narrator.tell(match.view()) if narrates else ():
                print(f"{line.turn:>5}  {line.text}")
            if match.outcome or match.turn >= options.turns:
                break
            match.play_turn()
        ending = match.outcome or "out of turns"
        ending += f" ({match.last_cause})" if match.outcome == "lost" else ""
        endings[ending] += 1
        if options.json:
            print(json.dumps(match.ending()))
        elif not options.summary:
            print(f"Seed {seed}: {ending} on turn {match.turn}.")
    if not options.json and (options.summary or options.runs > 1):
        print(", ".join(f"{ending}: {times}" for ending, times in endings.most_common()))
    return 0
