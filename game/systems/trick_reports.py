"""Tells the player, once, when the party perceives that one of its tricks has worked."""

from game.animal import trick_results, trick_sites
from game.animal.memory import Journal
from game.animal.percepts import TrickSite
from game.basics.grid import distance
from game.systems.perceiving import narrate
from game.systems.views import view_of_percepts
from game.world.queries import System
from game.world.world import World

SITE_TURNS, MAX_SITES = 240, 24
"""How long a site is kept, and how many are."""
SAME_SITE_METRES = 12
"""Sites of one trick that are this close are told of only once between them."""


class TrickReportSystem(System):
    """Reads only the leader's view, and the steps and actions that it has itself taken."""

    def process(self, world: World) -> None:
        leader, content = world.leader, world.content
        if not leader or not leader.body.health or not (journal := leader.memory.journal):
            return
        view = view_of_percepts(world, leader)
        sites = [site for site in journal.trick_sites if view.turn - site.turn <= SITE_TURNS]
        journal.trick_sites = sites
        steps = [stride.place for stride in leader.activity.strides if not stride.airborne]
        for place in steps if journal.path else [leader.place]:
            journal.path = [*journal.path[1 - trick_sites.PATH_TILES :], place]
            for site in trick_sites.sites_of_step(view, content, journal.path):
                add_site(journal, site)
        for site in trick_sites.sites_in_view(view, content):
            add_site(journal, site)
        for hunter in trick_results.signs_of_hunters(view, content) if sites else ():
            for index, site in enumerate(sites):
                if site.reached is None and trick_results.is_at_site(site, hunter):
                    sites[index] = site._replace(reached=view.turn)
                elif not site.told and trick_results.has_worked(site, hunter, view, content):
                    narrate(world, leader, f"trick_{site.trick}", thing=hunter.kind or "")
                    sites[:] = [
                        other._replace(told=True) if _is_same(site, other) else other
                        for other in sites
                    ]


def add_site(journal: Journal, site: TrickSite) -> None:
    """Record where a trick was laid. It replaces a site of that trick on nearly the same tile."""
    sites = journal.trick_sites
    told = any(other.told and _is_same(site, other) for other in sites)
    # Another animal moves about, and must not fill the list with its places.
    metres = SAME_SITE_METRES if site.trick == "dog" else 2
    kept = [
        old for old in sites if not _is_same(site, old) or distance(site.place, old.place) > metres
    ]
    sites[:] = [*kept[1 - MAX_SITES :], site._replace(told=told)]


def _is_same(site: TrickSite, other: TrickSite) -> bool:
    near = distance(site.place, other.place) <= SAME_SITE_METRES
    return near and (site.trick, site.kind) == (other.trick, other.kind)
