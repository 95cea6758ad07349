name: Falling
about: Catch a dead freighter before it hits, and tow it into orbit.
next: long-shot
seed: 21

wells:
  - {id: ochre, name: Ochre, title: desert world, look: desert, at: [0, 0], radius: 1300, mass: 48000}

ships:
  - {id: cutter, name: Plumb Line, design: cutter, pilot: player, at: [6200, -3400], heading: 70}
  - {id: freighter, name: Second Helping, design: freighter, at: [8300, 700], velocity: [-40, -2], heading: 140}

groups:
  - id: jetsam
    ships: [{id: vault, name: Seed vault, design: story-pod, at: [-16000, 2800], velocity: [123, -21.5], heading: 10}]
    beacons: [{id: Tally's net, at: [2600, -450]}]
  - id: first-crate
    ships: [{id: crate, name: Beetroot, design: story-pod, at: [0, 2250], velocity: [-146.06, 0]}]
  - id: second-crate
    ships: [{id: more, name: More beetroot, design: story-pod, at: [0, -2250], velocity: [146.06, 0]}]
  - {id: depot, beacons: [{id: Depot, at: [1310, 0]}]}
  - {id: statue, beacons: [{id: Statue, at: [-1310, 0]}]}

areas:
  - {id: depot, at: [1310, 0], radius: 520}
  - {id: statue, at: [-1310, 0], radius: 460}
  - {id: ochre, around: ochre, radius: 2900}
  - {id: miss, name: pass between these, around: ochre, inner: 1800, radius: 3400, aim: pass}
  - {id: net, name: through here, at: [2600, -450], radius: 520, aim: pass}

objectives:
  - id: match
    text: MATCH the freighter
    tip: Press {match} at once, and listen on the way.
    marker: freighter
    meters: [{variable: impact, label: It hits Ochre in, full: 125, unit: s}]
    hints:
      - when: {autopilot: match}
        text: MATCH takes on its speed as well as its place. Side by side, you will seem not to move at all.
      - when: {locked: freighter}
        text: The brackets show that it is selected. Press {match}.
      - text: Select the freighter, by a click or with {target}, and press {match}.
  - id: tether
    text: Fix the tether
    marker: freighter
    meters: [{variable: impact, label: It hits Ochre in, full: 125, unit: s}]
    hints:
      - when: {distance: {to: freighter, at_least: 160}}
        text: The line is short. Select the freighter and press {match} to get alongside.
      - text: With the freighter selected, press {tether} for the tether.
  - id: tow
    text: Tow it into a safe orbit
    tip: A load turns slowly. Start pulling early, or press {goto} and keep your hands off.
    marker: ochre
    meters: [{variable: towing, label: Δv spent on the tow, full: 1150, unit: m/s}]
    hints:
      - when: {unless: {tethered: freighter}}
        marker: freighter
        text: The line is off. Select the freighter, press {match}, and then {tether}.
      - when: {any: [{autopilot: goto}, {autopilot: orbit}]}
        text: It weighs nearly four of you, so this takes a while. Watch the line bend until it closes on itself.
      - when: {well: ochre}
        area: miss
        text: If the line misses, press {orbit} near its lowest point. If it is red, press it now.
      - area: miss
        text: >-
          The easy way: press {goto}. The cheap way: point across the red line, and give {burn} short taps until the
          circles turn green. Coast, and press {orbit} at the lowest point.
  - id: release
    text: Let the freighter go
    marker: freighter
    hints:
      - when: {unless: {ship: freighter, orbit: {well: ochre, above: 1500}}}
        text: Its orbit is not safe now. Keep the line on, or fix it again, and press {orbit}.
      - text: It is still falling, but now it misses. Press {tether} to drop the line.
  - id: catch
    text: Catch the seed vault
    tip: Press {match} as soon as the vault appears, and {tether} when you are alongside.
    marker: vault
    meters: [{variable: impact, label: It hits Ochre in, full: 125, unit: s}]
    hints:
      - {when: {distance: {to: vault, below: 130}, closing: {to: vault, below: 13}}, text: "Alongside. Press {tether}."}
      - {when: {autopilot: match}, text: "Wait until you are alongside, and then press {tether}."}
      - text: "As before: select it, {match}, then {tether}."
  - id: deliver
    text: Curl the vault round Ochre, into the net
    tip: Pull sideways early, while a little goes a long way. Ochre does the rest.
    marker: Tally's net
    area: net
    view: ochre
    ban:
      verbs: [goto, orbit, match]
      when: {tethered: vault, variable: {name: steering, below: 150}}
      why: it would shake the seedlings to bits. Steer by hand. {stop} still works
      instead: cancel
    hints:
      - when: {unless: {tethered: vault}}
        marker: vault
        text: The line is off. If the vault will miss the net, select it, press {match}, and then {tether}.
      - {when: {autopilot: goto}, text: "The computer is towing. {faster} speeds time up."}
      - when: {variable: {name: steering, at_least: 150}}
        text: Wick has packed the seedlings in socks, so the computer may tow now. Press {goto}.
      - when: {variable: {name: impact, below: 179}}
        text: Point across the red line, either way, and tap {burn} until it clears Ochre.
      - text: Ochre bends the line. Run it through the amber circle until that turns green, and then coast. {fine} with {burn} or {retro} nudges, and {faster} hurries.
  - id: depot
    text: Drop the beetroot on the Company depot
    tip: Once the crate is away you are falling too. {orbit} catches you, and {pause} gives you time to think.
    marker: crate
    area: depot
    view: ochre
    hints:
      - when: {all: [{tethered: crate}, {ship: crate, falls_in: depot}]}
        marker: Depot
        text: Now! Press {tether} to let go, and then {orbit} to save yourself.
      - when: {tethered: crate, unless: {ship: crate, orbit: {well: ochre}}}
        marker: Depot
        text: The white ring is where the crate would land. Nudge it into the amber circle, with {fine} and {burn} or {retro}. If it is far off, press {orbit} and try again.
      - when: {tethered: crate, variable: {name: puzzling, at_least: 30}}
        marker: Depot
        text: With the depot a quarter of a turn ahead, face backward with {retro}, and brake gently with {fine} and {burn}.
      - when: {tethered: crate}
        marker: Depot
        text: An orbit misses only because it is fast. Brake until a white ring shows where the crate would land, and bring that to the amber circle.
      - when: {ship: crate, orbit: {well: ochre}}
        text: The crate is in orbit. {match}, and then {tether} for the tether.
      - {when: {ship: crate, falls_in: depot}, marker: Depot, text: "Well thrown. If your line is red, press {orbit}."}
      - text: That one will miss, but Bel has more. If your line is red, press {orbit}.
  - id: statue
    text: Drop the rest on Crake's statue
    tip: Once the crate is away you are falling too. {orbit} catches you, and {pause} gives you time to think.
    marker: more
    area: statue
    view: ochre
    hints:
      - when: {all: [{tethered: more}, {ship: more, falls_in: statue}]}
        marker: Statue
        text: Now! Press {tether}, and then {orbit}.
      - when: {tethered: more, variable: {name: puzzling, at_least: 45}}
        marker: Statue
        text: Brake gently, with {fine} and {burn}, until the white ring is inside the amber. Then {tether}, and {orbit}.
      - when: {tethered: more}
        marker: Statue
        text: A smaller circle, and its guard shoots any crate that hangs still. Throw this one on a curve, by the white ring.
      - when: {ship: more, orbit: {well: ochre}}
        text: The next crate is in orbit. Get a line on it.
      - {when: {ship: more, falls_in: statue}, marker: Statue, text: "Well thrown. If your line is red, press {orbit}."}
      - text: That one will miss, but Bel has more. If your line is red, press {orbit}.
  - id: dock
    text: DOCK at Tally House
    marker: tally
    hints:
      - {when: {docked: tally}, text: Docked.}
      - {when: {autopilot: dock}, text: "The computer takes you in. {faster} speeds time up."}
      - text: The station is selected. Press {dock} to DOCK.
  - id: thrifty
    text: Spend under 1,150 m/s of Δv on the tow
    optional: true

beats:
  - do:
      - station: {id: tally, name: Tally House, well: ochre, radius: 3330, tier: 2, bearing: 200}
      - protect: freighter
      - protect: tally
      - begin: match
      - {who: bel, say: "Mayday, and so on. Bel Tarrant, freighter Second Helping. The Company took my pilot and locked me in the larder."}
      - {who: bel, say: "There's a window in here. There is a great deal of Ochre in it."}

  - until: safe
    wait: 0.5
    repeat: true
    do: [{measure: {variable: impact, read: impact, ship: freighter}}]

  - during: match
    when: {distance: {to: freighter, below: 140}, closing: {to: freighter, below: 6}}
    do:
      - complete: match
      - begin: tether
      - {who: wick, say: "Look at that. Peaceful as two boats on a pond. You'd never know we were both doomed."}

  - id: hitched
    when: {tethered: freighter}
    do:
      - complete: match
      - complete: tether
      - begin: tow
      - begin: thrifty
      - measure: {variable: hitched, read: delta_v}
      - {who: bel, say: "Something went clank. Was that a good clank?"}
      - {who: oda, say: "Don't try to stop her, pilot. Pull her sideways. She can fall all she likes, so long as she misses."}

  - until: safe
    when: {variable: {name: impact, below: 30}, time: {at_least: 5}}
    do:
      - {who: bel, say: "I can see individual dunes now. Just mentioning it."}

  - after: hitched
    until: safe
    wait: 22
    do:
      - {who: bel, say: "While I've got you: it's all tinned beetroot in here. Four hundred tins. I'd like it known that I didn't order it."}
      - {who: wick, say: "That rope's rated for twelve tonnes, by the way. I've been very careful not to tell it."}

  - during: tow
    wait: 0.5
    repeat: true
    do: [{measure: {variable: towing, read: delta_v, less: hitched}}]
  - when: {variable: {name: towing, at_least: 1150}}
    do: [fail: thrifty]

  - id: safe
    when: {ship: freighter, orbit: {well: ochre, above: 1700}}
    wait: 4
    do:
      - complete: match
      - complete: tether
      - complete: tow
      - complete: thrifty
      - begin: release
      - {who: bel, say: "The planet's going past instead of getting bigger. Oh, I like that much better."}

  - id: parked
    during: release
    when: {ship: freighter, orbit: {well: ochre, above: 1500}, unless: {ship: cutter, tethered: freighter}}
    do:
      - complete: release
      - spawn: jetsam
      - protect: vault
      - begin: catch
      - checkpoint: The freighter is safe
      - {who: bel, say: "They threw out my cargo, too. A little white pod. It's every seed the Skerries ordered for the spring."}
      - {who: oda, say: "I have it, west of Ochre and coming fast. You know how this goes now."}

  - after: parked
    until: delivered
    wait: 0.5
    repeat: true
    do: [{measure: {variable: impact, read: impact, ship: vault}}]

  - during: catch
    when: {tethered: vault}
    do:
      - complete: catch
      - begin: deliver
      - release: freighter # it may have been left head-on to the station, or to the crates
      - remove: freighter
      - order: {ship: cutter, verb: cancel}
      - checkpoint: The vault is on the line
      - {who: wick, say: "Five tonnes, and half of it seedlings. The computer tows like a bull, so this one's by hand."}
      - {who: oda, say: "Tally House has put out a net, behind Ochre. Miss the world by just enough, and it will swing you in."}
      - {who: bel, say: "Don't mind me. Their tug's just fetched me in."}

  - during: deliver
    when: {tethered: vault}
    repeat: true
    do: [{add_per_second: {variable: steering, value: 1}}]

  - during: deliver
    when: {ship: vault, well: ochre, quiet: true}
    do:
      - {who: oda, say: "Captain Tarrant, what did you do to annoy the Company?"}
      - {who: bel, say: "Wouldn't haul their ice. That ship burns a lake a day, just standing still. He even sleeps hovering."}

  - id: delivered
    during: deliver
    when: {ship: vault, inside: net}
    wait: 0.5
    do:
      - complete: deliver
      - release: vault
      - remove: vault
      - spawn: first-crate
      - spawn: depot
      - town: {at: Depot, domes: 3}
      - begin: depot
      - {who: bel, say: "That's the spring saved. Now, this beetroot. The label says to return it to the Company's depot if unwanted."}
      - {who: oda, say: "It does not say how fast. You have made two things miss, pilot. Let us see you make one hit."}

  - during: depot
    when: {orbit: {well: ochre}}
    do: [remove: Tally's net, checkpoint: The vault is delivered]

  - when: {any: [{tethered: crate}, {tethered: more}]}
    repeat: true
    do: [{add_per_second: {variable: puzzling, value: 1}}]

  # A swinging crate would go wherever the moment of release sent it.
  - when: {any: [{tethered: crate}, {tethered: more}], autopilot: none}
    repeat: true
    do: [steady: cutter]
  - when: {tethered: crate}
    do: [{who: wick, say: "I've got a broom against it, so it won't swing. It'll go wherever we're going."}]

  - during: depot
    when: {ship: crate, inside: depot, distance: {to: ochre, below: 1345}}
    do:
      - complete: depot
      - crater: {of: crate, colour: "#9c1550"}
      - burst: crate
      - remove: crate
      - {who: bel, say: "Delivered! Oh, look at it spread. You can see it from here."}
      - remove: Depot
      - set: {variable: puzzling, value: 0}
      - spawn: second-crate
      - spawn: statue
      - town: {at: Statue, domes: 1}
      - begin: statue
      - {who: bel, say: "There's a statue of the Commodore round the other side. Under its own dome, white marble. I only mention the colour."}
      - {who: wick, say: "It's got a guard gun. Can't hit anything that moves, mind, so don't stop over it."}

  # Not while the pilot is still falling after the crate, so that the checkpoint is a safe one.
  - during: statue
    when: {orbit: {well: ochre}}
    do: [checkpoint: The depot has its beetroot]

  - during: statue
    when: {ship: more, inside: statue, distance: {to: ochre, below: 1345}}
    do:
      - complete: statue
      - crater: {of: more, colour: "#9c1550"}
      - burst: more
      - remove: more
      - remove: Statue
      - begin: dock
      - {who: wick, say: "Right on the hat. He looks ever so embarrassed."}
      - {who: oda, say: "I saw nothing. Come in, pilot. I have been reading the Charter, and I need to shout at someone."}

  - during: statue
    when: {ship: more, well: ochre, speed: {below: 25}}
    wait: 2
    repeat: true
    do:
      - remove: more
      - {who: wick, say: "It hung still, and the guard got it. Keep the next one moving."}

  # However a crate is lost, there is another.
  - during: depot
    when: {unless: {distance: {of: crate, to: ochre, at_least: 1380, below: 7000}}}
    wait: 3
    repeat: true
    do:
      - remove: crate
      - spawn: first-crate
      - {who: bel, say: "Never mind. I've put another out. There is no shortage."}
  - during: statue
    when: {unless: {distance: {of: more, to: ochre, at_least: 1380, below: 7000}}}
    wait: 3
    repeat: true
    do:
      - remove: more
      - spawn: second-crate
      - {who: bel, say: "Have another. I've found a second larder."}

  - until: parked
    when: {distance: {of: freighter, to: ochre, below: 1380}}
    wait: 3
    do: [lose: "Second Helping is down on Ochre, and no line can lift it."]
  - until: parked
    when: {distance: {of: freighter, to: ochre, at_least: 30000}}
    do: [lose: "Second Helping has drifted beyond any hope of a tow."]

  - until: delivered
    when: {distance: {of: vault, to: ochre, below: 1380}}
    wait: 3
    do: [lose: "The seed vault is down on Ochre, and no line can lift it."]
  - until: delivered
    when: {distance: {of: vault, to: ochre, at_least: 30000}}
    do: [lose: "The seed vault has drifted beyond any hope of a tow."]

  - during: dock
    when: {docked: tally}
    wait: 1.5
    do:
      - complete: dock
      - win: One freighter, one skipper and next year's harvest, all still falling and none of them landing.
