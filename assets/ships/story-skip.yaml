name: Slag skip
paint: {hull: "#8a7a6a", trim: "#d9772f"}
listed: false
grid:
  - MTAAAT
  - MAAAAA
  - MAACAA
  - MAAAAA
  - MTAAAT
