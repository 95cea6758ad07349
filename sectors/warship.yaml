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
  - id: audience
    ships: [{id: helping, name: Second Helping, design: freighter, pilot: ai, faction: patrol, at: [-2500, 8000], heading: -90}]
  - id: escape
    ships: [{id: barge, name: Crake's barge, design: lifeboat, at: [1290, 2234], velocity: [16, 54.5], heading: 60}]

areas:
  - {id: approach, at: [5200, 1700], radius: 5800}
  - {id: duel, around: rime, radius: 2700}
  - {id: blind, at: [-900, -1560], radius: 750}
  - {id: low, name: under his keel, around: rime, inner: 1480, radius: 1850}

objectives:
  - id: mast
    text: Shoot the listening post with the railgun
    marker: mast
    hints:
      - when: {unless: {locked: mast}}
        text: Select the post to lock it.
      - text: Put the nose on it, and press {railgun}. Keep it there, because the shot comes after a short charge.
  - id: coast
    text: Coast to Rime's far side, unseen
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
      - when: {distance: {to: rime, at_least: 3500}, all: [{distance: {to: shroud, at_least: 11000}}]}
        text: You have overshot. Turn back on the small jets, or try the approach again with {retry}.
      - when: {speed: {below: 70}, distance: {to: rime, at_least: 8500}}
        text: >-
          Shroud hides your drive here, and nowhere else. Point at the bottom of its outer dashed circle, and burn
          to about 150 m/s. Roughly will do, since you can steer afterwards.
      - when: {distance: {to: rime, below: 3300}}
        text: Get ready. The moment that you are in the amber circle, and hidden, press {orbit}.
      - text: >-
          Stay dark. The small jets do not show: slide with {port} and {starboard} until your line runs through the
          amber circle. {faster} speeds time up.
  - id: orbit
    text: Drop into a low orbit while Rime hides you
    marker: rime
    area: low
    meters: [{variable: noticed, label: Noticed}]
    hints:
      - when: {variable: {name: noticed, at_least: 100}}
        text: He has seen you, and is firing. Get Rime between you and stay there, or try again with {retry}.
      - when: {seen_by: upright, autopilot: none, orbit: {well: rime}}
        text: He can see you here. Stay dark, and press {orbit} when you are next behind Rime.
      - {when: {autopilot: orbit}, text: "Use {lower} and {raise} to put the ring between the amber circles."}
      - {when: {well: rime}, text: "Press {orbit} now."}
      - text: You have overshot. Come back on the small jets, with Rime between you and him if you can.
  - id: drives
    text: Break two of Upright's drives
    tip: One shot on each pass is not noticed for long. Fire, coast on behind Rime, and come round again.
    marker: upright
    view: duel
    meters:
      - {variable: broken, label: Drives broken, full: 2, unit: of 2}
      - {variable: noticed, label: Noticed}
    hints:
      - when: {variable: {name: noticed, at_least: 100}}
        text: He is firing. Finish it now, or keep Rime between you until he loses interest.
      - when: {unless: {orbit: {well: rime, above: 1200}}, autopilot: none}
        text: The recoil has bent your orbit. Press {orbit} to mend it, best when Rime hides you.
      - when: {unless: {sees: upright}}
        text: Your orbit will carry you under him, where there is no armour. Stay dark until then.
      - when: {unless: {locked: upright}}
        text: Select Upright to lock it.
      - text: Press {section} to aim at a drive. As you pass beneath, hold the nose on him and press {railgun}. {pause} gives you time to think.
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
    when: {seen_by: upright, any: [{lit: true}, {distance: {to: upright, below: 350}}], variable: {name: noticed, below: 130}}
    repeat: true
    do: [{add_per_second: {variable: noticed, value: 17}}]
  - when: {variable: {name: noticed, at_least: 0.1}, unless: {seen_by: upright}}
    repeat: true
    do: [{add_per_second: {variable: noticed, value: -4}}]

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
    when: {variable: {name: noticed, at_least: 100}, seen_by: upright}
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
      - {who: crake, say: "To all the Skerries: in one hour I shall have stood over Rime for thirty days. Water will be on sale from nine."}
      - {who: wick, say: "Why am I whispering? Sound doesn't even work out here."}

  - after: placed
    when: {any: [{sees: upright}, {done: orbit}]}
    do: [remove: Upright hovers here]

  - during: coast
    when: {distance: {to: rime, below: 4500}, lit: false, variable: {name: noticed, below: 30}}
    do: [checkpoint: Falling toward Rime]

  - during: coast
    when: {inside: blind}
    do: [complete: coast, begin: orbit]

  - when: {inside: low, orbit: {well: rime, above: 1300, below: 2050}, lit: false}
    until: struck
    do:
      - complete: mast
      - complete: coast
      - complete: orbit
      - begin: drives
      - checkpoint: In low orbit
      - {who: venn, say: "Seven drives on one feed, and no rest for a month. Break two, and the surge will burst the others."}

  - id: struck
    when: {ship: upright, drives: {below: 7}}
    do:
      - complete: mast
      - complete: coast
      - complete: orbit
      - begin: drives
      - set: {variable: broken, value: 1}
      - hush: true
      - {who: crake, say: "From below? There is nothing below me. That is the whole point of me!"}

  - id: falling
    when: {unless: {ship: upright, drives: {at_least: 6}, hulk: false}}
    do:
      - complete: mast
      - complete: coast
      - complete: orbit
      - complete: drives
      - knock_out: {ship: upright, role: drive}
      - spawn: escape
      - spawn: audience
      - protect: barge
      - set: {variable: impact, value: 89}
      - begin: catch
      - hush: true
      - {who: crake, say: "Restore thrust. Restore thrust! Why is my pen floating?"}
      - {who: venn, say: "The crew are away in the boats. That last one is his barge, and he has never learned to fly it."}
      - {who: oda, say: "Oh, for pity's sake. Pilot."}

  - after: falling
    when: {unless: {alive: {of: [upright], at_least: 1}}}
    do:
      - {who: bel, say: "And down she goes! Twenty-nine days and twenty-three hours. What a shame."}

  # With Bel watching, and the wreck alight, the fall is seen from anywhere.
  - after: falling
    repeat: true
    do: [flare: upright]

  - after: falling
    wait: 6
    do: [checkpoint: Upright falls]

  - after: falling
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
