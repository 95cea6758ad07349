name: Convoy
about: Screen three haulers from torpedoes, and keep a moon between them and a cruiser.
next: claim
seed: 55

wells:
  - {id: thimble, name: Thimble, title: moon, look: rock, at: [0, 0], radius: 750, mass: 17000}
  - {id: dowager, name: Dowager, title: gas giant, look: gas, at: [1500, -14500], radius: 2800, mass: 250000}

beacons:
  - {id: Open water, at: [10000, 0]}

ships:
  - {id: escort, name: Plumb Line, design: corvette, pilot: player, at: [-10200, -1700], velocity: [55, 0]}
  - {id: patience, name: Patience, design: hauler, pilot: ai, faction: patrol, at: [-8500, -2900], velocity: [55, 0]}
  - {id: thrift, name: Thrift, design: hauler, pilot: ai, faction: patrol, at: [-8250, -3040], velocity: [55, 0]}
  - {id: hope, name: Faint Hope, design: hauler, pilot: ai, faction: patrol, at: [-11200, -3040], velocity: [55, 0]}

groups:
  - id: boats
    ships:
      - {id: writ, name: Writ, design: fighter, pilot: ai, faction: company, at: [-3400, 3600], heading: -120}
      - {id: lien, name: Lien, design: fighter, pilot: ai, faction: company, at: [-2700, 3900], heading: -120}
  - id: cruiser
    ships:
      - {id: auditor, name: Auditor, design: story-cruiser, pilot: ai, faction: company, at: [0, 5500], heading: -90}
    beacons: [{id: Thimble's lee, at: [0, -1200]}]
  - id: first-bailiff
    ships:
      - {id: bailiff, name: Bailiff, design: fighter, pilot: ai, faction: company, at: [7000, 8000], heading: -90,
         order: {verb: attack, target: escort}}
  - id: second-bailiff
    near: escort
    ships:
      - {id: usher, name: Usher, design: fighter, pilot: ai, faction: company, at: [15000, -6000], heading: 150,
         order: {verb: attack, target: patience}}

areas:
  - {id: convoy, around: escort, radius: 1100}
  - {id: moon, around: thimble, radius: 2700}
  - {id: screen, name: turret cover, around: escort, radius: 900}
  - {id: lee, around: thimble, radius: 14000, hidden_from: auditor}

objectives:
  - id: join
    text: Join the convoy
    marker: [patience, thrift, hope]
    hints:
      - text: Select a hauler and press {match}.
  - id: screen
    text: Screen the haulers from torpedoes
    tip: MATCH a hauler and stay there. Your turrets do the rest.
    marker: [patience, thrift, hope]
    view: convoy
    area: screen
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - when: {distance: {to: patience, at_least: 900}}
        text: Your turrets cannot cover them from here. Select a hauler and press {match}.
      - text: Your light turrets shoot at torpedoes by themselves. Stay with the haulers; do not go chasing the boats.
  - id: straggler
    text: Drop back and cover Faint Hope
    tip: She is too far back for your turrets to reach. Press {match} as soon as she is marked.
    marker: [hope, patience, thrift]
    view: convoy
    area: screen
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - {when: {distance: {to: hope, at_least: 600}}, text: "Select her and press {match}, quickly."}
      - text: Stay with her until the last torpedo is down.
  - id: lead
    text: Lead the convoy into Thimble's shadow
    tip: Go as soon as the beacon appears. The haulers follow you.
    marker: Thimble's lee
    view: moon
    area: lee
    ban: {verbs: [match], why: "the haulers are following you now", instead: cancel}
    meters: [{variable: lock, label: Auditor's lock}]
    hints:
      - text: A torpedo needs a lock, and a lock needs a line of sight. Select the beacon and press {goto}. The haulers follow you.
  - id: circle
    text: Keep Thimble between the convoy and Auditor
    tip: Stay close to the moon, where the shadow has least far to go. Move as soon as it does.
    marker: auditor
    view: moon
    area: lee
    ban: {verbs: [match], why: "the haulers are following you now"}
    meters:
      - {variable: water, label: Her water, full: 6}
      - {variable: lock, label: Her lock}
    hints:
      - when: {variable: {name: flying, at_least: 0.1}, unless: {variable: {name: exposed, at_least: 1}}}
        text: Her salvo is away, and torpedoes steer round a moon. Stay with the haulers, for your turrets to cover them.
      - when: {variable: {name: lock, at_least: 50}}
        text: She can see them! Click in the amber shadow, close to the moon, and press {goto}.
      - when: {variable: {name: water, at_least: 5}}
        text: When she moves, the shadow swings the other way. Click where it is going and press {goto}, or fly there by hand.
      - text: Every move costs her water. Close to the moon you have least far to go, but mind the ground.
  - id: fight
    text: Drive off the torpedo boats
    tip: Fire torpedoes early with {torpedo}. The boats have little to stop them with.
    marker: [writ, lien]
    area: lee
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - when: {unless: {any: [{sees: writ}, {sees: lien}]}}
        text: The boats are after you, so wait in the shadow, a little way from the haulers. Turrets hold fire when a friend is in the way. When a boat shows, {torpedo} fires a torpedo and {attack} flies the fight.
      - when: {any: [{autopilot: attack}, {autopilot: hunt}]}
        text: ATTACK circles the target and uses every weapon. {torpedo} fires a torpedo when you choose.
      - text: Select a boat to lock it, and the turrets open up in range. {torpedo} fires a torpedo; {attack} flies the fight for you.
  - id: return
    text: Get back to the haulers
    marker: [patience, thrift, hope]
    area: lee
    hints:
      - text: Select a hauler and press {match}. They have torpedoes for you.
  - id: cross
    text: See the convoy down the shadow to open water
    tip: Stay with the haulers, and meet each boat with torpedoes as it comes.
    marker: [usher, bailiff, patience, thrift, hope]
    view: convoy
    area: lee
    meters: [{variable: haulers, label: Haulers, full: 3, unit: of 3}]
    hints:
      - when:
          fighting: {of: [bailiff, usher], at_least: 1}
          unless:
            any:
              - {autopilot: match}
              - {autopilot: attack}
              - {autopilot: hunt}
              - {distance: {to: bailiff, below: 3000}}
              - {distance: {to: usher, below: 3000}}
        marker: [patience, thrift, hope]
        text: The haulers are making for open water. Select the marked one and press {match}, to go with them.
      - when: {fighting: {of: [bailiff, usher], at_least: 1}, distance: {to: patience, at_least: 1500}}
        text: You have left the haulers uncovered. Finish this quickly, or select one and press {match}.
      - when: {fighting: {of: [bailiff, usher], at_least: 1}}
        text: Another boat is coming. Stay with the haulers and let it come, or you will be drawn off. Send it torpedoes with {torpedo}, and press {attack} when it is close.
      - {marker: Open water, text: "The way is clear. {faster} speeds time up."}
  - id: all
    text: Lose no hauler
    optional: true

beats:
  - do:
      - set: {variable: haulers, value: 3}
      - begin: all
      - begin: join
      - {who: bel, say: "Three haulers, ninety settlers and a goat. We're too heavy to dodge, and we leak so much heat that we can't hide."}
      - {who: wick, say: "The Patrol's lent us a corvette. I've painted our name on it. It's got turrets where the kettle should be."}

  - wait: 2
    repeat: true
    do: [flare: patience, flare: thrift, flare: hope, flare: writ, flare: lien, flare: auditor, flare: bailiff, flare: usher]

  - when: {unless: {ship: patience, hulk: false}}
    do:
      - add: {variable: haulers, value: -1}
      - {who: bel, say: "Patience is out! Her people are in the boats. We can't lose another."}
  - when: {unless: {ship: thrift, hulk: false}}
    do:
      - add: {variable: haulers, value: -1}
      - {who: bel, say: "Thrift is out! Her people are in the boats. We can't lose another."}
  - when: {unless: {ship: hope, hulk: false}}
    do:
      - add: {variable: haulers, value: -1}
      - {who: bel, say: "Faint Hope is out! Her people are in the boats. We can't lose another."}
  - when: {variable: {name: haulers, below: 3}}
    do: [fail: all]
  - when: {variable: {name: haulers, below: 2}}
    do:
      - lose: Two haulers are lost, and one cannot carry a settlement. Keep them under your turrets, or behind the moon.

  - id: sprung
    when:
      any:
        - {distance: {to: patience, below: 400}, closing: {to: patience, below: 30}, quiet: true}
        - {time: {at_least: 45}}
    do:
      - complete: join
      - spawn: boats
      - begin: screen
      - {who: crake, say: "Those vessels are trespassing on space that I intend to own. Serve them notice."}
      - {who: oda, say: "Two fighters with torpedoes, north of the moon. Stay between them and the goat."}

  - id: first-volley
    after: sprung
    wait: 16
  - during: screen
    until: first-volley
    wait: 5
    repeat: true
    do:
      - order: {ship: writ, verb: lock, target: patience}
      - order: {ship: writ, verb: torpedo}
  - during: screen
    until: first-volley
    when: {unless: {difficulty: easy}}
    wait: 7
    repeat: true
    do:
      - order: {ship: lien, verb: lock, target: thrift}
      - order: {ship: lien, verb: torpedo}

  - after: sprung
    during: screen
    wait: 23
    do:
      - {who: bel, say: "Is it meant to be this pretty? The children think it's for them."}

  - id: switched
    during: screen
    wait: 32
    do:
      - complete: screen
      - begin: straggler
      - checkpoint: The first volley is stopped
      - {who: crake, say: "The last one is straggling. Always bill the one who cannot run."}
      - {who: bel, say: "That's Faint Hope. That's the one with the goat!"}

  - id: second-volley
    after: switched
    wait: 18.5
  - during: straggler
    until: second-volley
    wait: 6
    repeat: true
    do:
      - order: {ship: writ, verb: lock, target: hope}
      - order: {ship: writ, verb: torpedo}
  - during: straggler
    until: second-volley
    when: {difficulty: hard}
    wait: 9
    repeat: true
    do:
      - order: {ship: lien, verb: lock, target: hope}
      - order: {ship: lien, verb: torpedo}

  - during: straggler
    wait: 26
    do:
      - {who: venn, say: "They're stopping single shots, sir."}
      - {who: crake, say: "Then send something with more tubes."}

  - during: straggler
    wait: 36
    do: [complete: straggler, set: {variable: covered, value: 1}]
  - during: straggler
    when: {unless: {ship: hope, hulk: false}}
    do: [fail: straggler, set: {variable: covered, value: 1}]

  # The boats may be sunk at any time, even before the cruiser comes.
  - id: audited
    after: sprung
    when: {any: [{variable: {name: covered, at_least: 1}}, {fighting: {of: [writ, lien], below: 1}}]}
    do:
      - drop: screen
      - drop: straggler
      - spawn: cruiser
      - flare: auditor
      - set: {variable: water, value: 6}
      - order: {ship: writ, verb: lock}
      - order: {ship: lien, verb: lock}
      - order: {ship: writ, verb: goto, at: [-20000, 9000]}
      - order: {ship: lien, verb: goto, at: [-20000, 7000]}
      - begin: lead
      - checkpoint: Auditor arrives
      - {who: oda, say: "That is a cruiser, and your turrets will not stop her salvos for long. But I know of something fifteen hundred metres thick."}
      - {who: bel, say: "We'll stick to your tail. Do try to make it somewhere nice."}

  - after: audited
    until: dry
    wait: 1.5
    repeat: true
    do:
      - order: {ship: patience, verb: goto, near: escort, at: [200, 0]}
      - order: {ship: thrift, verb: goto, near: escort, at: [-100, 175]}
      - order: {ship: hope, verb: goto, near: escort, at: [-100, -175]}

  # Her lock builds while a hauler is out of the shadow. When it is full she empties her tubes, and starts again.
  - after: audited
    until: dry
    repeat: true
    do: [{set: {variable: exposed, value: 0}}]
  - after: audited
    until: dry
    repeat: true
    when:
      any:
        - {ship: patience, hulk: false, unless: {inside: lee}}
        - {ship: thrift, hulk: false, unless: {inside: lee}}
        - {ship: hope, hulk: false, unless: {inside: lee}}
    do: [{set: {variable: exposed, value: 1}}, {add_per_second: {variable: lock, value: 3}}]
  - during: circle
    repeat: true
    when: {variable: {name: exposed, at_least: 1}, unless: {difficulty: easy}}
    do: [{add_per_second: {variable: lock, value: 7}}]
  - during: circle
    repeat: true
    when: {variable: {name: exposed, at_least: 1}, difficulty: hard}
    do: [{add_per_second: {variable: lock, value: 5}}]
  - repeat: true
    when: {variable: {name: lock, at_least: 0.2}, unless: {variable: {name: exposed, at_least: 1}}}
    do: [{add_per_second: {variable: lock, value: -8}}]
  - until: dry
    when: {variable: {name: lock, at_least: 100}}
    repeat: true
    do:
      - set: {variable: lock, value: 30}
      - set: {variable: salvo, value: 6}
      - set: {variable: flying, value: 24}
      - rearm: auditor
      - order: {ship: auditor, verb: lock, target: thrift}
      - {who: venn, say: "Auditor has a lock. Salvo away."}
  # Seconds until the salvo is spent. She waits for that, so no checkpoint has it in the air.
  - {when: {variable: {name: flying, at_least: 0.1}}, repeat: true, do: [{add_per_second: {variable: flying, value: -1}}]}
  - when: {variable: {name: salvo, at_least: 1}, ship: auditor, unless: {locked: thrift}}
    wait: 0.3
    repeat: true
    do: [{order: {ship: auditor, verb: lock, target: patience}}]
  - when: {variable: {name: salvo, at_least: 1}}
    wait: 0.65
    repeat: true
    do: [{order: {ship: auditor, verb: torpedo}}, {add: {variable: salvo, value: -1}}]

  - during: lead
    when: {variable: {name: exposed, below: 1}, distance: {to: thimble, below: 2200}}
    wait: 3
    do:
      - complete: lead
      - remove: Thimble's lee
      - set: {variable: lock, value: 0}
      - begin: circle
      - checkpoint: Behind the moon
      - {who: venn, say: "No lock, sir. There is a moon in the way."}
      - {who: crake, say: "Then go round it."}

  - during: lead
    when: {distance: {to: thimble, at_least: 16000}}
    do: [lose: "You have led the convoy out into the dark, away from its only cover."]

  - during: lead
    when: {distance: {of: auditor, to: thimble, at_least: 6000}}
    do: [{order: {ship: auditor, verb: goto, at: [0, 5500]}}]

  # She moves again once she has stopped, and still cannot see them.
  - during: circle
    when: {ship: auditor, speed: {below: 5}, quiet: true, all: [{variable: {name: exposed, below: 1}}, {variable: {name: flying, below: 0.1}}]}
    wait: 3
    repeat: true
    do: [{add: {variable: water, value: -1}}]
  - when: {variable: {name: water, at_least: 5, below: 6}}
    do: [{order: {ship: auditor, verb: goto, at: [4200, 3550]}}]
  - when: {variable: {name: water, at_least: 4, below: 5}}
    do:
      - order: {ship: auditor, verb: goto, at: [4500, -3150]}
      - {who: bel, say: "I played this round the kitchen table with my brother. He had a spoon."}
  - when: {variable: {name: water, at_least: 3, below: 4}}
    do:
      - order: {ship: auditor, verb: goto, at: [2750, 4750]}
      - {who: crake, say: "The other way, you fool. Surprise them."}
  - id: feint
    when: {variable: {name: water, at_least: 2, below: 3}}
    do:
      - order: {ship: auditor, verb: goto, at: [5500, -3000]}
      - checkpoint: Auditor is thirsty
      - {who: oda, say: "She goes five kilometres for every one of ours. I do like geometry."}
  - after: feint
    during: circle
    wait: 7
    do:
      - order: {ship: auditor, verb: goto, at: [-1900, 5150]}
      - {who: wick, say: "It's a feint! She's braking. The shadow's about to swing back the other way!"}
  - when: {variable: {name: water, at_least: 1, below: 2}}
    do:
      - order: {ship: auditor, verb: goto, at: [-5500, 0]}
      - {who: crake, say: "Closer, and faster. It is only a moon. How many sides can it have?"}

  - id: dry
    after: audited
    when: {any: [{variable: {name: water, below: 1}}, {fighting: {of: [auditor], below: 1}}]}
    do:
      - complete: lead
      - complete: circle
      - remove: Thimble's lee
      - order: {ship: patience, verb: goto, at: [1900, 0]}
      - order: {ship: thrift, verb: goto, at: [1900, 220]}
      - order: {ship: hope, verb: goto, at: [1900, -220]}
      - rearm: writ
      - rearm: lien
      - begin: fight
      - checkpoint: Auditor is dry
      - {who: venn, say: "Auditor is out of water, sir. She can shoot, but she cannot move."}
      - {who: crake, say: "Then send the boats in to flush them out."}
      - {who: wick, say: "We're allowed to shoot back now, aren't we? I've only ever read about it."}

  - after: dry
    do: [{order: {ship: writ, verb: attack, target: escort}}]
  - after: dry
    wait: 14
    do: [{order: {ship: lien, verb: attack, target: escort}}]

  # From here on she shoots at the escort, whenever it shows itself.
  - after: dry
    until: sailing
    when: {unless: {inside: lee}}
    wait: 10
    repeat: true
    do:
      - rearm: auditor
      - order: {ship: auditor, verb: lock, target: escort}
      - order: {ship: auditor, verb: torpedo}

  - during: fight
    when: {fighting: {of: [writ, lien], below: 1}}
    wait: 2
    do:
      - complete: fight
      - begin: return
      - {who: bel, say: "That's them seen off. Now come back, would you? It's gone very dark and the goat's eaten the torch."}

  # ATTACK would go on to the next foe in sight.
  - id: called-off
    after: dry
    when: {locked: auditor, any: [{autopilot: attack}, {autopilot: hunt}]}
    repeat: true
    do:
      - order: {ship: escort, verb: stop}
  - after: called-off
    do:
      - {who: wick, say: "The computer fancies the cruiser next. I've told it no. I've only just painted this."}

  - id: regrouped
    during: return
    when: {any: [{distance: {to: patience, below: 500}}, {distance: {to: thrift, below: 500}}]}
    do:
      - hush: true
      - complete: return
      - repair: escort
      - rearm: escort
      - spawn: first-bailiff
      - begin: cross
      - checkpoint: The boats are beaten
      - {who: oda, say: "A shadow goes on for ever, so it is also a road. All ahead, straight away from her."}
      - {who: wick, say: "I've patched the holes and filled the tubes. Just as well: there's another."}

  # The haulers give the escort time to join them, climb out of the well, and then coast until the way is clear.
  - after: regrouped
    wait: 7
    do:
      - order: {ship: patience, verb: goto, at: [10000, 0]}
      - order: {ship: thrift, verb: goto, at: [10000, 300]}
      - order: {ship: hope, verb: goto, at: [10000, -300]}
  - after: regrouped
    until: sailing
    when: {ship: patience, speed: {at_least: 150}}
    do: [{order: {ship: patience, verb: cancel}}]
  - after: regrouped
    until: sailing
    when: {ship: thrift, speed: {at_least: 150}}
    do: [{order: {ship: thrift, verb: cancel}}]
  - after: regrouped
    until: sailing
    when: {ship: hope, speed: {at_least: 150}}
    do: [{order: {ship: hope, verb: cancel}}]

  # So that a lost section cannot leave the ship unable to finish.
  - when: {hull: {below: 100}}
    wait: 60
    repeat: true
    do:
      - repair: escort
      - {who: wick, say: "Patched. Don't tell the Patrol."}

  - when: {ship: usher, hulk: false, unless: {ship: patience, hulk: false}}
    do: [{order: {ship: usher, verb: attack, target: escort}}]

  - id: ushered
    after: regrouped
    when: {any: [{fighting: {of: [bailiff], below: 1}}, {distance: {to: patience, at_least: 5000}}]}
    do:
      - spawn: second-bailiff
      - rearm: escort
      - {who: oda, say: "That one was bait. There is another coming from ahead, and it wants the haulers."}

  - id: sailing
    after: ushered
    when: {fighting: {of: [bailiff, usher], below: 1}}
    do:
      - order: {ship: patience, verb: goto, at: [10000, 0]}
      - order: {ship: thrift, verb: goto, at: [10000, 300]}
      - order: {ship: hope, verb: goto, at: [10000, -300]}
      - {who: bel, say: "All ahead lumbering. The goat would like it known that she was never frightened."}

  - after: sailing
    when:
      quiet: true
      any:
        - distance: {of: patience, to: thimble, at_least: 8500}
        - distance: {of: thrift, to: thimble, at_least: 8500}
    do:
      - complete: all
      - complete: cross
      - win: The convoy is through, with its settlers and its goat.
