"""Reviews a mod's sounds, which are found by name, for those that would never be played."""

from game.content.catalogue import Content
from game.content.field_types import normalise_name
from game.content.mods import ContentLoader, load_content
from game.content.problems import Problems, closest_match


def review_sounds(loader: ContentLoader, notes: Problems) -> None:
    """Report an ambience whose sound is no loop, and note a sound that nothing plays."""
    content, usual, report = (
        loader.partial_content,
        load_content(),
        loader.provenance.report_at_first,
    )
    for name, ambience in content.ambience.items():
        if (sound := content.sound.get(ambience.sound)) and not sound.loop:
            message = f"the sound {ambience.sound!r} has no `loop`, which an ambience needs"
            report(loader.problems, [("ambience", name, "sound")], message)
    looped = {fields.get("sound") for fields in content.tables["ambience"].values()}
    parents = {fields.get("extends") for fields in content.written["sound"].values()}
    used = {normalise_name(str(name)) for name in (*looped, *parents)}
    for name, sound in content.sound.items():
        own = usual.sound.get(name)
        if name in used or (own and bool(own.loop) == bool(sound.loop)):
            continue
        if own or _is_effect_name(name, content):
            if sound.loop:
                report(notes, [("sound", name, "loop")], f"{name} is an effect; take out `loop`")
            continue
        fix = "name it in an [ambience]" if sound.loop else "name it after a noise, or KIND_step"
        if meant := _nearest_name(name, content, is_loop=bool(sound.loop)):
            fix = f"did you mean {meant!r}?"
        report(notes, [("sound", name)], f"nothing plays the sound {name!r}; {fix}")


def _splits(name: str) -> list[tuple[str, str]]:
    """Return each way to read a name as a maker, which may be empty, and a noise."""
    words = name.split("_")
    return [("_".join(words[:index]), "_".join(words[index:])) for index in range(len(words))]


def _makers_and_noises(content: Content) -> tuple[set[str], set[str]]:
    families = (creature.family for creature in content.creature.values())
    return {"", *content.tables["creature"], *families}, {"step", *content.tables["noise"]}


def _is_effect_name(name: str, content: Content) -> bool:
    makers, noises = _makers_and_noises(content)
    return any(maker in makers and noise in noises for maker, noise in _splits(name))


def _nearest_name(name: str, content: Content, is_loop: bool) -> str | None:
    """Return the name that would be played and is most like this one, if any is much like it."""
    names = {key for key, sound in load_content().sound.items() if bool(sound.loop) == is_loop}
    makers, noises = _makers_and_noises(content)
    for maker, noise in () if is_loop else _splits(name):
        if (who := closest_match(maker, makers)) is not None and (
            what := closest_match(noise, noises)
        ):
            names.add(f"{who}_{what}" if who else what)
    return closest_match(name, names, 0.75)
