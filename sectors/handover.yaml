name: Handover
about: Cross three wells on a nearly empty tank, with planned burns.
next: convoy
seed: 44

wells:
  - {id: knuckle, name: Knuckle, title: rocky planetoid, look: rock, at: [0, 0], radius: 850, mass: 24000}
  - {id: thumb, name: Thumb, title: desert planetoid, look: desert, at: [5200, 600], radius: 650, mass: 14500}
  - {id: lodger, name: The Lodger, title: unseen mass, anchor: true, at: [8300, -2900], radius: 750, mass: 19000}
  - {id: seal, name: Seal, title: ocean world, look: ocean, at: [14300, -900], radius: 1300, mass: 50000}

ships:
  - {id: cutter, name: Plumb Line, design: cutter, pilot: player, at: [0, 1700], velocity: [-118.82, 0], heading: 180}

areas:
  - {id: first-leg, at: [1700, -200], radius: 3900}
  - {id: second-leg, at: [6500, -1200], radius: 4000}
  - {id: third-leg, at: [11000, -2000], radius: 4800}
  - {id: thumb, name: pass between these, around: thumb, inner: 800, radius: 2000, aim: pass}
  - {id: bend, name: something pulls here, around: lodger, inner: 900, radius: 2300, aim: pass}
  - {id: seal, name: pass between these, around: seal, inner: 1500, radius: 4000, aim: pass}
  - {id: round-thumb, name: stay between these, around: thumb, inner: 700, radius: 2040, aim: orbit}
  - {id: round-lodger, name: stay between these, around: lodger, inner: 760, radius: 2340, aim: orbit}
  - {id: round-seal, name: stay between these, around: seal, inner: 1350, radius: 3800, aim: orbit}
  - {id: last-leg, around: seal, radius: 3200}
  - {id: queue, name: the queue, around: seal, inner: 1750, radius: 2250, aim: orbit}

objectives:
  - id: plan
    text: Plan a burn that reaches Thumb
    tip: Leave {goto} and {orbit} alone. Pause, plan with {node}, and fly only a path that already looks right.
    marker: thumb
    view: first-leg
    area: thumb
    meters: [{variable: spent, label: Δv spent, full: 160, unit: of 160 m/s}]
    hints:
      - when: {any: [{autopilot: goto}, {autopilot: stop}]}
        text: That is drinking the tank! Press {cancel}, and plan a burn with {node} instead.
      - when: {autopilot: burn}
        text: The computer will burn at the node. {faster} speeds time up, and drops back for the burn.
      - when: {variable: {name: spent, at_least: 8}}
        text: If the circles are green, coast ({faster} hurries). If not, bend the line with a second burn ({node}), or start again ({retry}).
      - text: >-
          {pause} to pause, then {node} for a node. Pull its prograde handle to about 30 m/s. Slide the node with {lower} and {raise}
          to the side away from Thumb, until the violet path turns the amber circles green. Then {fly_node}, and unpause.
  - id: thumb
    text: Brake into orbit round Thumb
    tip: Aim to pass well clear of Thumb, then brake by 30 to 60 m/s at the lowest point.
    marker: thumb
    area: round-thumb
    meters: [{variable: spent, label: Δv spent, full: 160, unit: of 160 m/s}]
    hints:
      - {when: {autopilot: burn}, text: The burn is set. Let it come.}
      - when: {unless: {well: thumb}}
        text: Thumb has let you go. Plan a burn back to it, or go back to the checkpoint from {menu}.
      - text: >-
          {node} puts a node at the lowest point. Pull it retrograde until the violet path closes and the circles turn green,
          then {fly_node}, and unpause. If the line is red, first push it outward, and soon.
  - id: bend
    text: Cross to where the road bends
    tip: Leave {goto} and {orbit} alone. Pause, plan with {node}, and fly only a path that already looks right.
    marker: lodger
    view: second-leg
    area: bend
    meters: [{variable: spent, label: Δv spent, full: 160, unit: of 160 m/s}]
    hints:
      - {when: {autopilot: burn}, text: "The burn is set. {map} shows the map while you wait."}
      - when: {variable: {name: spent, at_least: 8}}
        text: If the circles are green, coast ({faster} hurries). If not, bend the line with another burn.
      - text: Plan a burn that passes between the amber circles, and turns them green. A diamond on the path marks where another well takes over.
  - id: lodger
    text: Go into orbit round nothing at all
    tip: Leave {goto} and {orbit} alone. Pause, plan with {node}, and fly only a path that already looks right.
    marker: lodger
    area: round-lodger
    meters: [{variable: spent, label: Δv spent, full: 160, unit: of 160 m/s}]
    hints:
      - {when: {autopilot: burn}, text: The burn is set. Let it come.}
      - when: {unless: {well: lodger}}
        text: It has let you go. Plan a burn back to it, or go back to the checkpoint from {menu}.
      - text: There is nothing here to hit. Brake at the lowest point, until the circles turn green. Inside the inner one, it only wanders.
  - id: seal
    text: Fall to Seal
    tip: Leave {goto} and {orbit} alone. Pause, plan with {node}, and fly only a path that already looks right.
    marker: seal
    view: third-leg
    area: seal
    meters: [{variable: spent, label: Δv spent, full: 160, unit: of 160 m/s}]
    hints:
      - {when: {autopilot: burn}, text: The burn is set. Let it come.}
      - text: One more handover. Speed up on the side away from Seal, and slide the node until the circles turn green. Either way round will do.
  - id: arrive
    text: Brake into orbit round Seal
    tip: Aim to pass well clear of Seal, and brake at the lowest point.
    marker: seal
    area: round-seal
    meters: [{variable: spent, label: Δv spent, full: 160, unit: of 160 m/s}]
    hints:
      - {when: {autopilot: burn}, text: The burn is set. Let it come.}
      - when: {unless: {well: seal}}
        text: Seal has let you go. Plan a burn back to it, or go back to the checkpoint from {menu}.
      - text: Brake at the lowest point, until the circles turn green. If the line is red, mend that first.
  - id: queue
    text: Join the Registry's queue
    tip: A burn moves the opposite side of the orbit. Mend one side, coast half a turn, and mend the other.
    marker: seal
    area: queue
    view: last-leg
    meters: [{variable: spent, label: Δv spent, full: 160, unit: of 160 m/s}]
    hints:
      - {when: {autopilot: burn}, text: The burn is set. Let it come.}
      - {when: {orbit: {well: seal, above: 1750, below: 2250}}, text: That is the queue. Hands off.}
      - when: {unless: {orbit: {well: seal}}}
        text: That is no longer an orbit. Mend it with a burn, or go back to the checkpoint from {menu}.
      - when: {unless: {orbit: {well: seal, above: 1750}}}
        text: The whole orbit must lie between r 1,750 and 2,250 m. Its low side is too low, so slide a node to the highest point, and speed up there.
      - when: {orbit: {well: seal, above: 2250}}
        text: The whole orbit must lie between r 1,750 and 2,250 m. That takes two burns, half a turn apart.
      - text: The low side is in the queue. Brake there, to bring the high side under r 2,250 m.

beats:
  - do:
      - station: {id: registry, name: The Registry, well: seal, radius: 2600, tier: 3, bearing: 30}
      - begin: plan
      - {who: wick, say: "So the mortar cracked the tank. I can give you one bucket of push at a time. GOTO would drink it in three seconds."}
      - {who: oda, say: "Then let the worlds do the work. Only one well holds you at a time. Climb to the edge, and the next takes over."}

  # Each leg starts with a full bucket, so that no checkpoint is hopeless. `poured` is the Δv used before it.
  - when: {difficulty: hard}
    do: [{set: {variable: poured, value: -40}}]

  - repeat: true
    do: [{measure: {variable: spent, read: delta_v, less: poured}}]

  - when: {variable: {name: spent, at_least: 120}}
    do:
      - {who: wick, say: "I can see the bottom of the bucket."}

  - repeat: true
    when: {difficulty: easy, variable: {name: spent, at_least: 155}}
    do:
      - add: {variable: poured, value: 150}
      - set: {variable: spent, value: 0}
      - {who: wick, say: "That was the last of it. So I've put in the tea. I hope you understand what this costs me."}

  - when: {variable: {name: spent, at_least: 160}}
    do:
      - lose: The tank ran dry. GOTO, STOP and ORBIT are thirsty; a planned burn of 30 m/s, well timed, is enough.

  - when: {distance: {to: lodger, at_least: 15000}}
    do:
      - lose: You have coasted past the last well, with too little in the tank to turn back.

  - when: {inside: thumb}
    do:
      - complete: plan
      - begin: thumb
      - pause: true
      - {who: oda, say: "And Knuckle hands you to Thumb, like a parcel. Brake where you are lowest: that is where it's cheapest."}

  - during: thumb
    when: {orbit: {well: thumb}, lit: false, unless: {autopilot: burn}}
    do:
      - complete: thumb
      - measure: {variable: poured, read: delta_v}
      - set: {variable: spent, value: 0}
      - begin: bend
      - checkpoint: In orbit round Thumb
      - {who: wick, say: "Neat. I've wrung another bucket out of the lagging."}
      - {who: oda, say: "Now, every pilot who crosses from here arrives late and a bit to the left. For forty years I have wanted to know why."}

  - when: {inside: bend}
    do:
      - drop: plan
      - drop: thumb
      - complete: bend
      - begin: lodger
      - pause: true
      - {who: wick, say: "We're turning. Why are we turning? There's nothing there. I've looked out of both windows."}

  - during: lodger
    when: {orbit: {well: lodger}, lit: false, unless: {autopilot: burn}}
    do:
      - complete: lodger
      - measure: {variable: poured, read: delta_v}
      - set: {variable: spent, value: 0}
      - begin: seal
      - checkpoint: In orbit round the Lodger
      - {who: oda, say: "A well with no world in it. It takes up no room, is never seen, and pulls its weight. No wonder they call it the Lodger."}
      - {who: wick, say: "Another bucket. Don't ask where I got it, and don't use the shower."}

  # A pilot who finds a way to Seal without stopping has earned it.
  - when: {well: seal, inside: seal}
    do:
      - drop: plan
      - drop: thumb
      - drop: bend
      - drop: lodger
      - complete: seal
      - begin: arrive
      - {who: wick, say: "Look at all that water. And us up here with a damp bucket."}

  - during: arrive
    when: {orbit: {well: seal}, lit: false, unless: {autopilot: burn}}
    do:
      - complete: arrive
      - measure: {variable: poured, read: delta_v}
      - set: {variable: spent, value: 0}
      - begin: queue
      - checkpoint: In orbit round Seal
      - {who: oda, say: "The Registry sees callers in the order in which they orbit. The queue is low, and it is round. They are strict about round."}
      - {who: wick, say: "Last bucket. It's the one I keep the mop in."}

  - id: queued
    during: queue
    when: {orbit: {well: seal, above: 1750, below: 2250}, lit: false}
    do:
      - hush: true
      - {who: oda, say: "You are number one. There is nobody else in it. They will see you in an hour."}

  - after: queued
    when: {quiet: true}
    do:
      - complete: queue
      - win: Fourteen kilometres and three wells, on a few buckets of water.
