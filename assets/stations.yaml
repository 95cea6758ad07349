# Stations, from tier 1 up. A grid has the letters of sections.yaml, and a digit on each hardpoint.
# A station with N defences carries the first N of its `turrets`, on hardpoints 1 to N.
tiers:
  - name: Platform
    paint: {hull: "#d5dbe4", trim: "#5fd0f0"}
    turrets: LLL
    grid:
      - WW.1.WW
      - WW.U.WW
      - .HAAAH.
      - 3UACAUH
      - .HAAAH.
      - WW.U.WW
      - WW.2.WW
  - name: Orbital
    paint: {hull: "#d5dbe4", trim: "#5fd0f0"}
    turrets: LLGLGL
    grid:
      - ..UU1UU..
      - .5UWHWUH.
      - UUWWHWWUU
      - UWWAAAWWU
      - 3HHACAHH4
      - UWWAAAWWU
      - UUWWHWWUU
      - .HUWHWU6.
      - ..UU2UU..
  - name: Ring
    paint: {hull: "#d5dbe4", trim: "#5fd0f0"}
    turrets: LLGLGLLG
    grid:
      - ...UU1UU...
      - .5UU.H.UU7.
      - .U...H...U.
      - UU.WWAWW.UU
      - U..WAAAW..U
      - 3HHAACAAHH4
      - U..WAAAW..U
      - UU.WWAWW.UU
      - .U...H...U.
      - .8UU.H.UU6.
      - ...UU2UU...
