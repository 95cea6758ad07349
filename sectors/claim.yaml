name: The Claim
about: Probe three worlds, land on one, and build and hold a station.
next: cascade
seed: 66

wells:
  - {id: marl, name: Marl, title: desert world, look: desert, at: [-5400, 3100], radius: 1000, mass: 30000}
  - {id: tarn, name: Tarn, title: ocean world, look: ocean, at: [5400, 3100], radius: 1050, mass: 32000}
  - {id: ember, name: Ember, title: lava world, look: lava, at: [0, -6200], radius: 950, mass: 28000}

ships:
  - {id: escort, name: Plumb Line, design: corvette, pilot: player, at: [0, 0], heading: 100}

groups:
  - id: marl-ore
    asteroids: [{id: marl-rock, at: [-5400, 5600], velocity: [-109.54, 0], radius: 26}]
    rings: [{well: marl, inner: 2700, outer: 2850, rocks: 14, rock_radius: [10, 24]}]
  - id: tarn-ore
    asteroids: [{id: tarn-rock, at: [5400, 5600], velocity: [-113.14, 0], radius: 26}]
    rings: [{well: tarn, inner: 2700, outer: 2850, rocks: 14, rock_radius: [10, 24]}]
  - id: ember-ore
    asteroids: [{id: ember-rock, at: [0, -3700], velocity: [-105.83, 0], radius: 26}]
    rings: [{well: ember, inner: 2680, outer: 2830, rocks: 14, rock_radius: [10, 24]}]
  # The station starts at the same place over each world, so these are on the ground of whichever it is.
  - id: posts
    near: home
    beacons:
      - {id: South, at: [-1455, -2281]}
      - {id: East, at: [-395, -1221]}
      - {id: North, at: [-1455, -161]}
  - id: first-wave
    ships:
      - {id: summons, name: Summons, design: fighter, pilot: ai, faction: company, at: [0, 15000], heading: -90,
         order: {verb: attack, target: home}}
  - id: second-wave
    ships:
      - {id: distraint, name: Distraint, design: fighter, pilot: ai, faction: company, at: [13000, -7500], heading: 150,
         order: {verb: attack, target: home}}
      - {id: forfeit, name: Forfeit, design: fighter, pilot: ai, faction: company, at: [-16000, -9500], heading: 30,
         order: {verb: attack, target: escort}}
  - id: heavy
    ships:
      - {id: demand, name: Final Demand, design: corvette, pilot: ai, faction: company, at: [-3000, 38000], heading: -90,
         order: {verb: attack, target: home}}
  - id: guard
    near: home
    ships:
      - {id: picket, name: Second Opinion, design: fighter, pilot: ai, faction: patrol, at: [160, 160],
         order: {verb: escort, target: home}}

areas:
  - {id: all-three, at: [0, -2600], radius: 6800}
  - {id: claim, around: East, radius: 3000}
  - {id: south, name: land in here, around: South, radius: 380}
  - {id: east, name: land in here, around: East, radius: 320}
  - {id: north, name: land in here, around: North, radius: 260}

objectives:
  - id: probe
    text: Probe all three worlds
    marker: marl
    view: all-three
    meters: [{variable: probed, label: Worlds probed, full: 3, unit: of 3}]
    hints:
      - when: {variable: {name: marl, below: 1}, unless: {probe: {to: marl, below: 6100}}}
        marker: marl
        text: Point the nose at Marl and press {probe}. Near is good enough, since the world pulls it in.
      - when: {variable: {name: tarn, below: 1}, unless: {probe: {to: tarn, below: 6100}}}
        marker: tarn
        text: Now turn to Tarn, and press {probe} again. There is no need to wait for the first.
      - when: {variable: {name: ember, below: 1}, unless: {probe: {to: ember, below: 6100}}}
        marker: ember
        text: And one for Ember.
      - text: They take about a minute, and {faster} speeds time up. If one misses, throw another, or fly there yourself.
  - id: land
    text: Choose a world, and LAND on it
    marker: tarn
    view: all-three
    hints:
      - {when: {autopilot: land}, text: "The computer brings you down on the drive, tail first."}
      - text: >-
          Marl's metal gives the station more guns. Tarn's water gives a bigger, tougher station.
          Ember's fuel pays for a Patrol fighter. Click one, or step through them with {target}, and press {land}.
  - id: south
    text: Hop to the south post
    tip: Go high, and press {land} early. {stop} catches you at any time, if there is room below.
    marker: South
    area: south
    hints:
      - {when: {autopilot: land}, text: "LAND comes down on the spot that was under you. If that is outside the circle, hop again."}
      - when: {variable: {name: hopping, at_least: 150}}
        text: The Registrar has gone to lunch. Click just above the circle, press {goto}, and then {land}.
      - when: {variable: {name: hopping, at_least: 40}}
        text: >-
          Hold {burn} for three seconds, lean well over with {left} or {right}, and burn until your line passes high over the post.
          Press {land} when you are above the circle.
      - text: GOTO and ORBIT are off. Throw the ship high over the amber circle yourself, and LAND there. If it goes wrong, STOP early.
  - id: east
    text: Hop to the east post
    tip: Go high, and press {land} early. {stop} catches you at any time, if there is room below.
    marker: East
    area: east
    hints:
      - {when: {autopilot: land}, text: "LAND comes down on the spot that was under you. If that is outside the circle, hop again."}
      - when: {variable: {name: hopping, at_least: 150}}
        text: The Registrar has gone to lunch. Click just above the circle, press {goto}, and then {land}.
      - when: {variable: {name: hopping, at_least: 40}}
        text: >-
          Hold {burn} for three seconds, lean well over with {left} or {right}, and burn until your line passes high over the post.
          Press {land} when you are above the circle.
      - text: A quarter of the way round. The ground curves away as you go, so get some height and then burn nearly level.
  - id: north
    text: Hop to the north post
    tip: Go high, and press {land} early. {stop} catches you at any time, if there is room below.
    marker: North
    area: north
    hints:
      - {when: {autopilot: land}, text: "LAND comes down on the spot that was under you. If that is outside the circle, hop again."}
      - when: {variable: {name: hopping, at_least: 150}}
        text: The Registrar has gone to lunch. Click just above the circle, press {goto}, and then {land}.
      - when: {variable: {name: hopping, at_least: 40}}
        text: >-
          Hold {burn} for three seconds, lean well over with {left} or {right}, and burn until your line passes high over the post.
          Press {land} when you are above the circle.
      - text: The smallest circle. Standing is free and hovering is dear, so plan the hop on the ground.
  - id: mine
    text: Mine ore for the station's guns
    marker: [marl-rock, tarn-rock, ember-rock, home]
    meters: [{variable: ore, label: Ore, full: 1500, unit: "of 1,500 kg"}]
    hints:
      - when: {any: [{landed: marl}, {landed: tarn}, {landed: ember}]}
        text: Any burn or order lifts you off. Select the marked rock and press {match}.
      - text: Select a rock, press {match}, and when you are alongside press {beam}.
  - id: deliver
    text: Bring the ore to Fair Measure
    marker: home
    hints:
      - text: Select the station and press {dock}.
  - id: hold
    text: Hold Fair Measure
    tip: Stay near the station, so that its turrets and yours cover each other.
    marker: [summons, home]
    meters: [{variable: station, label: Station}]
    hints:
      - {when: {sees: summons}, text: "There it is. Press {attack}, and the station's turrets will help."}
      - text: The raider is out of sight, at the amber arrow. Wait for it here, or press {attack} to go and meet it.
  - id: hold-again
    text: Hold it against the second raid
    tip: Take the raider that is making for the station first.
    marker: [distraint, forfeit, demand, home]
    meters: [{variable: station, label: Station}]
    hints:
      - text: They come from all sides, so stay near home. {target} goes to the next foe, and {section} aims your guns at one part of it.

beats:
  - do:
      - begin: probe
      - {who: oda, say: "Three worlds that nobody has ever measured. I may need to sit down. Probes first, please."}
      - {who: bel, say: "The settlers have voted. Thirty for each, and the goat abstained. So it's up to you."}

  - during: probe
    when: {ammo: {of: probe, below: 1}}
    wait: 8
    repeat: true
    do: [rearm: escort]

  - when: {any: [{probe: {to: marl, below: 2700}}, {well: marl}]}
    do:
      - set: {variable: marl, value: 1}
      - add: {variable: probed, value: 1}
      - {who: oda, say: "Marl: dry as a tax return, and metal all the way down. You could build any number of guns."}
  - when: {any: [{probe: {to: tarn, below: 2700}}, {well: tarn}]}
    do:
      - set: {variable: tarn, value: 1}
      - add: {variable: probed, value: 1}
      - {who: oda, say: "Tarn: water, shallow and sweet. Enough to fill thick walls, and a bath."}
  - when: {any: [{probe: {to: ember, below: 2700}}, {well: ember}]}
    do:
      - set: {variable: ember, value: 1}
      - add: {variable: probed, value: 1}
      - {who: oda, say: "Ember: on fire, but rich in fissiles. The Patrol would post a fighter here just to be near them."}

  - during: probe
    when: {probe: {to: marl, below: 5200}, quiet: true}
    do:
      - {who: wick, say: "I like probes. You throw a thing away, and it writes to you."}
      - {who: bel, say: "The children want to know if we're nearly there. I've told them it depends which there."}

  - id: probed
    when: {variable: {name: probed, at_least: 3}}
    do:
      - complete: probe
      - begin: land
      - checkpoint: Three worlds probed

  - during: land
    when: {landed: marl}
    id: marl
    do:
      - complete: land
      - spawn: marl-ore
      - station: {id: home, name: Fair Measure, well: marl, radius: 1900, tier: 1, bearing: 40}
      - {who: wick, say: "Down. The mug's just sitting there on the table. It's uncanny. Bit gritty out, isn't it?"}
  - during: land
    when: {landed: tarn}
    id: tarn
    do:
      - complete: land
      - spawn: tarn-ore
      - station: {id: home, name: Fair Measure, well: tarn, radius: 1900, tier: 1, bearing: 40}
      - {who: wick, say: "Down. The mug's just sitting there on the table. It's uncanny. Is that a beach?"}
  - during: land
    when: {landed: ember}
    id: ember
    do:
      - complete: land
      - spawn: ember-ore
      - station: {id: home, name: Fair Measure, well: ember, radius: 1900, tier: 1, bearing: 40}
      - {who: wick, say: "Down. The mug's just sitting there on the table. And the tea's staying hot by itself."}

  - id: staked
    when: {done: land}
    do:
      - protect: home
      - spawn: posts
      - begin: south
      - checkpoint: The claim is staked
      - {who: bel, say: "Flag's in, and we've bolted the haulers together overhead. We're calling it Fair Measure."}
      - {who: oda, say: "Now the small print. Three boundary posts, each to be reached by the claimant's own hand. No computer."}
      - {who: wick, say: "I've left you STOP and LAND. Those aren't navigation, they're manners."}

  - after: staked
    until: bounded
    repeat: true
    do: [{add_per_second: {variable: hopping, value: 1}}]

  - after: staked
    until: bounded
    when:
      inside: claim
      variable: {name: hopping, below: 150}
      any: [{autopilot: goto}, {autopilot: orbit}, {autopilot: match}, {autopilot: dock}]
    repeat: true
    do:
      - order: {ship: escort, verb: cancel}
      - order: {ship: escort, verb: stop}
      - {who: oda, say: "By hand, pilot. The Registrar has a telescope."}

  - during: south
    when: {inside: south, any: [{landed: marl}, {landed: tarn}, {landed: ember}]}
    do:
      - complete: south
      - set: {variable: hopping, value: 0}
      - repair: escort
      - begin: east
      - checkpoint: One post is in
      - {who: wick, say: "One. And look, the drive's off and we're not going anywhere. Crake pays a lake a day for that."}

  - during: east
    when: {inside: east, any: [{landed: marl}, {landed: tarn}, {landed: ember}]}
    do:
      - complete: east
      - set: {variable: hopping, value: 0}
      - repair: escort
      - begin: north
      - checkpoint: Two posts are in
      - {who: bel, say: "The children are giving you marks out of ten. I won't pass them on just yet."}

  - id: bounded
    during: north
    when: {inside: north, any: [{landed: marl}, {landed: tarn}, {landed: ember}]}
    do:
      - complete: north
      - repair: escort
      - begin: mine
      - checkpoint: The bounds are marked
      - {who: oda, say: "It counts as a settlement if it is still there tomorrow. Crake can read too, so it had better have guns."}

  - after: staked
    wait: 0.25
    repeat: true
    do:
      - measure: {variable: ore, read: cargo}
      - measure: {variable: station, read: hull, ship: home}

  # If the marked rock is lost or used up, there is always another.
  - after: marl
    during: mine
    when: {unless: {distance: {of: marl-rock, to: marl, at_least: 1300, below: 4000}, size: {of: marl-rock, at_least: 10}}}
    wait: 3
    repeat: true
    do: [remove: marl-rock, spawn: marl-ore]
  - after: tarn
    during: mine
    when: {unless: {distance: {of: tarn-rock, to: tarn, at_least: 1300, below: 4000}, size: {of: tarn-rock, at_least: 10}}}
    wait: 3
    repeat: true
    do: [remove: tarn-rock, spawn: tarn-ore]
  - after: ember
    during: mine
    when: {unless: {distance: {of: ember-rock, to: ember, at_least: 1300, below: 4000}, size: {of: ember-rock, at_least: 10}}}
    wait: 3
    repeat: true
    do: [remove: ember-rock, spawn: ember-ore]

  - during: mine
    when: {cargo: {at_least: 1500}}
    do: [complete: mine, begin: deliver]

  - id: built
    during: deliver
    when: {docked: home}
    wait: 1
    do: [complete: deliver, unload: escort, repair: escort, rearm: escort]
  - after: marl
    when: {done: deliver}
    do: [{station: {id: home, well: marl, radius: 1900, tier: 2, defences: 6}}]
  - after: tarn
    when: {done: deliver}
    do: [{station: {id: home, well: tarn, radius: 1900, tier: 3, defences: 3}}]
  - after: ember
    when: {done: deliver}
    do: [{station: {id: home, well: ember, radius: 1900, tier: 2, defences: 3}}, spawn: guard]

  # So that a lost section cannot leave the ship unable to finish.
  - when: {hull: {below: 100}}
    wait: 60
    repeat: true
    do:
      - repair: escort
      - {who: wick, say: "Holes filled. I had to use the curtains."}

  - id: raided
    after: built
    do:
      - spawn: first-wave
      - begin: hold
      - checkpoint: The guns are built
      - {who: crake, say: "I see a shed. Sheds are not settlements. Remove it."}
      - {who: bel, say: "It's got curtains, you horrible man."}

  - after: raided
    wait: 2
    repeat: true
    do: [flare: home, flare: summons, flare: distraint, flare: forfeit, flare: demand]

  - during: hold
    when: {fighting: {of: [summons], below: 1}}
    wait: 4
    do:
      - complete: hold
      - repair: home
      - repair: escort
      - rearm: escort
      - spawn: second-wave
      - begin: hold-again
      - checkpoint: The first raid is beaten
      - {who: venn, say: "Sir, this channel is open, and I hope they hear it. There are children on that station. I can see their drawings in the windows."}
      - {who: crake, say: "Then look at your instruments instead. Send the rest."}

  - during: hold-again
    when: {unless: {difficulty: easy}}
    do: [spawn: heavy]

  - id: held
    during: hold-again
    when: {fighting: {of: [distraint, forfeit, demand], below: 1}}
    do:
      - {who: oda, say: "And that is midnight, Registry time. Fair Measure is a town. Somebody tell the goat."}

  - after: held
    when: {quiet: true}
    do:
      - complete: hold-again
      - win: The claim is staked, built and held. The Skerries have a new town, and the town has a vote.
