"""Reviews the stories of a mod's regions, rests and endings."""

from typing import Any

from game.content.catalogue import Content
from game.content.mods import ContentLoader, load_content
from game.content.problems import Problems, Reporter, with_prefix
from game.content.review.expectations import review_pattern_fields
from game.content.review.stories import names_given, review_story
from game.content.stories.blocks import HasStory, story_parts
from game.content.stories.effects import Effect, Newcomer
from game.content.stories.loading import check_new_traits, check_newcomer


def review_mod_stories(loader: ContentLoader, notes: Problems) -> None:
    """Check each story. Flags carry over, so one that any region or rest sets may be read."""
    content = loader.partial_content
    owners: dict[tuple[str, ...], HasStory] = {
        ("region", name): region for name, region in content.region.items()
    }
    for name, journey in content.journey.items():
        owners |= {("journey", name, "rests", key): rest for key, rest in journey.rests.items()}
    owners |= {("rest_event", name): event for name, event in content.rest_event.items()}
    owners |= loader.ending_stories
    given = names_given(owners.values())
    for place, owner in owners.items():
        error, note = (loader.provenance.reporter(to, *place) for to in (loader.problems, notes))
        review_story(owner, given, error, note)
        for index, trigger in enumerate(owner.trigger):
            review_pattern_fields(trigger.on or {}, with_prefix(error, "trigger", index, "on"))
        for location, part in story_parts(owner):
            if isinstance(part, Newcomer):
                check_newcomer(part, content, with_prefix(error, *location))
            elif isinstance(part, Effect):
                check_new_traits(part, content, with_prefix(error, *location))
    _review_pursuers(loader, notes)


def _review_pursuers(loader: ContentLoader, notes: Problems) -> None:
    """Check their traits as those of the `spawn` effects that will bring them in."""
    content = loader.partial_content
    for name, journey in content.journey.items():
        error = loader.provenance.reporter(loader.problems, "journey", name, "pursuer_traits")
        for key in set(journey.pursuers[:1]) & content.pursuer.keys():
            _check_traits(content, content.pursuer[key].kind, journey.pursuer_traits, error)
    followed = {key for journey in content.journey.values() for key in journey.pursuers}
    for name, pursuer in content.pursuer.items():
        if not (name in followed or pursuer.unlock or name in load_content().pursuer):
            note = loader.provenance.reporter(notes, "pursuer", name)
            note((), f"{name} follows nobody; add it to a journey's `pursuers`")
        error = loader.provenance.reporter(loader.problems, "pursuer", name)
        followers = ((("followers", index), one) for index, one in enumerate(pursuer.followers))
        for location, animal in (((), pursuer), *followers):
            newcomer = Newcomer(kind=animal.kind, at=(0, 0), traits=animal.traits)
            check_newcomer(newcomer, content, with_prefix(error, *location))
        for key, ending in content.ending.items():
            if against := ending.against.get(name):
                error = loader.provenance.reporter(loader.problems, "ending", key, "against", name)
                _check_traits(content, pursuer.kind, against.traits, with_prefix(error, "traits"))
                for follower in pursuer.followers[:1]:
                    report = with_prefix(error, "follower_traits")
                    _check_traits(content, follower.kind, against.follower_traits, report)


def _check_traits(content: Content, kind: str, traits: dict[str, Any], report: Reporter) -> None:
    newcomer = Newcomer(kind=kind, at=(0, 0), traits=traits)
    check_newcomer(newcomer, content, lambda location, text: report(location[1:], text))
