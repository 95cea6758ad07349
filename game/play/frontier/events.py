"""Events: when each comes, how its choices read, and what they do."""

import random
from collections.abc import Iterator

from game.content.frontier.happenings import Effects, Happening, happenings
from game.content.frontier.mining import MAX_AMOUNT
from game.content.frontier.politics import politics
from game.content.plurals import counted
from game.play.frontier.calendar import months_on
from game.play.frontier.contracts import draft, sign, terms_of, unfit_for
from game.play.frontier.core import Frontier
from game.play.frontier.debris import add_clouds, earth_clouds, earth_orbits
from game.play.frontier.factions import name_of, opposers, rivals
from game.play.frontier.habs import wreck_modules
from game.play.frontier.offers import Offer, Terms, action, first, listed, unresearched
from game.play.frontier.state import Decision, Penalty
from game.world.worlds import World


def title_of(decision: Decision) -> str:
    return happenings().events[decision.event].title


def text_of(game: Frontier, decision: Decision) -> str:
    """What has happened, with whatever has already come of it."""
    event, hab = happenings().events[decision.event], game.state.habs.get(decision.hab or "")
    text = event.text.format(
        hab=hab and hab.name,
        orbit=decision.orbit and game.system.orbit(decision.orbit).title,
        faction=decision.faction and name_of(decision.faction),
        resource=decision.resource,
        ship=decision.contract and decision.contract.name,
        world=decision.contract and game.system.world(decision.contract.world).name,
    )
    return " ".join(filter(None, (text, consequences(game, event.at_once, decision))))


def scene_of(game: Frontier, decision: Decision) -> World:
    """Where it has happened."""
    about = decision.contract or game.state.habs.get(decision.hab or "")
    return game.system.world(about.world if about else "earth")


def choices(game: Frontier, decision: Decision) -> list[Offer]:
    """The first costs nothing, and is made for the player when the decision falls due."""
    return [choose(game, decision, index) for index in range(len(happenings().events[decision.event].choices))]


@action
def choose(game: Frontier, decision: Decision, index: int) -> Terms:
    choice = happenings().events[decision.event].choices[index]
    contract = decision.contract if choice.accepts else None

    def settle() -> None:
        game.state.decisions.remove(decision)
        game.tell(f"{title_of(decision)}: {choice.label.lower()}.")
        apply(game, choice, decision)
        if contract:
            sign(game, contract)

    unfit = unfit_for(game, contract) if contract else None
    obstacle = first((decision not in game.state.decisions, "That is settled."), unfit)
    about = terms_of(game, contract) if contract else consequences(game, choice, decision)
    return Terms(choice.label, about or "Nothing more comes of it.", choice.cost, obstacle, settle)


def consequences(game: Frontier, effects: Effects, decision: Decision) -> str:
    clouds, (fewest, most), cut, tax = effects.clouds, effects.modules_lost, effects.capacity, effects.earth_income
    parts = (
        effects.gain and f"gain {listed(effects.gain)}",
        clouds and f"{'adds' if clouds > 0 else 'removes'} {counted(abs(clouds), 'debris cloud')}",
        most and f"destroys {fewest} to {counted(most, 'module')}",
        effects.support and f"{effects.support:+g} public support",
        effects.standing and f"{effects.standing:+g} standing",
        effects.opposition[1] and "the {} gains {} to {} support".format(name_of(opposers()), *effects.opposition),
        cut and f"control capacity is {cut.share:.0%} lower for {cut.months} months",
        tax and f"income from Earth is {tax.share:.0%} lower for {tax.months} months",
        effects.yield_times != 1 and _new_yield(game, decision, effects.yield_times),
    )
    text = "; ".join(part for part in parts if isinstance(part, str))
    return text and f"{text[0].upper()}{text[1:]}."


def _new_yield(game: Frontier, decision: Decision, times: float) -> str:
    hab = game.state.habs.get(decision.hab or "")
    yields = game.yields_at(game.site_of(hab)) if hab else None
    now = yields[decision.resource] if yields and decision.resource else 0.0
    return f"the yield of {decision.resource} goes from {now:.1f} to {now * times:.1f} a month, for good"


def apply(game: Frontier, effects: Effects, decision: Decision) -> None:
    state, dice = game.state, game.dice()
    game.gain(effects.gain)
    game.sway(effects.support)
    game.sway(dice.uniform(*effects.opposition), opposers())
    if decision.faction:
        game.please(decision.faction, effects.standing)
    if decision.orbit:
        add_clouds(game, decision.orbit, effects.clouds)
    for _ in range(0 if decision.orbit else abs(effects.clouds)):
        orbit = dice.choice(earth_orbits(game)) if effects.clouds > 0 else max(earth_orbits(game), key=game.clouds_in)
        add_clouds(game, orbit.id, 1 if effects.clouds > 0 else -1)
    if cut := effects.capacity:
        state.capacity_penalty = Penalty(share=cut.share, until=game.month + cut.months)
    if tax := effects.earth_income:
        state.income_penalty = Penalty(share=tax.share, until=game.month + tax.months)
    hab = state.habs.get(decision.hab or "")
    if hab and (lost := dice.randint(*effects.modules_lost)):
        game.tell(f"{hab.name} has lost: {wreck_modules(game, hab, lost, dice)}.", "bad")
    if hab and decision.resource and effects.yield_times != 1:
        seams = state.seams.setdefault(hab.world, {}).setdefault(game.site_of(hab).number, {})
        seams[decision.resource] = min(seams.get(decision.resource, 1.0) * effects.yield_times, MAX_AMOUNT)


def candidates(game: Frontier, key: str, dice: random.Random) -> list[tuple[Decision, float]]:
    """What an event could befall this month, each with its chance."""
    event = happenings().events[key]
    if (event.once and key in game.state.last_events) or unresearched(game, event.research):
        return []
    subjects = ((decision, clouds) for decision, clouds in _subjects(game, key, event, dice) if clouds >= event.clouds)
    return [(decision, event.chance + event.chance_per_cloud * clouds) for decision, clouds in subjects]


def _subjects(game: Frontier, key: str, event: Happening, dice: random.Random) -> Iterator[tuple[Decision, int]]:
    clouds, habs = game.state.clouds, game.state.habs.values()
    if event.subject == "earth":
        yield Decision(event=key), earth_clouds(game)
    elif event.subject == "proposal":
        low = [orbit.id for orbit in earth_orbits(game)]
        for faction in dict.fromkeys(hab.owner for hab in habs if hab.orbit and not hab.mine):
            yield Decision(event=key, faction=faction, orbit=(orbit := dice.choice(low))), clouds.get(orbit, 0)
    elif event.subject == "call":
        faction = dice.choice([each for each in rivals() if event.contract in politics().factions[each].contracts])
        if game.player and (contract := draft(game, event.contract, faction, game.nearest_world(), dice)):
            contract.pay = {good: round(amount * happenings().call_pay) for good, amount in contract.pay.items()}
            yield Decision(event=key, faction=faction, contract=contract), 0
    elif event.subject == "station":
        for hab in habs:
            if hab.mine and hab.orbit and not (event.undefended and "defence" in hab.modules):
                yield Decision(event=key, hab=hab.id, orbit=hab.orbit), clouds.get(hab.orbit, 0)
    elif mines := [hab for hab in habs if hab.mine and "mine" in hab.modules]:
        hab = dice.choice(mines)
        if found := [resource for resource, amount in (game.yields_at(game.site_of(hab)) or {}).items() if amount]:
            yield Decision(event=key, hab=hab.id, resource=dice.choice(found)), 0


def roll_events(game: Frontier) -> None:
    """Once a month. At most one comes, besides any that is certain."""
    rules, dice = happenings(), game.dice()
    for key in dice.sample(list(rules.events), len(rules.events)):
        event, roll = rules.events[key], dice.random()
        unlucky = roll >= event.chance and not event.chance_per_cloud  # known before any search for its subject
        if unlucky or (event.chance < 1 and _is_too_soon(game, key)):
            continue
        if found := [(decision, chance) for decision, chance in candidates(game, key, dice) if chance]:
            [(decision, chance)] = dice.choices(found, [chance for _, chance in found])
            if roll < chance:
                begin(game, decision)


def _is_too_soon(game: Frontier, key: str) -> bool:
    """After any event, and longer after the same one, or just before a raid strikes."""
    rules, last, raid = happenings(), game.state.last_events, game.state.raid
    rests = (month + (rules.repeat_months if other == key else rules.rest_months) for other, month in last.items())
    rested = max(rests, default=rules.quiet_months)
    return game.month < rested or (raid is not None and raid.due <= months_on(game.sim.tick, 1))


def begin(game: Frontier, decision: Decision) -> None:
    decision.due = months_on(game.sim.tick, happenings().answer_months)
    game.state.decisions.append(decision)
    game.state.last_events[decision.event] = game.month
    apply(game, happenings().events[decision.event].at_once, decision)
    game.tell(f"{title_of(decision)}: a choice awaits you.", alert=True)


def settle_overdue(game: Frontier) -> None:
    for decision in [each for each in game.state.decisions if each.due <= game.sim.tick]:
        choose(game, decision, 0).take()
