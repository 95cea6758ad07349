# speed m/s; life, period, reload and charge s; arc and spread degrees each way; traverse degrees a second;
# blast, fuse, crater and range m; mass kg; thrust m/s². With no reload, the magazine is all that there is.
# A blast does `damage` to a section at its centre, and nothing at its edge.
# For a gun that `lobs`, fire control also looks for shots that curve round a world.
# `fumble` is degrees of spread added for each step of a difficulty's spread above 1: a shell that bursts, or a slug
# that is aimed finely, would hit all the same if its own spread were only multiplied.
weapons:
  light:
    {name: Light turret, kind: turret, speed: 1000, life: 2.2, damage: 5, period: 0.125, magazine: 40, reload: 2.5,
     arc: 140, traverse: 280, spread: 0.1, crater: 1.2, mass: 0.4, point_defence: true}
  heavy:
    {name: Heavy turret, kind: turret, speed: 400, life: 12, damage: 55, period: 1.1, magazine: 6, reload: 5,
     arc: 120, traverse: 70, spread: 0.05, fumble: 0.9, blast: 30, fuse: 10, crater: 4.5, mass: 25}
  railgun:
    {name: Railgun, kind: railgun, speed: 4000, life: 1.5, damage: 450, period: 5, magazine: 1, reload: 5,
     charge: 2.5, arc: 3, traverse: 40, spread: 0.02, fumble: 0.12, crater: 6, mass: 110}
  torpedo:
    {name: Torpedoes, kind: torpedo, speed: 480, life: 35, damage: 150, period: 1.2, magazine: 4,
     blast: 42, fuse: 6, crater: 11, mass: 500, thrust: 110, health: 18}
  beam:
    {name: Mining beam, kind: beam, range: 400, period: 0.3, crater: 2.2, damage: 4}
  probe:
    {name: Probes, kind: probe, speed: 60, life: 240, period: 1, magazine: 3, mass: 120, health: 1}
  mortar:
    {name: Mortar, kind: turret, speed: 170, life: 40, damage: 120, period: 2.5, magazine: 3, reload: 5,
     arc: 180, traverse: 360, spread: 0.05, blast: 70, fuse: 28, crater: 6, mass: 40, lobs: true}
  sling:
    {name: Probes, kind: probe, speed: 170, life: 240, period: 1, magazine: 4, mass: 120, health: 1}
