name: Freighter
paint: {hull: "#b9ae98", trim: "#59c48a"}
listed: false
grid:
  - MTKKKAKKKT...
  - MH..H.H..HH..
  - MHHHHHHHHHHCH
  - MH..H.H..HH..
  - MTKKKAKKKT...
