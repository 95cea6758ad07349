name: The Claim
about: Probe three worlds, land on one, and build and hold a station.
next: cascade
seed: 66

wells:
  - {id: marl, name: Marl, title: desert world, look: desert, at: [-5400, -3100], radius: 1000, mass: 30000}
  - {id: tarn, name: Tarn, title: ocean world, look: ocean, at: [5400, -3100], radius: 1050, mass: 32000}
  - {id: ember, name: Ember, title: lava world, look: lava, at: [0, 6200], radius: 950, mass: 28000}

ships:
  - {id: escort, name: Plumb Line, design: corvette, pilot: player, at: [0, 0], heading: 100}

groups:
  - id: marl-ore
    asteroids: [{id: marl-rock, at: [-5400, -600], velocity: [-109.54, 0], radius: 26}]
    rings: [{well: marl, inner: 2700, outer: 2850, rocks: 14, rock_radius: [10, 24]}]
  - id: tarn-ore
    asteroids: [{id: tarn-rock, at: [5400, -600], velocity: [-113.14, 0], radius: 26}]
    rings: [{well: tarn, inner: 2700, outer: 2850, rocks: 14, rock_radius: [10, 24]}]
  - id: ember-ore
    asteroids: [{id: ember-rock, at: [0, 8700], velocity: [-105.83, 0], radius: 26}]
    rings: [{well: ember, inner: 2680, outer: 2830, rocks: 14, rock_radius: [10, 24]}]
  # The station starts at the same place over each world, so these are on the ground of whichever it is.
  - id: posts
    near: home
    beacons:
      - {id: Landing, at: [-2523, -1648]}
      - {id: South, at: [-1455, -2371]}
      - {id: East, at: [-305, -1221]}
      - {id: North, at: [-1455, -71]}
  - {id: first-boat, near: Landing, ships: [{id: first, name: Bel and the goat, design: lifeboat, pilot: ai, faction: patrol, at: [-180, -72], heading: 202, order: {verb: land}}]}
  - {id: south-boat, near: South, ships: [{id: second, name: Settlers, design: lifeboat, pilot: ai, faction: patrol, at: [-60, -450], heading: 270, order: {verb: land}}]}
  - {id: east-boat, near: East, ships: [{id: third, name: Settlers, design: lifeboat, pilot: ai, faction: patrol, at: [450, -60], order: {verb: land}}]}
  - {id: north-boat, near: North, ships: [{id: fourth, name: Settlers, design: lifeboat, pilot: ai, faction: patrol, at: [60, 450], heading: 90, order: {verb: land}}]}
  - {id: south-slag, near: South, ships: [{id: south-skip, name: South skip, design: story-skip, faction: company, at: [0, -4500], velocity: [0, 60], heading: 90}]}
  - {id: north-slag, near: North, ships: [{id: north-skip, name: North skip, design: story-skip, faction: company, at: [0, 6400], velocity: [0, -60], heading: 270}]}
  - {id: east-slag, near: East, ships: [{id: east-skip, name: East skip, design: story-skip, faction: company, at: [4200, 0], velocity: [-21, 0], heading: 180}]}
  - id: raiders
    ships:
      - {id: distraint, name: Distraint, design: fighter, pilot: ai, faction: company, at: [13000, 7500], heading: 210,
         order: {verb: attack, target: home}}
      - {id: forfeit, name: Forfeit, design: fighter, pilot: ai, faction: company, at: [-16000, 9500], heading: -30,
         order: {verb: attack, target: escort}}
  - id: heavy
    ships:
      - {id: demand, name: Final Demand, design: corvette, pilot: ai, faction: company, at: [-3000, -30000], heading: 90,
         order: {verb: attack, target: home}}
  - id: guard
    near: home
    ships:
      - {id: picket, name: Second Opinion, design: fighter, pilot: ai, faction: patrol, at: [160, 160],
         order: {verb: escort, target: home}}

areas:
  - {id: all-three, at: [0, 300], radius: 6900}
  - {id: claim, around: East, radius: 3000}
  - {id: sky, around: Landing, radius: 4200}
  - {id: overhead, around: Landing, radius: 5600}
  - {id: landing, around: Landing, radius: 330}
  - {id: south-sky, around: South, radius: 1300}
  - {id: east-sky, around: East, radius: 1300}
  - {id: north-sky, around: North, radius: 1300}
  - {id: south, name: land in here, around: South, radius: 420}
  - {id: east, name: land in here, around: East, radius: 380}
  - {id: north, name: land in here, around: North, radius: 330}

objectives:
  - id: probe
    text: Probe all three worlds
    marker: marl
    view: all-three
    meters: [{variable: probed, label: Worlds probed, full: 3, unit: of 3}]
    hints:
      - when: {variable: {name: marl, below: 1}, unless: {probe: {to: marl, below: 6100}}}
        marker: marl
        text: Point the nose at Marl and press {probe}. The dashed line is its path. Near is good enough, since the world pulls it in.
      - when: {variable: {name: tarn, below: 1}, unless: {probe: {to: tarn, below: 6100}}}
        marker: tarn
        text: Turn to Tarn, and press {probe}. There is no need to wait for the last.
      - when: {variable: {name: ember, below: 1}, unless: {probe: {to: ember, below: 6100}}}
        marker: ember
        text: Turn to Ember, and press {probe}.
      - text: "{faster} speeds time up. If one goes wide, Wick soon has more for you. Or fly there yourself."
  - id: land
    text: Choose a world, and LAND on it
    marker: tarn
    view: all-three
    hints:
      - {when: {autopilot: land, bound_for: marl}, marker: marl, text: "The computer brings you down on the drive, tail first."}
      - {when: {autopilot: land, bound_for: ember}, marker: ember, text: "The computer brings you down on the drive, tail first."}
      - {when: {autopilot: land}, text: "The computer brings you down on the drive, tail first."}
      - text: >-
          Marl's metal gives the station more guns. Tarn's water gives a bigger, tougher station.
          Ember's fuel pays for a Patrol fighter. Click one, or step through them with {target}, and press {land}.
  - id: flag
    text: See the first settlers down
    marker: Landing
    view: landing
    hints:
      - text: The drive is off, and nothing is falling. Enjoy it.
  - id: south
    text: Hop to the south post
    tip: Press {land} or {stop} with five seconds in hand. A hop that lands short can be flown again.
    marker: South
    area: south
    view: south-sky
    ban:
      verbs: [goto, orbit, match, dock]
      when: {inside: claim, variable: {name: hopping, below: 150}}
      why: by hand, pilot. The Registrar has a telescope
    hints:
      - {when: {variable: {name: guided, at_least: 1}}, text: "Well thrown. LAND does the rest."}
      - {when: {autopilot: land}, text: "LAND is bringing you down. If that is outside the circle, hop again."}
      - when: {variable: {name: hopping, at_least: 150}}
        text: The Registrar has gone to lunch. Press {goto}, and then {land}.
      - {when: {falls_in: south}, text: "That will do it. Press {land}."}
      - when: {variable: {name: aloft, at_least: 1}}
        text: Lean the way that you must go, and tap {burn} until the cross is in the circle. Then press {land}. If it overshoots, {retro} faces you back to brake. To think, press {stop} and hover.
      - text: GOTO and ORBIT are off, so throw the ship there yourself. Hold {burn} for three seconds to get some height, lean toward the post, and burn until the red cross is in the circle. Then {land}.
  - id: east
    text: Hop to the east post
    tip: Press {land} or {stop} with five seconds in hand. A hop that lands short can be flown again.
    marker: East
    area: east
    view: east-sky
    ban:
      verbs: [goto, orbit, match, dock]
      when: {inside: claim, variable: {name: hopping, below: 150}}
      why: by hand, pilot. The Registrar has a telescope
    hints:
      - {when: {variable: {name: guided, at_least: 1}}, text: "Well thrown. LAND does the rest."}
      - {when: {autopilot: land}, text: "LAND is bringing you down. If that is outside the circle, hop again."}
      - when: {variable: {name: hopping, at_least: 150}}
        text: The Registrar has gone to lunch. Press {goto}, and then {land}.
      - {when: {falls_in: east}, text: "That will do it. Press {land}."}
      - when: {variable: {name: aloft, at_least: 1}}
        text: Lean the way that you must go, and tap {burn} until the cross is in the circle. Then press {land}. If it overshoots, {retro} faces you back to brake. To think, press {stop} and hover.
      - text: A quarter of the way round. The ground curves away as you go, so get some height and then burn nearly level.
  - id: north
    text: Hop to the north post
    tip: Press {land} or {stop} with five seconds in hand. A hop that lands short can be flown again.
    marker: North
    area: north
    view: north-sky
    ban:
      verbs: [goto, orbit, match, dock]
      when: {inside: claim, variable: {name: hopping, below: 150}}
      why: by hand, pilot. The Registrar has a telescope
    hints:
      - {when: {variable: {name: guided, at_least: 1}}, text: "Well thrown. LAND does the rest."}
      - {when: {autopilot: land}, text: "LAND is bringing you down. If that is outside the circle, hop again."}
      - when: {variable: {name: hopping, at_least: 150}}
        text: The Registrar has gone to lunch. Press {goto}, and then {land}.
      - {when: {falls_in: north}, text: "That will do it. Press {land}."}
      - when: {variable: {name: aloft, at_least: 1}}
        text: Lean the way that you must go, and tap {burn} until the cross is in the circle. Then press {land}. If it overshoots, {retro} faces you back to brake. To think, press {stop} and hover.
      - text: The smallest circle. Standing is free and hovering is dear, so plan the hop on the ground.
  - id: mine
    text: Mine ore for the station's guns
    marker: [marl-rock, tarn-rock, ember-rock, home]
    meters: [{variable: ore, label: Ore, full: 1500, unit: "of 1,500 kg"}]
    hints:
      - when: {variable: {name: aloft, below: 1}}
        text: Any burn or order lifts you off. Select the marked rock and press {match}.
      - text: Select a rock, press {match}, and when you are alongside press {beam}.
  - id: deliver
    text: Bring the ore to Fair Measure
    marker: home
    hints:
      - text: Select the station and press {dock}.
  - id: skips
    text: Stop the slag from falling on the town
    tip: Take them in the order in which they will land. Torpedoes can finish one while you fly on to the next.
    marker: [south-skip, north-skip, east-skip, home]
    view: overhead
    meters:
      - {variable: south-in, of: south-skip, label: South is hit in, full: 130, unit: s}
      - {variable: north-in, of: north-skip, label: North is hit in, full: 130, unit: s}
      - {variable: east-in, of: east-skip, label: East is hit in, full: 130, unit: s}
    hints:
      - when:
          any:
            - {ship: south-skip, variable: {name: south-in, at_least: 175}}
            - {ship: north-skip, variable: {name: north-in, at_least: 175}}
            - {ship: east-skip, variable: {name: east-in, at_least: 175}}
        text: That one misses now, and the scrap men are on their way for it.
      - {when: {alive: {of: [south-skip, north-skip, east-skip], below: 1}}, text: "The sky is clear."}
      - when: {any: [{tethered: south-skip}, {tethered: north-skip}, {tethered: east-skip}]}
        text: Pull sideways until it no longer lands on the domes, and let go with {tether}.
      - text: Press {attack} for each skip in turn, and hurry it along with {torpedo}. Or {match}, {tether}, and pull it aside.
  - id: hold
    text: Beat off the raid on Fair Measure
    tip: Stay near the station, and take the raider that is making for it first.
    marker: [distraint, forfeit, demand, home]
    meters: [{variable: station, label: Station}]
    hints:
      - text: They come from all sides, so stay near home, where its turrets help. {target} goes to the next foe, and {section} aims your guns at one part of it.
  - id: dawn
    text: LAND among the domes
    marker: Landing
    area: landing
    hints:
      - when: {inside: claim, any: [{autopilot: land}, {variable: {name: aloft, below: 1}}]}
        text: They have put the kettle on.
      - {when: {inside: claim}, text: "Press {land}. They will light you in."}
      - text: Select the beacon and press {goto}, and then {land}.
  - id: roofs
    text: Keep every roof on
    optional: true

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

  # The posts are laid out from one landing ground.
  - {during: land, on: engaged, when: {autopilot: land, bound_for: marl}, do: [{order: {ship: escort, verb: land, target: marl, bearing: 210}}]}
  - {during: land, on: engaged, when: {autopilot: land, bound_for: tarn}, do: [{order: {ship: escort, verb: land, target: tarn, bearing: 210}}]}
  - {during: land, on: engaged, when: {autopilot: land, bound_for: ember}, do: [{order: {ship: escort, verb: land, target: ember, bearing: 210}}]}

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
      - spawn: first-boat
      - begin: flag
      - {who: bel, say: "Mind your heads! We've bolted the holds together upstairs, and we're calling it all Fair Measure."}

  # Each boat of settlers becomes domes, wherever it has got to.
  - id: settled
    after: staked
    when: {any: [{ship: first, any: [{landed: marl}, {landed: tarn}, {landed: ember}]}, {variable: {name: hopping, at_least: 25}}]}
    wait: 1
    do:
      - remove: first
      - town: {at: Landing, domes: 3}
      - {who: oda, say: "Now the small print. Three boundary posts, each to be reached by the claimant's own hand. No computer."}
      - {who: wick, say: "I've left you STOP and LAND. Those aren't navigation, they're manners."}
  - after: settled
    wait: 5
    do:
      - complete: flag
      - set: {variable: hopping, value: 0}
      - begin: south
      - checkpoint: The claim is staked
  - {when: {done: south}, wait: 16, do: [remove: second, {town: {at: South, domes: 4}}]}
  - {when: {done: east}, wait: 16, do: [remove: third, {town: {at: East, domes: 4}}]}
  - {when: {done: north}, wait: 16, do: [remove: fourth, {town: {at: North, domes: 4}}]}

  - after: staked
    repeat: true
    do: [{add_per_second: {variable: hopping, value: 1}}, {set: {variable: aloft, value: 0}}]
  - after: staked
    when: {unless: {any: [{landed: marl}, {landed: tarn}, {landed: ember}]}}
    repeat: true
    do: [{set: {variable: aloft, value: 1}}]

  # LAND finishes a hop that is well aimed.
  - during: south
    when: {all: [{autopilot: land}, {variable: {name: guided, below: 1}}, {any: [{falls_in: south}, {variable: {name: hopping, at_least: 150}}]}]}
    repeat: true
    do: [{order: {ship: escort, verb: land, bearing: 262}}, {set: {variable: guided, value: 1}}]
  - during: east
    when: {all: [{autopilot: land}, {variable: {name: guided, below: 1}}, {any: [{falls_in: east}, {variable: {name: hopping, at_least: 150}}]}]}
    repeat: true
    do: [{order: {ship: escort, verb: land, bearing: 352}}, {set: {variable: guided, value: 1}}]
  - during: north
    when: {all: [{autopilot: land}, {variable: {name: guided, below: 1}}, {any: [{falls_in: north}, {variable: {name: hopping, at_least: 150}}]}]}
    repeat: true
    do: [{order: {ship: escort, verb: land, bearing: 82}}, {set: {variable: guided, value: 1}}]
  - when: {variable: {name: guided, at_least: 1}, unless: {autopilot: land}}
    repeat: true
    do: [{set: {variable: guided, value: 0}}]

  - during: south
    when: {inside: south, variable: {name: aloft, below: 1}}
    do:
      - complete: south
      - town: {at: South, domes: 1}
      - spawn: south-boat
      - set: {variable: hopping, value: 0}
      - repair: escort
      - begin: east
      - checkpoint: One post is in
      - {who: wick, say: "One. And look, the drive's off and we're not going anywhere. Crake pays a lake a day for that."}

  - during: east
    when: {inside: east, variable: {name: aloft, below: 1}}
    do:
      - complete: east
      - town: {at: East, domes: 1}
      - spawn: east-boat
      - set: {variable: hopping, value: 0}
      - repair: escort
      - begin: north
      - checkpoint: Two posts are in
      - {who: bel, say: "The children are giving you marks out of ten. I won't pass them on just yet."}

  - during: north
    when: {inside: north, variable: {name: aloft, below: 1}}
    do:
      - complete: north
      - town: {at: North, domes: 1}
      - spawn: north-boat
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

  - id: bombarded
    after: built
    do:
      - spawn: south-slag
      - spawn: north-slag
      - spawn: east-slag
      - set: {variable: south-in, value: 130}
      - set: {variable: north-in, value: 130}
      - set: {variable: east-in, value: 130}
      - begin: roofs
      - begin: skips
      - checkpoint: The guns are built
      - {who: crake, say: "I see some sheds. I shall not fire on them. I have merely mislaid three skips of slag, directly overhead."}
      - {who: oda, say: "That is the trouble with the bottom of a well. It is where everything ends up."}

  - during: skips
    wait: 0.4
    repeat: true
    do:
      - measure: {variable: south-in, read: impact, ship: south-skip}
      - measure: {variable: north-in, read: impact, ship: north-skip}
      - measure: {variable: east-in, read: impact, ship: east-skip}

  # A skip that is on the ground, or that no longer falls, is left to the scrap men.
  - when: {distance: {of: south-skip, to: South, below: 300}, variable: {name: south-in, below: 0.8}}
    do:
      - town: {at: South, domes: 0}
      - add: {variable: flattened, value: 1}
      - {who: bel, say: "That was the school. They were all in the cellar, and they're delighted."}
  - during: skips
    when: {ship: south-skip, any: [{variable: {name: south-in, at_least: 175}}, {variable: {name: south-in, below: 0.6}}]}
    wait: 6
    do: [remove: south-skip]
  - when: {distance: {of: north-skip, to: North, below: 300}, variable: {name: north-in, below: 0.8}}
    do:
      - town: {at: North, domes: 0}
      - add: {variable: flattened, value: 1}
      - {who: bel, say: "There go the greenhouses. Nobody hurt, unless you count leeks."}
  - during: skips
    when: {ship: north-skip, any: [{variable: {name: north-in, at_least: 175}}, {variable: {name: north-in, below: 0.6}}]}
    wait: 6
    do: [remove: north-skip]
  - when: {distance: {of: east-skip, to: East, below: 300}, variable: {name: east-in, below: 0.8}}
    do:
      - town: {at: East, domes: 0}
      - add: {variable: flattened, value: 1}
      - {who: bel, say: "That was the pub. Now it's personal."}
  - during: skips
    when: {ship: east-skip, any: [{variable: {name: east-in, at_least: 175}}, {variable: {name: east-in, below: 0.6}}]}
    wait: 6
    do: [remove: east-skip]
  - when: {variable: {name: flattened, at_least: 1}}
    do: [fail: roofs]
  - when: {variable: {name: flattened, at_least: 2}}
    wait: 2
    do: [lose: "Two of the three hamlets are under slag, and the Charter does not count cellars."]

  - id: raided
    during: skips
    when: {alive: {of: [south-skip, north-skip, east-skip], below: 1}, variable: {name: flattened, below: 2}}
    wait: 2
    do:
      - complete: roofs
      - complete: skips
      - repair: escort
      - rearm: escort
      - spawn: raiders
      - begin: hold
      - checkpoint: The sky is clear
      - {who: crake, say: "Very well. I shall fire on them."}
      - {who: venn, say: "Sir, this channel is open, and I hope they hear it. There are children on that station. I can see their drawings in the windows."}
      - {who: crake, say: "Then look at your instruments instead."}

  - after: raided
    wait: 2
    repeat: true
    do: [flare: distraint, flare: forfeit, flare: demand]

  - during: hold
    when: {unless: {difficulty: easy}}
    wait: 10
    do: [spawn: heavy]

  - during: hold
    when: {fighting: {of: [distraint, forfeit, demand], below: 1}}
    wait: 2
    do:
      - complete: hold
      - repair: escort
      - town: {at: Landing, domes: 7}
      - begin: dawn
      - checkpoint: Midnight
      - {who: oda, say: "And that is midnight, Registry time. Fair Measure is a town. Somebody tell the goat."}
      - {who: bel, say: "Come down and see it, pilot. We've been busy."}
  - {during: dawn, when: {autopilot: land, any: [{well: marl}, {well: tarn}, {well: ember}]}, do: [{order: {ship: escort, verb: land, bearing: 214}}]}

  - id: home-again
    during: dawn
    when: {inside: claim, variable: {name: aloft, below: 1}}
    do:
      - {who: wick, say: "They've put the mug on a shelf. It just stays there. I don't think I could live like this."}
  - after: home-again
    when: {quiet: true}
    do:
      - complete: dawn
      - win: The claim is staked, built and held. The Skerries have a new town, and the town has a vote.
