name: Lifeboat
paint: {hull: "#f0e6d2", trim: "#ff8a3d"}
listed: false
grid:
  - .R.
  - DCH
  - .R.
