name: The Long Shot
about: Cut through a ring, then lob shells round a world at guns that you cannot see.
next: handover
seed: 33

wells:
  - {id: anvil, name: Anvil, title: iron planetoid, look: rock, at: [0, 0], radius: 1000, mass: 34000}

# The two bands leave a lane between them, which the keystones block.
rings:
  - {well: anvil, inner: 2640, outer: 2790, rocks: 110, rock_radius: [6, 26]}
  - {well: anvil, inner: 3010, outer: 3130, rocks: 90, rock_radius: [5, 20]}

asteroids:
  - {id: hob, at: [-2900, 0], velocity: [0, -108.28], radius: 17}
  - {id: nob, at: [-2856, 503.6], velocity: [-18.8, -106.63], radius: 17}

ships:
  - {id: cutter, name: Plumb Line, design: lobber, pilot: player, at: [-5200, -900], heading: 10}

groups:
  - id: cover
    beacons: [{id: Cover, at: [-1500, 0]}]
  - id: first
    ships:
      - {id: toll, name: Toll, design: battery, pilot: ai, faction: company, at: [0, 1060], heading: 90,
         order: {verb: goto, at: [0, 1130]}}
  - id: second
    ships:
      - {id: tithe, name: Tithe, design: battery, pilot: ai, faction: company, at: [750, -750], heading: -45,
         order: {verb: goto, at: [919, -919]}}
  - id: third
    ships:
      - {id: tariff, name: Tariff, design: battery, pilot: ai, faction: company, at: [750, 750], heading: 45,
         order: {verb: goto, at: [850, 850]}}
  - id: meters
    ships:
      - {id: north, name: North meter, design: buoy, faction: company, at: [0, 1006], heading: 90}
      - {id: west, name: West meter, design: buoy, faction: company, at: [-871, -503], heading: 210}
      - {id: east, name: East meter, design: buoy, faction: company, at: [871, -503], heading: -30}

areas:
  - {id: range, around: anvil, radius: 2000}
  - {id: cover, at: [-1500, 0], radius: 260}
  - {id: toll, around: toll, radius: 70}
  - {id: tithe, around: tithe, radius: 70}
  - {id: lee, name: out of its sight, around: anvil, inner: 1000, radius: 1900, hidden_from: tariff}

objectives:
  - id: hob
    text: Break the first keystone
    marker: hob
    hints:
      - {when: {mining: true}, text: "Leave the beam on until the rock cracks."}
      - when: {distance: {to: hob, below: 300}}
        text: With the rock selected, press {beam} for the mining beam.
      - text: The marked rock is selected. Press {match}. The computer threads the ring.
  - id: nob
    text: Break the second keystone
    marker: nob
    hints:
      - {when: {mining: true}, text: "Leave it on. The ore that it frees drifts aboard, and Wick takes it for shells."}
      - {when: {distance: {to: nob, below: 300}}, text: "Press {beam}."}
      - text: It is selected for you. Press {match} again, and then {beam}.
  - id: ore
    text: Gather iron for the shells
    marker: anvil
    meters: [{variable: ore, label: Iron, full: 900, unit: of 900 kg}]
    hints:
      - {when: {mining: true}, text: "Leave the beam on, and stay alongside to catch the ore."}
      - text: Select any rock, press {match}, and wait until you are alongside. Then {beam}.
  - id: cover
    text: Go through, and hover in Anvil's lee
    marker: Cover
    area: cover
    hints:
      - text: Select the beacon and press {goto}. At a point, GOTO ends by hovering on the drive.
  - id: spot
    text: Find the gun with a probe
    marker: Cover
    view: range
    area: cover
    hints:
      - {when: {unless: {inside: cover}}, text: "Get back into cover: select the beacon and press {goto}."}
      - {when: {probe: {to: anvil}}, text: "Whatever the probe sees, you see. Let it climb. {probe} throws another."}
      - text: Hovering, your nose points away from Anvil. Press {probe} to throw a probe along it.
  - id: toll
    text: Lob shells onto Toll
    tip: Stay in the dashed circle. ATTACK would fly you out in front of its guns.
    marker: toll
    view: range
    area: toll
    hints:
      - when: {seen_by: toll}
        marker: Cover
        text: It can see you! Select the beacon and press {goto}.
      - when: {variable: {name: aiming, at_least: 60}}
        text: Run the amber curve through Toll and hold {fire}. Or press {guns}, and the computer aims while a probe has it in sight.
      - text: The amber curve is a shell's true path. Move the cursor until Toll shows "on target", and hold {fire}.
  - id: spot-again
    text: Put a probe over the far side
    tip: You drop as soon as you turn. {pause} stops time, and {stop} catches you.
    marker: Cover
    view: range
    area: cover
    hints:
      - when: {autopilot: none}
        text: Press {probe} when its dashed path runs round Anvil. Then {stop} at once, before you drop.
      - when: {variable: {name: thrown, at_least: 1}}
        text: It is on its way, so give it time. If it falls short or flies off, turn with {left} and throw another with {probe}.
      - text: A probe thrown sideways will orbit. Turning drops you, so be quick. Turn with {left}, throw with {probe}, and hover again with {stop}.
  - id: tithe
    text: Lob shells onto Tithe
    tip: Stay low, with Anvil between you, and let the shells do the travelling.
    marker: tithe
    view: range
    area: tithe
    hints:
      - when: {seen_by: tithe}
        marker: Cover
        text: "Get back into cover: select the beacon and press {goto}."
      - {when: {autopilot: none}, text: "You are falling. Press {stop} to hover."}
      - text: Aim a little above the horizon, until the marker shows "on target". Hold {fire}, and give the shell twenty seconds.
  - id: tariff
    text: Stalk Tariff round the world
    tip: It moves anticlockwise, so follow behind it. Hover just inside the shadow's edge, and fire as soon as it stops.
    marker: tariff
    view: range
    area: lee
    meters: [{variable: stay, label: Its next move is in, full: 70, unit: s}]
    hints:
      - when: {seen_by: tariff}
        text: It can see you! Click a point in the amber shadow, and press {goto}.
      - {when: {autopilot: none}, text: "You are falling. Press {stop} to hover."}
      - when: {ship: tariff, speed: {at_least: 10}}
        text: It is moving anticlockwise. To follow it, click in the amber shadow, near the edge that trails behind it, and press {goto}. No shell reaches the very far side.
      - text: It has stopped. Aim until it shows "on target", and hold {fire}. If no aim will do, move nearer the shadow's edge.
  - id: meters
    text: Shell the three parking meters from orbit
    tip: Press {orbit} first. An orbit costs no parking time, and brings each meter round again.
    marker: [west, east, north]
    view: range
    meters:
      - {variable: broken, label: Meters broken, full: 3, unit: of 3}
      - {variable: parked, label: Parking time, full: 60, unit: of 60 s}
    hints:
      - when: {unless: {any: [{orbit: {well: anvil}}, {autopilot: orbit}]}}
        text: The meters run whenever you are not in orbit. Press {orbit}, and stay low.
      - when: {variable: {name: circling, at_least: 25}}
        text: >-
          Aim down and a little ahead. Keep the curve on a meter as you come up to it, and hold {fire}.
          {pause} stops time while you aim.
      - text: A shell keeps your speed as well as its own, so trust the curve and not the cursor. Press {fire} when a meter shows "on target". {pause} stops time while you aim.

beats:
  - do:
      - begin: hob
      - {who: oda, say: "The road to the Registry runs through Anvil's ring, and the Company has corked it with two boulders."}
      - {who: wick, say: "Good news: I've bolted on a quarry mortar. Bad news: no spare shells. Good news: boulders are made of iron."}

  # Towing a keystone out of the lane is as good as breaking it.
  - when:
      any:
        - size: {of: hob, below: 60}
        - unless: {distance: {of: hob, to: anvil, at_least: 2500, below: 3400}}
    do:
      - complete: hob
      - begin: nob
      - {who: bel, say: "One! I could nearly get my left half through that."}

  - when:
      any:
        - size: {of: nob, below: 60}
        - unless: {distance: {of: nob, to: anvil, at_least: 2500, below: 3400}}
    do: [complete: nob]

  # Wick takes each lump as it comes, since a full hold would turn the beam off.
  - until: armed
    when: {cargo: {at_least: 100}}
    repeat: true
    do: [unload: cutter, add: {variable: ore, value: 150}]

  - id: open
    when: {all: [{done: hob}, {done: nob}]}

  - id: armed
    after: open
    when: {variable: {name: ore, at_least: 900}}
    do:
      - complete: ore
      - order: {ship: cutter, verb: beam, on: false}
      - spawn: cover
      - begin: cover
      - checkpoint: The lane is open
      - {who: wick, say: "Casting shells now. They're a bit lumpy. One of them has my spoon in it."}
      - {who: oda, say: "Nobody corks a road and then leaves it unwatched. Get down low before you find out who is watching."}

  - after: open
    do: [begin: ore]

  # So that a lost section cannot leave the ship unable to finish.
  - when: {hull: {below: 100}}
    wait: 25
    repeat: true
    do:
      - repair: cutter
      - {who: wick, say: "I've stuck that back on. Try not to lose it again."}

  - id: pinned
    during: cover
    when: {inside: cover, speed: {below: 25}}
    do:
      - complete: cover
      - spawn: first
      - order: {ship: cutter, verb: guns, on: false}
      - begin: spot
      - checkpoint: In cover
      - {who: crake, say: "Survey cutter, you have damaged two Company boulders. My batteries will collect the fine when you show yourself."}
      - {who: wick, say: "Something's lifted off, just over the horizon. It can't see us and we can't see it. I could live like this."}

  - during: spot
    when: {sees: toll}
    do:
      - complete: spot
      - begin: toll
      - {who: oda, say: "There. His guns shoot straight, so he thinks that a world is a wall. Your shells are slow enough to know better."}

  - after: pinned
    when: {ammo: {of: probe, below: 1}}
    wait: 4
    repeat: true
    do: [rearm: cutter]

  - when: {seen_by: toll}
    wait: 4
    repeat: true
    do:
      - order: {ship: toll, verb: lock, target: cutter}
      - order: {ship: toll, verb: torpedo}

  - during: toll
    repeat: true
    do: [{add_per_second: {variable: aiming, value: 1}}]

  # A gun that has come down may lie where no shell can reach it, so it counts as beaten.
  - {when: {distance: {of: toll, to: anvil, below: 1030}}, wait: 3, do: [remove: toll]}
  - {when: {distance: {of: tithe, to: anvil, below: 1030}}, wait: 3, do: [remove: tithe]}
  - {when: {distance: {of: tariff, to: anvil, below: 1030}}, wait: 3, do: [remove: tariff]}

  - on: hit
    of: toll
    do:
      - {who: wick, say: "Hit! Round a corner! I hope that was the spoon."}

  - after: pinned
    when: {fighting: {of: [toll], below: 1}}
    wait: 2
    id: half
    do:
      - complete: spot
      - complete: toll
      - spawn: second
      - rearm: cutter
      - order: {ship: cutter, verb: guns, on: false}
      - begin: spot-again
      - checkpoint: Toll is down
      - {who: venn, say: "Sir, Toll is gone. The shells came out of the sky, from no direction. It was rather beautiful."}
      - {who: crake, say: "It was not. Raise Tithe. They cannot throw a rock round an entire world."}

  - during: spot-again
    on: fired
    do: [{set: {variable: thrown, value: 1}}]

  - during: spot-again
    when: {sees: tithe}
    do:
      - complete: spot-again
      - begin: tithe
      - {who: oda, say: "Throw a thing hard enough, and the ground curves away as fast as it drops. Do show him."}

  - when: {seen_by: tithe}
    wait: 4
    repeat: true
    do:
      - order: {ship: tithe, verb: lock, target: cutter}
      - order: {ship: tithe, verb: torpedo}

  - id: stalking
    after: half
    when: {fighting: {of: [tithe], below: 1}}
    wait: 2
    do:
      - hush: true
      - complete: spot-again
      - complete: tithe
      - spawn: third
      - rearm: cutter
      - order: {ship: cutter, verb: guns, on: false}
      - set: {variable: stay, value: 32}
      - begin: tariff
      - checkpoint: Tithe is down
      - {who: venn, say: "Sir, I believe that they hit things which keep still."}
      - {who: crake, say: "Then raise Tariff, and have it walk about. It may stand still in a number of places."}
      - {who: oda, say: "It is coming round to your side, pilot. You will have to find your own cover now."}

  # Tariff walks round four posts, and `post` counts them.
  - during: tariff
    repeat: true
    do: [{add_per_second: {variable: stay, value: -1}}]
  - when: {all: [{variable: {name: stay, below: 0}}, {variable: {name: post, at_least: 0, below: 1}}]}
    repeat: true
    do:
      - order: {ship: tariff, verb: goto, at: [-850, 850]}
      - set: {variable: post, value: 1}
      - set: {variable: stay, value: 70}
  - when: {all: [{variable: {name: stay, below: 0}}, {variable: {name: post, at_least: 1, below: 2}}]}
    repeat: true
    do:
      - order: {ship: tariff, verb: goto, at: [-850, -850]}
      - set: {variable: post, value: 2}
      - set: {variable: stay, value: 70}
  - when: {all: [{variable: {name: stay, below: 0}}, {variable: {name: post, at_least: 2, below: 3}}]}
    repeat: true
    do:
      - order: {ship: tariff, verb: goto, at: [850, -850]}
      - set: {variable: post, value: 3}
      - set: {variable: stay, value: 70}
  - when: {all: [{variable: {name: stay, below: 0}}, {variable: {name: post, at_least: 3, below: 4}}]}
    repeat: true
    do:
      - order: {ship: tariff, verb: goto, at: [850, 850]}
      - set: {variable: post, value: 0}
      - set: {variable: stay, value: 70}

  - when: {seen_by: tariff}
    wait: 10
    repeat: true
    do: [{order: {ship: tariff, verb: lock, target: cutter}}]
  - when: {seen_by: tariff}
    wait: 20
    repeat: true
    do: [{order: {ship: tariff, verb: torpedo}}]
  - during: tariff
    when: {unless: {seen_by: tariff}}
    wait: 2
    repeat: true
    do: [{order: {ship: tariff, verb: lock}}]

  - after: stalking
    when: {fighting: {of: [tariff], below: 1}}
    wait: 2
    do:
      - hush: true
      - complete: tariff
      - {who: bel, say: "That's all three! Nobody aboard either, thank goodness. Just a coin slot."}
      - spawn: meters
      - order: {ship: cutter, verb: guns, on: false}
      - begin: meters
      - checkpoint: The guns are down
      - {who: crake, say: "Survey cutter, you are parked. I have three meters on that rock, and after one minute they impound you."}
      - {who: oda, say: "A ship in orbit is not parked, it is falling. Do it on the move, pilot, or they will have Bel when she comes through."}

  - during: meters
    repeat: true
    do: [{add_per_second: {variable: circling, value: 1}}]
  - during: meters
    when: {unless: {any: [{orbit: {well: anvil}}, {autopilot: orbit}]}}
    repeat: true
    do: [{add_per_second: {variable: parked, value: 1}}]
  - during: meters
    until: free
    when: {variable: {name: parked, at_least: 60}}
    do: [lose: "You spent a minute out of orbit, and the meters have impounded Plumb Line."]

  - during: meters
    when: {autopilot: attack}
    repeat: true
    do:
      - order: {ship: cutter, verb: cancel}
      - order: {ship: cutter, verb: orbit}
      - {who: wick, say: "The computer won't attack street furniture. You'll have to aim it yourself."}

  # Any dent will do, and so will taking one off the ground.
  - during: meters
    when: {unless: {ship: north, hull: {at_least: 99}, distance: {to: anvil, below: 1300}}}
    do:
      - remove: north
      - add: {variable: broken, value: 1}
  - during: meters
    when: {unless: {ship: west, hull: {at_least: 99}, distance: {to: anvil, below: 1300}}}
    do:
      - remove: west
      - add: {variable: broken, value: 1}
  - during: meters
    when: {unless: {ship: east, hull: {at_least: 99}, distance: {to: anvil, below: 1300}}}
    do:
      - remove: east
      - add: {variable: broken, value: 1}

  - when: {variable: {name: broken, at_least: 1}}
    do: [{who: wick, say: "You aimed over there, and it went over here. I'm going to think about that all night."}]
  - when: {variable: {name: broken, at_least: 2}}
    do: [{who: bel, say: "It's raining small change down there. One more!"}]
  - id: free
    when: {variable: {name: broken, at_least: 3}}
    do:
      - hush: true
      - {who: oda, say: "Parking at Anvil is now free. I shall put it in the almanac."}

  - after: free
    when: {quiet: true}
    do:
      - complete: meters
      - win: The road is open, and not one gun saw what hit it.
