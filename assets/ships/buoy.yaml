name: Buoy
paint: {hull: "#8d9099", trim: "#f2a93b"}
listed: false
grid:
  - .R.
  - DCH
  - .R.
