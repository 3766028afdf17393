"""The scenes of a journey: choosing its options, arriving in a region, and improving traits."""

from collections.abc import Callable
from functools import partial

from game.animal.wording import upper_first
from game.content.catalogue import Content
from game.content.field_types import display_name
from game.content.kinds import Profession
from game.play.folders import has_saved_runs
from game.play.journey_setup import ANY_PURSUER, JourneyOptions
from game.play.knack_offers import first_knack
from game.play.run_summaries import daily_seed, lower_first, past_runs
from game.play.unlocks import locked_options
from game.presenting.party_wording import TRAITS
from game.screen.drawing import palette
from game.screen.drawing.card import Card
from game.screen.drawing.context import SMALL_FONT, UiContext
from game.screen.drawing.portraits import creature_picture, pursuer_picture
from game.screen.drawing.sprites import icon
from game.screen.panels.characters import add_character
from game.screen.play_state import PlayState
from game.screen.scenes.menu import Choice, MenuScene, with_number_keys
from game.screen.scenes.prompts import TextPromptScene
from game.screen.scenes.scene import Scene

MAX_SEED_DIGITS = 18


MAX_DESCRIBED_IN_FULL = 4
"""In a larger party, the arrival card only names each gift and flaw."""


class NewJourneyScene(MenuScene):
    """The menu of a new journey's options and seed."""

    width = 480

    def __init__(
        self, ui: UiContext, title: MenuScene, start: Callable[[JourneyOptions, int | None], Scene]
    ) -> None:
        super().__init__(ui, title.back, "A new journey", [])
        self.back, self._start = title, start
        self.picked = JourneyOptions()
        self.seed: int | None = None
        self._locked = locked_options(ui.content, past_runs()[0])
        self._has_saves = has_saved_runs()

    def update(self) -> Scene:
        """Rebuild the menu's rows from the current options and seed."""
        content, picked = self.ui.content, self.picked
        origin, pursuer = content.origin[picked.origin], content.pursuer.get(picked.pursuer)
        shown = picked._replace(pursuer=pursuer.name) if pursuer else picked
        details = {
            "origin": origin.text,
            "profession": describe_profession(content, picked),
            "difficulty": content.difficulty[picked.difficulty].text,
            "season": content.season[picked.season].text,
            "pursuer": pursuer.advice
            if pursuer
            else "With a fresh seed, never the same one twice running.",
            "journey": content.journey[picked.journey].story,
        }
        go = partial(self._start, picked, self.seed)
        self.choices = [
            Choice("Set out", go, detail="Death is for good. Click a choice to change it.")
        ]
        self.choices += [
            Choice(
                upper_first(table),
                partial(self._cycle_option, table, 1),
                value=upper_first(display_name(getattr(shown, table))),
                detail=detail + self._next_unlock(table),
                adjust=partial(self._cycle_option, table),
            )
            for table, detail in details.items()
            if len(self._options(table)) > 1 or self._next_unlock(table)
        ]
        seed, daily = "any" if self.seed is None else str(self.seed), self.seed == daily_seed()
        same = "The same seed makes the same country, the same party and the same dice."
        today = "Everyone who plays it today has the same country."
        self.choices += [
            Choice("Seed", self._ask_seed, value=seed, detail=same),
            Choice(
                "Today's seed",
                self._toggle_daily_seed,
                value="on" if daily else "off",
                detail=today,
            ),
        ]
        return self

    def add_header(self, card: Card) -> None:
        ui, content = self.ui, self.ui.content
        picture = ui.sprite(creature_picture(content, content.origin[self.picked.origin].kind), 72)
        card.add_row(picture, ui.text(self.caption, 28, style="Bold"), indent=ui.px(88))
        if self.text:
            card.add_text(self.text, SMALL_FONT, palette.DARK_RED, "Bold")
        elif self._has_saves:
            card.add_text(content.say("saves_are_kept"), SMALL_FONT, palette.FAINT_INK, "Italic")

    def _options(self, table: str) -> list[str]:
        """Return the names that can be chosen from a content table, such as `origin`."""
        names = [ANY_PURSUER] * (table == "pursuer") + list(getattr(self.ui.content, table))
        return [name for name in names if name != "none" and (table, name) not in self._locked]

    def _next_unlock(self, table: str) -> str:
        """Return a sentence on how to unlock another option of this table, if any is locked."""
        locks = [lock.text for (owner, _), lock in self._locked.items() if owner == table]
        return f" ({len(locks)} more to unlock. Next: {lower_first(locks[0])}.)" if locks else ""

    def _cycle_option(self, table: str, by: int) -> Scene:
        """Move the choice from a content table on by `by` places, wrapping round."""
        options = self._options(table)
        following = options[(options.index(getattr(self.picked, table)) + by) % len(options)]
        self.picked = self.picked._replace(**{table: following})
        return self

    def _ask_seed(self) -> Scene:
        old = "" if self.seed is None else str(self.seed)
        return TextPromptScene(
            self.ui, self, "A seed, or none for any", self._set_seed, old, "1234567890"
        )

    def _set_seed(self, text: str) -> Scene:
        """Set the seed from typed text, or show an error if it is not a valid number."""
        digits = text.strip().removeprefix("-")
        if not text.strip() or (digits.isdecimal() and len(digits) <= MAX_SEED_DIGITS):
            self.seed, self.text = int(text) if digits else None, ""
        else:
            self.text = f"A seed is a whole number of up to {MAX_SEED_DIGITS} digits."
        return self

    def _toggle_daily_seed(self) -> Scene:
        self.seed = None if self.seed == daily_seed() else daily_seed()
        return self


class ArrivalScene(MenuScene):
    """Shows the name and story of a new region, before the first action in it."""

    width, may_narrow = 700, False
    escape_hint = "go on"

    def __init__(
        self, ui: UiContext, play_state: PlayState, under: Scene, number: int, count: int
    ) -> None:
        """Introduce region `number` of `count`, and then go to `under`."""
        self._play_state, self._stage = play_state, f"Region {number} of {count}"
        super().__init__(
            ui, under, play_state.view.map_name, [Choice("Go on", lambda: under, "return")]
        )

    def add_header(self, card: Card) -> None:
        ui, view = self.ui, self._play_state.view
        card.add_heading(self._stage)
        card.add_text(self.caption, 32, palette.DARK_GREEN, "Bold")
        card.add_text(self._play_state.session.story, 17, style="Italic")
        card.add_divider()
        living = [member for member in view.party if member.alive]
        for member in living:
            name = member.name + " (you)" * (member.name == view.me.name)
            is_roomy = len(living) <= MAX_DESCRIBED_IN_FULL
            add_character(card, member, name, is_roomy, 48 if is_roomy else 34)
        for happening in view.happenings:
            if happening.key in ("left_behind", "foraged"):
                text = ui.content.say(happening.key, **dict(happening.words))
                card.add_entry(ui.sprite(icon("question"), 30), text, "", palette.DARK_RED)
        if pursuit := view.pursuit:
            card.add_entry(
                ui.sprite(pursuer_picture(ui.content, pursuit), 30),
                f"{pursuit.name} is {pursuit.head_start} turns behind you",
                "Walking keeps your lead. Waiting, creeping and grazing spend it.",
                palette.DARK_RED,
            )
        if view.goal:
            card.add_entry(ui.sprite(icon("signpost"), 30), view.goal.text)


def improve_menu(ui: UiContext, play_state: PlayState, back: Scene) -> Scene:
    """Return the menu for spending points on traits.

    With none to spend, send `improve` so that the player sees the refusal, and return `back`.
    """
    me, plan = play_state.view.me, play_state.session.journey

    def improve(trait: str) -> Scene:
        play_state.act(f"improve {trait}")
        return (
            improve_menu(ui, play_state, back)
            if play_state.view.me.points and not play_state.refusal
            else back
        )

    if not plan or not me.points or not plan.improvements:
        return improve(next(iter(TRAITS)))
    choices = [
        Choice(
            TRAITS[trait][0],
            partial(improve, trait),
            value=f"{getattr(me.traits, trait)} to {getattr(me.traits, trait) + gain}",
            detail=TRAITS[trait][2],
            picture=icon(TRAITS[trait][1]),
        )
        for trait, gain in plan.improvements.items()
    ]
    text = f"{me.name} has {me.points} point{'s' * (me.points != 1)} to spend. Choose what grows."
    menu = MenuScene(ui, back, "The rest has done you good", with_number_keys(choices), text)
    menu.escape_hint, menu.width = "decide later", 480
    return menu


def describe_profession(content: Content, picked: JourneyOptions) -> str:
    """Return a profession's text, and that of the knack which it would set out with."""
    profession = content.profession[picked.profession]
    leader = content.creature[content.origin[picked.origin].kind]
    name = first_knack(content, leader.model_copy(update={"profession": picked.profession}))
    text = profession.text or _list_abilities(profession)
    if not (name and content.journey[picked.journey].knack_options):
        return text
    return f"{text} Your knack is {content.knack[name].name}. {content.knack[name].text}"


def _list_abilities(profession: Profession) -> str:
    abilities = {
        "reads more in every mark and trail": profession.reads_with_wit,
        "knows the uses of herbs, finds more, and makes remedies": profession.knows_herbs,
        "judges worth by nose, and barters with strangers": profession.trades,
        "digs faster": profession.digging,
        "kicks harder, and breaks free more easily": profession.fighting,
    }
    return (
        upper_first(
            "; ".join(ability for ability, has in abilities.items() if has) or "has no special gift"
        )
        + "."
    )
