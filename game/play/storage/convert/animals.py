"""Converts the `Animal` component."""

from game.basics.chart import Chart
from game.content.creatures import Creature
from game.content.kinds import Profession
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_key,
    load_place,
    load_places,
    load_scent,
    store_key,
    store_scent,
)
from game.play.storage.convert.memory import load_memory, store_memory
from game.play.storage.schema import entities as stored
from game.world.components import Animal, Stride, Thing


def store_animal(animal: Animal, tables: TableWriter) -> stored.Animal:
    last_pose = None
    if animal.bearing:
        distracted, doing, facing, still = animal.bearing
        last_pose = stored.Pose(facing=facing, doing=doing, distracted=distracted, moved=not still)
    return stored.Animal(
        body=stored.Body(
            traits=tables.definition(animal.traits),
            profession=tables.definition(animal.profession),
            scent=store_scent(animal.scent),
            health=animal.health,
            stamina=animal.stamina,
            poison=animal.poison,
            bleeding=animal.bleeding,
            distracted=animal.distracted,
        ),
        affiliation=stored.Affiliation(
            party=animal.party, home=animal.home, order=animal.order, kin=animal.kin
        ),
        activity=stored.Activity(
            facing=animal.facing,
            doing=animal.doing,
            run_up=list(animal.run_up),
            ticks_spent=animal.spent,
            verbs_done=animal.done,
            strides=[stored.Stride(place=step.place, gait=step.gait) for step in animal.strides],
            held_by=store_key(animal.held_by) if animal.held_by else None,
            holding=store_key(animal.holding) if animal.holding else None,
        ),
        memory=store_memory(animal.memory, tables),
        last_pose=last_pose,
        scents_changed=not animal.scents_calm,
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
        health=body.health,
        stamina=body.stamina,
        poison=body.poison,
        bleeding=body.bleeding,
        distracted=body.distracted,
        party=affiliation.party,
        home=load_place(affiliation.home),
        order=affiliation.order,
        kin=affiliation.kin,
        facing=activity.facing,
        doing=activity.doing,
        run_up=load_places(activity.run_up),
        spent=activity.ticks_spent,
        done=activity.verbs_done,
        strides=[Stride(place=load_place(step.place), gait=step.gait) for step in activity.strides],
        held_by=load_key(activity.held_by) if activity.held_by else None,
        holding=load_key(activity.holding) if activity.holding else None,
        memory=load_memory(animal.memory, tables, ground),
        bearing=(pose.distracted, pose.doing, pose.facing, not pose.moved) if pose else None,
        # Actions ask only whether this distance is zero, and the senses measure it again.
        scents_calm=0 if animal.scents_changed else 1,
    )
