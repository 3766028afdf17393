"""Converts the `Animal` component, with its core components."""

from game.basics.chart import Chart
from game.content.creatures import Creature
from game.content.kinds import Profession
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_key,
    load_optional_place,
    load_place,
    load_places,
    load_scent,
    store_key,
    store_scent,
)
from game.play.storage.convert.knowledge import load_body_language, store_body_language
from game.play.storage.convert.memory import load_memory, store_memory
from game.play.storage.schema import entities as stored
from game.world.components import Activity, Affiliation, Animal, Body, NearbyChanges, Stride, Thing


def store_animal(animal: Animal, tables: TableWriter) -> stored.Animal:
    last_pose = None
    if animal.changes.last_pose:
        distracted, doing, facing, still = animal.changes.last_pose
        last_pose = stored.Pose(facing=facing, doing=doing, distracted=distracted, moved=not still)
    return stored.Animal(
        body=stored.Body(
            traits=tables.definition(animal.traits),
            profession=tables.definition(animal.profession),
            scent=store_scent(animal.scent),
            health=animal.body.health,
            stamina=animal.body.stamina,
            poison=animal.body.poison,
            bleeding=animal.body.bleeding,
            distracted=animal.body.distracted,
        ),
        affiliation=stored.Affiliation(
            party=animal.affiliation.party,
            home=animal.affiliation.home,
            order=animal.affiliation.order,
            kin=animal.affiliation.kin,
            order_at=animal.affiliation.order_at,
            ordered=animal.affiliation.ordered,
            behaviour=animal.affiliation.behaviour,
        ),
        activity=stored.Activity(
            facing=animal.activity.facing,
            doing=animal.activity.doing,
            run_up=list(animal.activity.run_up),
            ticks_spent=animal.activity.ticks_spent,
            verbs_done=animal.activity.verbs_done,
            strides=[
                stored.Stride(place=step.place, gait=step.gait, airborne=step.airborne)
                for step in animal.activity.strides
            ],
            held_by=store_key(animal.body.held_by) if animal.body.held_by else None,
            holding=store_key(animal.body.holding) if animal.body.holding else None,
            stance=None if animal.activity.stance == "unaware" else animal.activity.stance,
            target=store_key(animal.activity.target) if animal.activity.target else None,
            body_language=store_body_language(animal.activity.body_language),
            misses=animal.activity.misses,
            last_miss=animal.activity.last_miss,
        ),
        memory=store_memory(animal.memory, tables),
        last_pose=last_pose,
        scents_changed=not animal.changes.metres_to_scent_change,
    )


def load_animal(thing: Thing, animal: stored.Animal, tables: TableReader, ground: Chart) -> Animal:
    body, affiliation, activity = animal.body, animal.affiliation, animal.activity
    pose = animal.last_pose
    return Animal(
        key=thing.key,
        kind=thing.kind,
        place=thing.place,
        traits=tables.definition(body.traits, Creature),
        profession=tables.definition(body.profession, Profession),
        scent=load_scent(body.scent),
        memory=load_memory(animal.memory, tables, ground),
        body=Body(
            health=body.health,
            stamina=body.stamina,
            poison=body.poison,
            bleeding=body.bleeding,
            distracted=body.distracted,
            held_by=load_key(activity.held_by) if activity.held_by else None,
            holding=load_key(activity.holding) if activity.holding else None,
        ),
        affiliation=Affiliation(
            party=affiliation.party,
            home=load_place(affiliation.home),
            order=affiliation.order,
            kin=affiliation.kin,
            order_at=load_optional_place(affiliation.order_at),
            ordered=affiliation.ordered,
            behaviour=affiliation.behaviour,
        ),
        activity=Activity(
            facing=activity.facing,
            doing=activity.doing,
            run_up=load_places(activity.run_up),
            ticks_spent=activity.ticks_spent,
            verbs_done=activity.verbs_done,
            stance=activity.stance or "unaware",
            target=load_key(activity.target) if activity.target else None,
            body_language=load_body_language(activity.body_language),
            misses=activity.misses,
            last_miss=activity.last_miss,
            strides=[
                Stride(place=load_place(step.place), gait=step.gait, airborne=step.airborne)
                for step in activity.strides
            ],
        ),
        changes=NearbyChanges(
            last_pose=(pose.distracted, pose.doing, pose.facing, not pose.moved) if pose else None,
            # Actions ask only whether this distance is zero, and the senses measure it again.
            metres_to_scent_change=0 if animal.scents_changed else 1,
        ),
    )
