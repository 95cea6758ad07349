name: Cargo pod
paint: {hull: "#f4f4f0", trim: "#b8407a"}
listed: false
grid:
  - .R.
  - DCH
  - .R.
