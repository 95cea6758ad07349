# Hostility runs both ways. Ships of one faction, and of its allies, share what they see.
factions:
  survey: {name: Survey office}
  patrol: {name: Patrol, allies: [survey]}
  raiders: {name: Raiders, trim: "#ff4a3d", enemies: [survey, patrol, traders]}
  company: {name: Assay Company, trim: "#ff4a3d", enemies: [survey, patrol, traders]}
  traders: {name: Traders}
  independent: {name: Independent}
player: survey        # when a scenario names none
others: independent

# These apply to ships that are hostile to the player. `strength` changes nothing in a fight: it is what such
# a ship is worth beside one of the player's side, for the odds that Skirmish shows (`python -m tools.odds`).
difficulties:
  easy: {spread: 7, damage: 0.45, torpedo_gap: 22, raiders: [1, 1], strength: 0.6}
  normal: {spread: 3, damage: 0.75, torpedo_gap: 12, raiders: [1, 2], strength: 0.85}
  hard: {spread: 1, damage: 1, torpedo_gap: 6, raiders: [2, 3], strength: 1.15}
