# What ships are built from. The key is the letter that stands for the section in a design's grid.
# Mass in kg, thrust in N, torque in N·m.
sections:
  H: {name: Hull, role: hull, mass: 1000, health: 100}
  A: {name: Armour, role: hull, mass: 2200, health: 260}
  K: {name: Hold, role: hull, mass: 2600, health: 120}
  C: {name: Controller, role: controller, mass: 1200, health: 140, torque: 3.0e5}
  D: {name: Drive, role: drive, mass: 1800, health: 110, thrust: 3.6e5}
  M: {name: Heavy drive, role: drive, mass: 3400, health: 200, thrust: 8.0e5}
  R: {name: RCS, role: rcs, mass: 600, health: 70, thrust: 4.2e4, turn_thrust: 4.4e5}
  T: {name: Heavy RCS, role: rcs, mass: 1200, health: 140, thrust: 1.2e5, turn_thrust: 1.1e6}
