"""Converts the components that are neither senses nor minds."""

from game.content.creatures import Creature
from game.content.kinds import Item, Noise, Odour
from game.content.placements import NoisePlacement, SpawnPlacement
from game.play.storage.convert.common import (
    TableReader,
    TableWriter,
    load_action,
    load_key,
    load_keys,
    load_optional_place,
    load_place,
    load_scent,
    store_action,
    store_key,
    store_keys,
    store_scent,
)
from game.play.storage.schema import entities as stored
from game.world.components import (
    BorrowedScent,
    CarriedItem,
    Growth,
    ItemStack,
    KnackTimers,
    Mask,
    Needs,
    NoiseSource,
    OdourSource,
    Script,
    Secret,
    Sighting,
    Sign,
    Spawner,
    Strike,
    Task,
    Voice,
)


def store_strike(strike: Strike) -> stored.Strike:
    return stored.Strike(
        verb=strike.verb,
        aim=strike.aim,
        announced=strike.announced,
        due=strike.due,
        target=store_key(strike.target) if strike.target else None,
    )


def load_strike(strike: stored.Strike) -> Strike:
    return Strike(
        verb=strike.verb,
        aim=load_place(strike.aim),
        announced=strike.announced,
        due=strike.due,
        target=load_key(strike.target) if strike.target else None,
    )


def store_needs(needs: Needs) -> stored.Needs:
    return stored.Needs(
        hunger=needs.hunger,
        thirst=needs.thirst,
        tiredness=needs.tiredness,
        cold=needs.cold,
        stress=needs.stress,
        restless_until=needs.restless_until,
    )


def load_needs(needs: stored.Needs) -> Needs:
    return Needs(
        hunger=needs.hunger,
        thirst=needs.thirst,
        tiredness=needs.tiredness,
        cold=needs.cold,
        stress=needs.stress,
        restless_until=needs.restless_until,
    )


def store_script(script: Script) -> stored.Script:
    return stored.Script(
        repeat=script.repeat,
        position=script.position,
        actions=[store_action(action) for action in script.actions],
    )


def load_script(script: stored.Script) -> Script:
    return Script(
        repeat=script.repeat,
        position=script.position,
        actions=tuple(map(load_action, script.actions)),
    )


def store_task(task: Task) -> stored.Task:
    return stored.Task(action=store_action(task.action), until=task.until)


def load_task(task: stored.Task) -> Task:
    return Task(action=load_action(task.action), until=task.until)


def store_knack_timers(timers: KnackTimers) -> stored.KnackTimers:
    return stored.KnackTimers(ready_on=timers.ready_on, lent_until=timers.lent_until)


def load_knack_timers(timers: stored.KnackTimers) -> KnackTimers:
    return KnackTimers(ready_on=timers.ready_on, lent_until=timers.lent_until)


def store_growth(growth: Growth) -> stored.Growth:
    return stored.Growth(
        points=growth.points,
        checks_passed=growth.checks_passed,
        counts_again_from=growth.counts_again_from,
        checks_counted=growth.checks_counted,
    )


def store_voice(voice: Voice) -> stored.Voice:
    news = voice.news
    return stored.Voice(
        lines_said=voice.lines_said,
        last_said=voice.last_said,
        news=stored.Sighting(kind=news.kind, place=news.place, turn=news.turn) if news else None,
        noticed_since=voice.noticed_since,
        last_noticed=voice.last_noticed,
    )


def load_voice(voice: stored.Voice) -> Voice:
    news = voice.news
    return Voice(
        lines_said=dict(voice.lines_said),
        last_said=dict(voice.last_said),
        news=Sighting(news.kind, load_optional_place(news.place), news.turn) if news else None,
        noticed_since=voice.noticed_since,
        last_noticed=voice.last_noticed,
    )


def load_growth(growth: stored.Growth) -> Growth:
    return Growth(
        points=growth.points,
        checks_passed=growth.checks_passed,
        counts_again_from=growth.counts_again_from,
        checks_counted=growth.checks_counted,
    )


def store_odour(odour: OdourSource, tables: TableWriter) -> stored.OdourSource:
    return stored.OdourSource(
        key=store_key(odour.key),
        kind=odour.kind,
        odour=tables.definition(odour.odour),
        source=odour.source,
    )


def load_odour(odour: stored.OdourSource, tables: TableReader) -> OdourSource:
    return OdourSource(
        key=load_key(odour.key),
        kind=odour.kind,
        odour=tables.definition(odour.odour, Odour),
        source=odour.source,
    )


def store_mask(mask: Mask, tables: TableWriter) -> stored.Mask:
    return stored.Mask(odour=store_odour(mask.odour_source, tables), until=mask.until)


def load_mask(mask: stored.Mask, tables: TableReader) -> Mask:
    return Mask(odour_source=load_odour(mask.odour, tables), until=mask.until)


def store_borrowed_scent(scent: BorrowedScent) -> stored.BorrowedScent:
    return stored.BorrowedScent(groups=scent.groups, until=scent.until)


def load_borrowed_scent(scent: stored.BorrowedScent) -> BorrowedScent:
    return BorrowedScent(groups=scent.groups, until=scent.until)


def store_stack(stack: ItemStack, tables: TableWriter) -> stored.ItemStack:
    return stored.ItemStack(
        item=tables.definition(stack.item),
        portions=stack.portions,
        remedy=stack.remedy,
    )


def load_stack(stack: stored.ItemStack, tables: TableReader) -> ItemStack:
    return ItemStack(
        item=tables.definition(stack.item, Item),
        portions=stack.portions,
        remedy=stack.remedy,
    )


def store_carried(carried: CarriedItem, tables: TableWriter) -> stored.CarriedItem:
    return stored.CarriedItem(
        key=store_key(carried.key),
        kind=carried.kind,
        stack=store_stack(carried.stack, tables),
    )


def load_carried(carried: stored.CarriedItem, tables: TableReader) -> CarriedItem:
    return CarriedItem(
        key=load_key(carried.key),
        kind=carried.kind,
        stack=load_stack(carried.stack, tables),
    )


def store_sign(sign: Sign) -> stored.Sign:
    return stored.Sign(
        scent=store_scent(sign.scent),
        made=sign.made,
        form=sign.form,
        message=sign.message,
        direction=sign.direction,
        tried_by=sign.tried_by,
    )


def load_sign(sign: stored.Sign) -> Sign:
    return Sign(
        scent=load_scent(sign.scent),
        made=sign.made,
        form=sign.form,
        message=sign.message,
        direction=sign.direction,
        tried_by=sign.tried_by,
    )


def store_secret(secret: Secret) -> stored.Secret:
    return stored.Secret(
        concealment=secret.concealment,
        tried_by=secret.tried_by,
        found_by=secret.found_by,
    )


def load_secret(secret: stored.Secret) -> Secret:
    return Secret(
        concealment=secret.concealment, tried_by=secret.tried_by, found_by=secret.found_by
    )


def store_noise(source: NoiseSource, tables: TableWriter) -> stored.NoiseSource:
    return stored.NoiseSource(
        noise=tables.definition(source.noise),
        schedule=tables.definition(source.schedule),
    )


def load_noise(source: stored.NoiseSource, tables: TableReader) -> NoiseSource:
    return NoiseSource(
        noise=tables.definition(source.noise, Noise),
        schedule=tables.definition(source.schedule, NoisePlacement),
    )


def store_spawner(spawner: Spawner, tables: TableWriter) -> stored.Spawner:
    return stored.Spawner(
        traits=tables.definition(spawner.traits),
        schedule=tables.definition(spawner.schedule),
        spawned=store_keys(spawner.spawned),
    )


def load_spawner(spawner: stored.Spawner, tables: TableReader) -> Spawner:
    return Spawner(
        traits=tables.definition(spawner.traits, Creature),
        schedule=tables.definition(spawner.schedule, SpawnPlacement),
        spawned=load_keys(spawner.spawned),
    )
