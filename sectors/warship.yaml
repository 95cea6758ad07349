name: The Warship
about: It cannot be outgunned. Coast in dark, take out its drives, and let it fall.
seed: 88

wells:
  - {id: rime, name: Rime, title: icy planetoid, look: ice, at: [0, 0], radius: 1000, mass: 27000}
  - {id: shroud, name: Shroud, title: rocky planetoid, look: rock, at: [7400, 3800], radius: 1200, mass: 20000}

rings:
  - {well: rime, inner: 2600, outer: 2750}

ships:
  - {id: lancer, name: Plumb Line, design: lancer, pilot: player, at: [12600, 5300], heading: 150}
  - {id: upright, name: Upright, design: flagship, pilot: ai, faction: company, at: [1225, 2122], heading: 60,
     order: {verb: goto, at: [1225, 2122]}}
  - {id: mast, name: Listening post, design: buoy, faction: company, at: [11500, 5250]}

groups:
  - id: bearing
    beacons: [{id: Upright hovers here, at: [1225, 2122]}]
  - id: ice
    rings: [{well: rime, inner: 1830, outer: 2060, rocks: 44, rock_radius: [4, 10]}]
  - id: footprint
    beacons: [{id: Straight beneath him, at: [560, 970]}]
  - id: audience
    ships: [{id: helping, name: Second Helping, design: freighter, pilot: ai, faction: patrol, at: [-2500, 8000], heading: -90}]
  - id: boats
    near: upright
    ships:
      - {id: port-watch, name: Port watch, design: lifeboat, at: [-110, 64], velocity: [-91, 52.5], heading: 150}
      - {id: starboard-watch, name: Starboard watch, design: lifeboat, at: [110, -64], velocity: [110, -30], heading: -15}
  - id: escape
    ships: [{id: barge, name: Crake's barge, design: lifeboat, at: [1290, 2234], velocity: [16, 54.5], heading: 60}]

areas:
  - {id: approach, at: [5200, 700], radius: 6300}
  - {id: duel, around: rime, radius: 2700}
  - {id: blind, name: aim in here, at: [-950, -1645], radius: 600, aim: pass}
  - {id: lee, around: rime, radius: 3200, hidden_from: upright}
  - {id: low, name: under his keel, around: rime, inner: 1720, radius: 2080}
  - {id: lower, name: under the ice, around: rime, inner: 1380, radius: 1690}
  - {id: glare, name: he is blind in here, at: [750, 1299], radius: 640}
  - {id: spot, at: [508, 880], radius: 30}
  - {id: tower, at: [640, 1108], radius: 1450}

objectives:
  - id: mast
    text: Shoot the listening post with the railgun
    marker: mast
    hints:
      - when: {unless: {locked: mast}}
        text: Select the post to lock it.
      - text: Put the nose on it, and press {railgun}. Keep it there, because the shot comes after a short charge.
  - id: coast
    text: Coast to Rime
    tip: Burn only while Shroud is between you. After that, use nothing but {port} and {starboard}.
    marker: rime
    view: approach
    area: blind
    meters: [{variable: noticed, label: Noticed}]
    hints:
      - when: {variable: {name: noticed, at_least: 100}}
        text: He has seen you, and is firing. Get Rime between you and stay there, or try again with {retry}.
      - when: {seen_by: upright, lit: true}
        text: He can see your drive! Let go of {burn}, and press {cancel}.
      - {when: {autopilot: goto}, text: "GOTO burns all the way, and he will see it. Press {cancel}."}
      - when: {distance: {to: rime, at_least: 3500}, all: [{distance: {to: shroud, at_least: 11000}}]}
        text: You have overshot. Turn back on the small jets, or try the approach again with {retry}.
      - when: {any: [{speed: {below: 70}}, {speed: {below: 140}, lit: true}], distance: {to: rime, at_least: 8500}}
        text: >-
          Shroud hides your drive here, and nowhere else. Point at the bottom of its outer dashed circle, and burn
          to about 150 m/s. Roughly will do, since you can steer afterwards.
      - text: >-
          Stay dark. The small jets do not show: tap {port} and {starboard} to slide, until your line turns the
          amber circle green. {faster} speeds time up.
  - id: shade
    text: Fall into Rime's shadow
    tip: Stay dark until you are in the amber shadow, and press {orbit} there.
    marker: rime
    view: duel
    area: lee
    meters: [{variable: noticed, label: Noticed}]
    hints:
      - when: {variable: {name: noticed, at_least: 100}}
        text: He has seen you, and is firing. Get Rime between you and stay there, or try again with {retry}.
      - when: {falls_in: duel}
        text: You will hit Rime. Slide away from it with {port} or {starboard}, now.
      - when: {distance: {to: rime, at_least: 3600}}
        text: You have overshot. Come back on the small jets, or try the approach again with {retry}.
      - text: Not yet. The moment that you are in the amber shadow, press {orbit}.
  - id: orbit
    text: Drop into a low orbit while Rime hides you
    marker: rime
    area: low
    meters: [{variable: noticed, label: Noticed}]
    hints:
      - when: {variable: {name: noticed, at_least: 100}}
        text: He has seen you, and is firing. Get Rime between you and stay there, or try again with {retry}.
      - when: {seen_by: upright, autopilot: none, orbit: {well: rime}}
        area: lee
        text: He can see you here. Stay dark, and press {orbit} when you are next behind Rime.
      - {when: {autopilot: orbit}, text: "Use {lower} and {raise} to put the ring between the amber circles."}
      - {when: {well: rime}, area: lee, text: "Press {orbit} now."}
      - text: You have overshot. Come back on the small jets, with Rime between you and him if you can.
  - id: drives
    text: Break one of Upright's drives
    tip: One shot on each pass is not noticed for long. Fire, coast on behind Rime, and come round again.
    marker: upright
    view: duel
    area: lee
    meters: [{variable: noticed, label: Noticed}]
    hints:
      - when: {variable: {name: noticed, at_least: 100}}
        text: He is firing. Keep Rime between you until he loses interest.
      - when: {unless: {orbit: {well: rime, above: 1200}}, autopilot: none}
        text: The recoil has bent your orbit. Press {orbit} to mend it, best when Rime hides you.
      - when: {unless: {sees: upright}}
        text: Your orbit will carry you under him, where there is no armour. Stay dark until then.
      - when: {unless: {locked: upright}}
        text: Select Upright to lock it.
      - text: Press {section} to aim at a drive. As you pass beneath, hold the nose on him and press {railgun}. {pause} gives you time to think.
  - id: duck
    text: Get under the ice while Rime hides you
    tip: Move the ring with {lower} as soon as you are behind Rime.
    marker: rime
    view: duel
    area: lower
    meters:
      - {variable: ice, label: Ice fills this orbit in, full: 55, unit: s}
      - {variable: noticed, label: Noticed}
    hints:
      - when: {inside: lee, autopilot: orbit}
        text: He cannot see you. Put the ring between the amber circles with {lower}, and let the ship sink to it.
      - when: {inside: lee}
        text: He cannot see you. Press {orbit}, and then {lower} until the ring is between the amber circles.
      - {area: lee, text: He is looking for you. Stay dark until you are in the amber shadow.}
  - id: again
    text: Break a second drive
    tip: One shot on each pass is not noticed for long. Fire, coast on behind Rime, and come round again.
    marker: upright
    view: duel
    area: lee
    meters: [{variable: noticed, label: Noticed}]
    hints:
      - when: {variable: {name: noticed, at_least: 100}}
        text: He is firing. Finish it now, or keep Rime between you until he loses interest.
      - when: {inside: lee, autopilot: none, unless: {orbit: {well: rime, above: 1300, below: 1750}}}
        text: The recoil has bent your orbit. Press {orbit} to mend it, while Rime hides you.
      - when: {inside: lee}
        text: It is a longer shot from down here. Stay dark.
      - text: Lock Upright, and pick a drive with {section}. As you pass beneath, hold the nose on him and press {railgun}.
  - id: listen
    text: Coast on behind Rime
    tip: The railgun kicks. If the line turns red after the shot, press {orbit}.
    marker: rime
    view: duel
    area: lee
    hints:
      - when: {autopilot: none, unless: {orbit: {well: rime, above: 1200}}}
        text: The recoil has bent your orbit. He is too busy to look down, so press {orbit}.
      - {when: {inside: lee}, text: "You are in the shadow. Listen."}
      - text: He is still up. Coast on until you are in the shadow.
  - id: keel
    text: LAND straight beneath him
    tip: Stay dark until you are inside the amber circle, and press {land} there.
    marker: Straight beneath him
    view: duel
    area: glare
    meters:
      - {variable: nine, label: Nine o'clock in, full: 100, unit: s}
      - {variable: noticed, label: Noticed}
    hints:
      - {when: {inside: glare, autopilot: land}, text: "Down his own exhaust, tail first."}
      - {when: {landed: rime, inside: glare}, text: "Not quite under him. Lift off with {burn}, and press {land} again."}
      - {when: {landed: rime}, text: "Too far off. Press {goto} and then {land}, and hope that he is slow."}
      - {when: {inside: glare}, text: "Now! Press {land}."}
      - when: {inside: lee, autopilot: none, unless: {orbit: {well: rime, above: 1200, below: 1750}}}
        area: lee
        text: Mend your orbit with {orbit}, while Rime hides you.
      - text: Stay dark, and let your orbit carry you into the amber circle. Be ready to LAND there.
  - id: shot
    text: Fire
    tip: A landed ship points straight up. Select Upright and press {railgun}.
    marker: upright
    view: tower
    meters: [{variable: nine, label: Nine o'clock in, full: 100, unit: s}]
    hints:
      - {when: {unless: {landed: rime}}, text: "The shot needs the ground at your back. Press {land}."}
      - {when: {unless: {locked: upright}}, text: "Select Upright to lock it."}
      - text: You are standing still, for nothing, and pointing straight at him. Press {railgun}.
  - id: run
    text: Get out from under him
    tip: He falls on the spot that you fired from. Press {orbit} at once.
    marker: upright
    view: tower
    meters: [{variable: crash, label: Upright lands in, full: 25, unit: s}]
    hints:
      - {when: {inside: spot}, text: "Everything falls, and you are what he is falling on. Press {orbit}!"}
      - text: Keep going, and watch.
  - id: catch
    text: Catch Crake's barge
    tip: Press {match} the moment that the barge appears.
    marker: barge
    view: duel
    meters: [{variable: impact, label: It hits Rime in, full: 90, unit: s}]
    hints:
      - text: You know how. Select it, {match}, then {tether}.
  - id: teach
    text: Put him in orbit
    marker: rime
    hints:
      - when: {unless: {tethered: barge}}
        marker: barge
        text: The line is off. Select the barge, press {match}, and then {tether}.
      - {when: {any: [{autopilot: orbit}, {autopilot: goto}]}, text: "Hands off, and let him get used to it."}
      - {when: {well: rime}, text: "Press {orbit}."}
      - text: Select Rime and press {goto}.

beats:
  - do:
      - begin: mast
      - {who: wick, say: "It's less a ship with a railgun than a railgun with a kitchen. Try it on that post, before it hears us."}
      - {who: venn, say: "His lookouts only watch for drive flames. It has never occurred to him that anyone would arrive by falling."}

  - id: placed
    when: {any: [{unless: {ship: mast, hull: {at_least: 90}}}, {distance: {to: mast, at_least: 4000}}]}
    do:
      - complete: mast
      - spawn: bearing
      - begin: coast
      - checkpoint: Behind Shroud
      - {who: oda, say: "One burn, behind Shroud, and then not a spark. Everything after that is up to the worlds."}

  # He notices a lit drive or a gun in 6 s, and forgets in half a minute.
  - until: falling
    when:
      seen_by: upright
      any: [{lit: true}, {distance: {to: upright, below: 300}}]
      variable: {name: noticed, below: 130}
      unless: {done: listen, inside: glare}
    repeat: true
    do: [{add_per_second: {variable: noticed, value: 17}}]
  - when: {variable: {name: noticed, at_least: 0.1}, any: [{unless: {seen_by: upright}}, {done: listen, inside: glare}]}
    repeat: true
    do: [{add_per_second: {variable: noticed, value: -4}}]

  - when: {difficulty: hard, seen_by: upright, lit: true, variable: {name: noticed, at_least: 0.1, below: 130}}
    until: last-pass
    repeat: true
    do: [{add_per_second: {variable: noticed, value: 8}}]
  - when: {difficulty: easy, variable: {name: noticed, at_least: 0.1}}
    repeat: true
    do: [{add_per_second: {variable: noticed, value: -6}}]

  - when: {variable: {name: noticed, at_least: 45}}
    until: struck
    do:
      - {who: crake, say: "What was that flicker? Somebody wake the guns."}

  - until: falling
    when: {variable: {name: noticed, at_least: 100}}
    do:
      - hush: true
      - {who: crake, say: "There you are. All batteries."}
  - until: falling
    when: {variable: {name: noticed, at_least: 100}, seen_by: upright, unless: {done: listen, inside: glare}}
    wait: 1.5
    repeat: true
    do:
      - order: {ship: upright, verb: lock, target: lancer}
      - order: {ship: upright, verb: torpedo}
      - rearm: upright
  - when: {variable: {name: noticed, below: 60}, ship: upright, locked: lancer}
    repeat: true
    do: [{order: {ship: upright, verb: lock}}]

  - during: coast
    when: {distance: {to: rime, below: 6500}, lit: false}
    do:
      - {who: crake, say: "To all the Skerries: in eight minutes I shall have stood over Rime for thirty days. Water will be on sale from nine."}
      - {who: wick, say: "Why am I whispering? Sound doesn't even work out here."}

  - after: placed
    when: {any: [{sees: upright}, {done: orbit}]}
    do: [remove: Upright hovers here]

  - during: coast
    when: {distance: {to: rime, below: 4500}, lit: false, variable: {name: noticed, below: 30}}
    do: [checkpoint: Falling toward Rime]

  - during: coast
    when: {well: rime}
    do: [complete: coast, begin: shade]

  - during: shade
    when: {inside: lee}
    do: [complete: shade, begin: orbit]

  - when: {inside: low, orbit: {well: rime, above: 1500, below: 2200}, lit: false}
    until: struck
    do:
      - complete: mast
      - complete: coast
      - complete: shade
      - complete: orbit
      - begin: drives
      - checkpoint: In low orbit
      - {who: venn, say: "Seven drives on one feed, and no rest for a month. Break two, and the surge should burst the others."}

  - id: struck
    until: falling
    when: {ship: upright, drives: {below: 7}}
    do:
      - complete: mast
      - complete: coast
      - complete: shade
      - complete: orbit
      - complete: drives
      - set: {variable: ice, value: 55}
      - begin: duck
      - burst: upright
      - hush: true
      - {who: crake, say: "From below? There is nothing below me. That is the whole point of me!"}
      - {who: crake, say: "No, I will not move the ship. Not one metre. Open the holds, and fill that orbit with ice."}
      - {who: bel, say: "That's a year's drinking water he's throwing at you."}

  - after: struck
    until: iced
    repeat: true
    do: [{add_per_second: {variable: ice, value: -1}}]
  - id: iced
    after: struck
    until: exposed
    when: {variable: {name: ice, below: 0}}
    do: [spawn: ice]

  - during: duck
    when: {orbit: {well: rime, above: 1250, below: 1740}, lit: false}
    do:
      - complete: duck
      - begin: again
      - checkpoint: Under the ice
      - {who: wick, say: "I can count the boulders down there. I'd rather not, but I can."}

  - id: exposed
    after: struck
    until: falling
    when: {ship: upright, drives: {below: 6}}
    do:
      - complete: duck
      - complete: again
      - begin: listen
      - burst: upright
      - hush: true
      - {who: crake, say: "Two drives. I have five more, and it is two minutes to nine. All power!"}
      - {who: wick, say: "He's boiling his own ice off. And he's not falling. Why isn't he falling?"}
      - {who: venn, say: "He has doubled the feed since I left. But at that power it lies open, dead centre, and his own flame blinds him."}
      - {who: venn, say: "You would have to be straight beneath him, and perfectly still. No ship can do that."}
      - {who: oda, say: "Any ship can do that, Lieutenant. It is called the ground."}
  - {during: listen, repeat: true, do: [{set: {variable: noticed, value: 0}}]}
  - {after: exposed, wait: 10, do: [dismiss: ice]}

  - id: last-pass
    during: listen
    when: {inside: lee}
    wait: 3
    do:
      - complete: listen
      - spawn: footprint
      - set: {variable: nine, value: 100}
      - begin: keel
      - checkpoint: Two minutes to nine

  - after: last-pass
    when: {difficulty: easy}
    do: [{add: {variable: nine, value: 80}}]
  - after: last-pass
    until: falling
    repeat: true
    do: [{add_per_second: {variable: nine, value: -1}}]
  - after: last-pass
    until: falling
    when: {variable: {name: nine, below: 0}}
    do: [lose: "It is nine o'clock. Crake has stood for thirty days, and the water is his."]

  # LAND finds the very spot, from anywhere in the glare.
  - after: last-pass
    until: falling
    when: {autopilot: land, inside: glare, variable: {name: guided, below: 1}}
    repeat: true
    do: [{order: {ship: lancer, verb: land, bearing: 60}}, {set: {variable: guided, value: 1}}]
  - when: {variable: {name: guided, at_least: 1}, unless: {autopilot: land}}
    repeat: true
    do: [{set: {variable: guided, value: 0}}]

  - during: keel
    when: {landed: rime, inside: spot}
    do:
      - complete: keel
      - remove: Straight beneath him
      - begin: shot
      - hush: true
      - {who: crake, say: "People of the Skerries, look up. Nothing in this universe can make me fall."}
      - {who: wick, say: "The mug's on the table, pilot. It's never been so steady."}

  - id: gutted
    during: shot
    on: hit
    of: upright
    when: {landed: rime}
    do: [{knock_out: {ship: upright, role: drive}}]

  # A patient sniper may also bring him down the long way.
  - id: falling
    when: {unless: {ship: upright, drives: {at_least: 3}, hulk: false}}
    do:
      - complete: mast
      - complete: coast
      - complete: shade
      - complete: orbit
      - complete: drives
      - complete: duck
      - complete: again
      - complete: listen
      - complete: keel
      - complete: shot
      - remove: Straight beneath him
      - knock_out: {ship: upright, role: drive}
      - spawn: audience
      - set: {variable: crash, value: 24}
      - burst: upright
      - dismiss: ice
      - spawn: boats
      - begin: run
      - hush: true
      - {who: crake, say: "Restore thrust. Restore thrust! Why is my pen floating?"}
      - {who: wick, say: "Lovely shot. Pilot, you know how he's directly above us?"}
      - {who: venn, say: "The crew are taking to the boats. They have been practising when he was not looking."}

  # With Bel watching, and the wreck alight, the fall is seen from anywhere.
  - during: run
    repeat: true
    do: [flare: upright, {add_per_second: {variable: crash, value: -1}}]

  - {during: run, wait: 1.3, repeat: true, do: [burst: upright]}
  - {during: run, on: contact, of: upright, repeat: true, do: [crater: {of: upright}]}

  - during: run
    when: {distance: {to: upright, below: 70}, speed: {below: 5}}
    do: [lose: "Upright has landed on you. Everything falls, and it has to fall somewhere."]

  - id: down
    during: run
    when: {any: [{alive: {of: [upright], below: 1}}, {variable: {name: crash, below: -20}}]}
    do:
      - {who: bel, say: "And down she goes! Twenty-nine days, twenty-three hours and fifty-nine minutes. What a shame."}

  - after: down
    wait: 5
    do:
      - complete: run
      - spawn: escape
      - protect: barge
      - set: {variable: impact, value: 89}
      - begin: catch
      - checkpoint: Upright is down
      - {who: venn, say: "One boat is going the wrong way. That is his barge, and he has never learned to fly it."}
      - {who: oda, say: "Oh, for pity's sake. Pilot."}

  - during: catch
    wait: 0.5
    repeat: true
    do: [{measure: {variable: impact, read: impact, ship: barge}}]

  - during: catch
    when: {tethered: barge}
    do:
      - complete: catch
      - begin: teach
      - {who: crake, say: "Plumb Line. I am falling. I would be obliged if you would make it stop."}
      - {who: wick, say: "Can't be done, sir. Nobody's ever stopped. But we can show you how to miss."}

  - until: taught
    when: {distance: {of: barge, to: rime, below: 1080}}
    wait: 3
    do: [lose: "Crake's barge is down on Rime, and no line can lift it."]
  - until: taught
    when: {distance: {of: barge, to: rime, at_least: 30000}}
    do: [lose: "Crake's barge has drifted beyond any hope of a tow."]

  # So that a lost section cannot leave the ship unable to finish.
  - when: {hull: {below: 100}}
    wait: 45
    repeat: true
    do:
      - repair: lancer
      - {who: wick, say: "Patched. I've lost some of the signatures."}

  - id: taught
    after: falling
    when: {ship: barge, orbit: {well: rime, above: 1250}, quiet: true}
    wait: 3
    do:
      - {who: crake, say: "The engines are off, and we are not getting any lower. It is very quiet. Is it always this quiet?"}
      - {who: oda, say: "Always, Commodore. And it's free."}

  - after: taught
    when: {quiet: true}
    do:
      - complete: catch
      - complete: teach
      - win: Upright is a new crater on Rime, and her commodore is in his first orbit.
