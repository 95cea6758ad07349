# What ships are built from. The key is the letter that stands for the section in a design's grid.
# Mass and capacity in kg, thrust in N, torque in N·m. `weapon` names one in weapons.yaml.
sections:
  H: {name: Hull, role: hull, mass: 1000, health: 100}
  A: {name: Armour, role: hull, mass: 2200, health: 260}
  K: {name: Hold, role: hull, mass: 1800, health: 120, capacity: 1500}
  S: {name: Ore bay, role: hull, mass: 1000, health: 100, capacity: 3000}
  C: {name: Controller, role: controller, mass: 1200, health: 240, torque: 3.0e5}
  D: {name: Drive, role: drive, mass: 1800, health: 150, thrust: 3.6e5}
  M: {name: Heavy drive, role: drive, mass: 3400, health: 260, thrust: 8.0e5}
  R: {name: RCS, role: rcs, mass: 600, health: 80, thrust: 4.2e4, turn_thrust: 4.4e5}
  T: {name: Heavy RCS, role: rcs, mass: 1200, health: 150, thrust: 1.2e5, turn_thrust: 1.1e6}
  L: {name: Light turret, role: weapon, mass: 900, health: 130, weapon: light}
  G: {name: Heavy turret, role: weapon, mass: 2200, health: 200, weapon: heavy}
  P: {name: Torpedo tube, role: weapon, mass: 1200, health: 110, weapon: torpedo}
  X: {name: Railgun, role: weapon, mass: 2800, health: 220, weapon: railgun}
  B: {name: Mining beam, role: weapon, mass: 1000, health: 100, weapon: beam}
  Q: {name: Probe rack, role: weapon, mass: 1000, health: 100, weapon: probe}
  Y: {name: Science lab, role: hull, mass: 1000, health: 100}
  O: {name: Mortar, role: weapon, mass: 1800, health: 180, weapon: mortar}
  J: {name: Probe sling, role: weapon, mass: 1000, health: 100, weapon: sling}
  U: {name: Habitat, role: hull, mass: 6000, health: 220}
  W: {name: Solar wing, role: hull, mass: 800, health: 50}
