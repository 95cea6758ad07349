"""Faults in how a script hangs together: what it declares but can never bring about."""

from collections import defaultdict
from collections.abc import Iterator

from game.content.beats import Beat
from game.content.conditions import Conditions
from game.content.faults import KeyPath, quote
from game.content.scenario import Scenario

Fact = tuple[str, str]  # an action and what it names, or "fired" and a beat


def script_faults(scenario: Scenario) -> Iterator[tuple[KeyPath, str]]:
    if not (scenario.objectives or scenario.groups):
        return
    written, possible = {fact for beat in scenario.beats for fact in _brings(beat)}, possible_facts(scenario)

    def lack(action: str, name: str) -> str:
        wanted = f"expected a beat with `{action}: {name}`"
        return f"{wanted} that can fire, but each waits for what never happens" if (action, name) in written else wanted

    for index, objective in enumerate(scenario.objectives):
        path, name = ("objectives", index, "id"), objective.id
        if ("begin", name) not in possible:
            yield path, f"nothing begins the objective {quote(name)}; {lack('begin', name)}"
        elif ("complete", name) not in possible:
            yield path, f"nothing completes the objective {quote(name)}; {lack('complete', name)}"
    for index, group in enumerate(scenario.groups):
        if ("spawn", group.id) not in possible:
            yield ("groups", index, "id"), f"nothing spawns the group {quote(group.id)}; {lack('spawn', group.id)}"


def possible_facts(scenario: Scenario) -> set[Fact]:
    """All that the beats could bring about, if the flight went their way."""
    needs = [set(_needs(beat)) for beat in scenario.beats]
    waiting: dict[Fact, list[int]] = defaultdict(list)
    for index, facts in enumerate(needs):
        for fact in facts:
            waiting[fact].append(index)
    ready, possible = [index for index, facts in enumerate(needs) if not facts], set()
    for index in ready:
        for fact in _brings(scenario.beats[index]):
            possible.add(fact)
            for other in waiting.pop(fact, ()):
                needs[other].remove(fact)
                if not needs[other]:
                    ready.append(other)
    return possible


def _brings(beat: Beat) -> Iterator[Fact]:
    if beat.id:
        yield "fired", beat.id
    for action in beat.do:
        if action.kind in ("begin", "complete", "spawn"):
            yield action.kind, getattr(action, action.kind)
        elif change := action.set or action.add or action.add_per_second or action.measure:
            yield "set", change.variable
        elif action.win:
            yield "win", ""


def _needs(beat: Beat) -> Iterator[Fact]:
    if beat.after:
        yield "fired", beat.after
    if beat.during:
        yield "begin", beat.during
    if beat.when:
        yield from _awaits(beat.when)


def _awaits(when: Conditions) -> Iterator[Fact]:
    if when.done:
        yield "complete", when.done
    if when.variable and not when.variable.holds(0.0):
        yield "set", when.variable.name
    for each in when.all or ():
        yield from _awaits(each)
