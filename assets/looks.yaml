# Recipes for the procedural art. game/content/looks.py says what each number means.
# A list of colours is a ramp of evenly spaced stops.
night: "#222c42"

sky:
  void: "#03050b"
  nebulae:
    - ["#000000", "#020610", "#050f22", "#0a1e38", "#123048"]
    - ["#000000", "#040108", "#0d0517", "#1c0a26", "#301430"]
  stars: ["#ffc9a0", "#fff0dc", "#ffffff", "#d6e4ff", "#a4c2ff"]

worlds:
  ice:
    ground: ["#28588c", "#4f8abc", "#8cbadc", "#c8e0f2", "#b0cae2", "#e6f2fc", "#ffffff"]
    swirl: 0.10
    relief: 0.85
    craters: 70
    cracks: {colour: "#23639c", size: 0.42, width: 0.04}
    air: "#62b0ff"
    haze: 0.8
    halo: 0.13
    grain: 0.7
  rock:
    ground: ["#4a4746", "#5c5753", "#857c72", "#a1968a", "#b5aa9b", "#d6cdbf"]
    swirl: 0.04
    relief: 0.9
    craters: 330
    air: "#b8b4b0"
    haze: 0.22
    halo: 0.05
    grain: 1.0
  desert:
    ground: ["#6a3c2c", "#9c5634", "#c8824c", "#e0ac6c", "#cf9258", "#eec588", "#f8e4ba"]
    swirl: 0.22
    relief: 0.9
    craters: 22
    clouds: {colour: "#f5d9b0", cover: 0.12}
    air: "#ffa868"
    haze: 0.6
    halo: 0.11
    grain: 0.85
  ocean:
    ground: ["#d8cc98", "#4f8c44", "#2f6a38", "#6f7c44", "#8c7c5c", "#f0f0ec"]
    swirl: 0.12
    relief: 0.8
    sea: {level: 0.57, colours: ["#0a2a60", "#0d3a78", "#104c8e", "#1562a0", "#36b0c0"]}
    clouds: {colour: "#ffffff", cover: 0.4}
    air: "#58a8ff"
    haze: 1.0
    halo: 0.16
    grain: 0.45
  lava:
    ground: ["#2a1a18", "#382826", "#4a3c3a", "#5e504c", "#7a6a62"]
    swirl: 0.14
    relief: 1.4
    craters: 20
    cracks: {colour: "#ff5a12", size: 0.3, width: 0.075, glow: 1.0}
    air: "#ff5a28"
    haze: 0.55
    halo: 0.12
    grain: 0.95
  gas:
    ground: ["#54406e", "#a05a5c", "#d8946a", "#f4dcb4", "#dcb084", "#fbf0dc", "#86a8b8"]
    swirl: 0.05
    relief: 0.04
    bands: 7
    air: "#ffd2b0"
    haze: 0.65
    halo: 0.14
    grain: 0.25
  comet:
    ground: ["#22282e", "#343e46", "#48555c", "#5c6c72", "#a8ccd0", "#e8fbfa"]
    swirl: 0.07
    relief: 2.0
    craters: 130
    air: "#6cf0d2"
    haze: 0.6
    halo: 0.5
    grain: 1.0
  earth:
    ground: ["#b8b478", "#3f8440", "#2c6636", "#8a8c4c", "#c8a868", "#94805c"]
    swirl: 0.16
    relief: 0.7
    sea: {level: 0.55, colours: ["#082458", "#0a3070", "#0e4488", "#135c9c", "#2c9cb8"]}
    caps: {colour: "#f4f8ff", size: 0.11}
    clouds: {colour: "#ffffff", cover: 0.36}
    cities: "#ffc060"
    air: "#4c9cff"
    haze: 1.0
    halo: 0.14
    grain: 0.45
  mars:
    ground: ["#48302a", "#6c3c2c", "#a4502c", "#c46a38", "#b85c30", "#d88c54", "#e4ac78"]
    swirl: 0.12
    relief: 1.0
    craters: 90
    caps: {colour: "#fbeee4", size: 0.07}
    air: "#f09468"
    haze: 0.45
    halo: 0.07
    grain: 0.9
  venus:
    ground: ["#b88c50", "#d4b070", "#e8cc90", "#f4e4b4", "#ead49c", "#fcf4d8"]
    swirl: 0.3
    relief: 0.03
    bands: 2.2
    air: "#ffe0a0"
    haze: 0.95
    halo: 0.15
    grain: 0.15
  moon:
    ground: ["#4c4e54", "#53555b", "#5c5e63", "#a2a2a2", "#b4b3b0", "#c4c3be", "#e4e3de"]
    swirl: 0.05
    relief: 0.55
    craters: 420
    air: "#b4bcc8"
    haze: 0.12
    halo: 0.04
    grain: 1.0
  tholin:
    ground: ["#3c1c18", "#64301f", "#a06c48", "#d0b08c", "#ecdcc4", "#fcf6ec"]
    swirl: 0.1
    relief: 0.7
    craters: 60
    air: "#84a8e8"
    haze: 0.35
    halo: 0.08
    grain: 0.8

rocks: ["#8f867e", "#b39c7e", "#c4ad8c", "#a8876a"]

dust:
  haze: "#443220"
  motes: ["#b98c5c", "#e0bc8a", "#f4e2c4"]

fire: ["#000000", "#701408", "#e04a10", "#ffa030", "#ffe08a", "#ffffff"]

ships:
  frame: "#2a303c"
  soot: "#26201e"
  plume: ["#000000", "#0c2470", "#1c64e0", "#50b4ff", "#b4ecff", "#ffffff"]
  puff: "#d4e8ff"
  starship:
    - .....WWW....UUUU...........
    - .....WWW....UUUU...........
    - MAH...H......HH....KKK.....
    - MAAKKKHKKK..UUUU..KKKKKA...
    - MAAHHHHHHHHHHYYHHHHHHHCAAAH
    - MAAKKKHKKK..UUUU..KKKKKA...
    - MAH...H......HH....KKK.....
    - .....WWW....UUUU...........
    - .....WWW....UUUU...........
  fittings:
    hull:
      - {paint: hull, tone: 0.62, fine: true, shape: [[-0.3, -0.17], [0.2, -0.17], [0.3, -0.08], [0.3, 0.08], [0.2, 0.17], [-0.3, 0.17]]}
      - {paint: hull, tone: 0.95, fine: true, shape: [[-0.28, -0.15], [0.19, -0.15], [0.28, -0.07], [0.28, 0.07], [0.19, 0.15], [-0.28, 0.15]]}
      - {paint: trim, fine: true, shape: [[-0.22, -0.09], [-0.16, -0.09], [-0.16, 0.09], [-0.22, 0.09]]}
      - {paint: "#3a4250", fine: true, mirrored: true, shape: [[-0.02, 0.03], [0.16, 0.03], [0.16, 0.06], [-0.02, 0.06]]}
    armour:
      - {paint: hull, tone: 0.72, tilt: [0.1, 0.3], mirrored: true, shape: [[-0.3, 0], [0.44, 0], [0.24, 0.36], [-0.44, 0.36]]}
      - {paint: trim, fine: true, mirrored: true, shape: [[0.2, 0], [0.3, 0], [0.1, 0.36], [0.0, 0.36]]}
      - {paint: "#30343c", fine: true, mirrored: true, shape: [[-0.33, 0.25], [-0.28, 0.25], [-0.28, 0.3], [-0.33, 0.3]]}
    hold:
      - {paint: "#2a303c", fine: true, shape: [[-0.43, -0.4], [0.43, -0.4], [0.43, 0.4], [-0.43, 0.4]]}
      - {paint: trim, tone: 0.85, tilt: [0, 0.25], mirrored: true, shape: [[-0.4, 0.02], [0.4, 0.02], [0.4, 0.37], [-0.4, 0.37]]}
      - {paint: trim, tone: 0.5, fine: true, shape: [[-0.24, -0.37], [-0.18, -0.37], [-0.18, 0.37], [-0.24, 0.37]]}
      - {paint: trim, tone: 0.5, fine: true, shape: [[0.18, -0.37], [0.24, -0.37], [0.24, 0.37], [0.18, 0.37]]}
    ore bay:
      - {paint: "#2a303c", shape: [[-0.36, -0.32], [0.36, -0.32], [0.36, 0.32], [-0.36, 0.32]]}
      - {paint: "#a8876a", fine: true, tilt: [0, 0.4], mirrored: true, shape: [[-0.29, 0.03], [0.29, 0.03], [0.22, 0.25], [-0.22, 0.25]]}
    controller:
      - {paint: "#182230", shape: [[-0.46, -0.2], [-0.3, -0.31], [0.14, -0.29], [0.49, -0.11], [0.49, 0.11], [0.14, 0.29], [-0.3, 0.31], [-0.46, 0.2]]}
      - {paint: "#2f8fc8", tilt: [0, 0.6], mirrored: true, shape: [[-0.38, 0.015], [0.1, 0.015], [0.1, 0.235], [-0.28, 0.25], [-0.38, 0.17]]}
      - {paint: "#6cd0f8", tilt: [0.5, 0], shape: [[0.14, -0.22], [0.44, -0.08], [0.44, 0.08], [0.14, 0.22]]}
      - {paint: "#d8f4ff", fine: true, shape: [[-0.26, 0.14], [0.04, 0.13], [0.04, 0.16], [-0.22, 0.18]]}
    drive:
      - {paint: "#6a7280", tilt: [0, 0.6], mirrored: true, overhangs: true, shape: [[-0.74, 0], [-0.3, 0], [-0.3, 0.2], [-0.52, 0.33], [-0.74, 0.37]]}
      - {paint: "#20242c", fine: true, overhangs: true, shape: [[-0.76, -0.37], [-0.69, -0.36], [-0.69, 0.36], [-0.76, 0.37]]}
      - {paint: hull, tone: 0.7, tilt: [0, 0.6], mirrored: true, shape: [[-0.36, 0], [0.42, 0], [0.42, 0.12], [0.22, 0.3], [-0.36, 0.3]]}
      - {paint: trim, shape: [[-0.3, -0.3], [-0.16, -0.3], [-0.16, 0.3], [-0.3, 0.3]]}
      - {paint: "#20242c", fine: true, mirrored: true, shape: [[-0.08, 0.06], [0.26, 0.06], [0.26, 0.1], [-0.08, 0.1]]}
      - {paint: "#20242c", fine: true, mirrored: true, shape: [[-0.08, 0.16], [0.18, 0.16], [0.18, 0.2], [-0.08, 0.2]]}
    weapon:
      - {paint: "#20242c", shape: [[-0.36, -0.15], [-0.15, -0.36], [0.15, -0.36], [0.36, -0.15], [0.36, 0.15], [0.15, 0.36], [-0.15, 0.36], [-0.36, 0.15]]}
      - {paint: hull, tone: 0.7, fine: true, shape: [[-0.29, -0.12], [-0.12, -0.29], [0.12, -0.29], [0.29, -0.12], [0.29, 0.12], [0.12, 0.29], [-0.12, 0.29], [-0.29, 0.12]]}
    heavy turret:
      - {paint: "#20242c", shape: [[-0.44, -0.24], [-0.24, -0.44], [0.24, -0.44], [0.44, -0.24], [0.44, 0.24], [0.24, 0.44], [-0.24, 0.44], [-0.44, 0.24]]}
      - {paint: trim, tone: 0.8, tilt: [0, 0.4], mirrored: true, shape: [[-0.34, 0], [0.34, 0], [0.34, 0.18], [0.18, 0.34], [-0.34, 0.34]]}
      - {paint: "#20242c", fine: true, mirrored: true, shape: [[-0.05, 0.05], [0.42, 0.05], [0.42, 0.16], [-0.05, 0.16]]}
    torpedo tube:
      - {paint: "#20242c", mirrored: true, shape: [[-0.4, 0.04], [0.4, 0.04], [0.4, 0.34], [-0.4, 0.34]]}
      - {paint: trim, fine: true, mirrored: true, shape: [[-0.32, 0.11], [0.2, 0.11], [0.35, 0.19], [0.2, 0.27], [-0.32, 0.27]]}
    mining beam:
      - {paint: "#20242c", shape: [[-0.4, -0.16], [0.6, -0.08], [0.6, 0.08], [-0.4, 0.16]]}
      - {paint: "#ffc866", fine: true, shape: [[0.1, -0.06], [0.55, -0.04], [0.55, 0.04], [0.1, 0.06]]}
    probe rack:
      - {paint: "#20242c", fine: true, shape: [[-0.32, -0.3], [0.32, -0.3], [0.32, 0.3], [-0.32, 0.3]]}
      - {paint: "#6cd0f8", fine: true, mirrored: true, shape: [[-0.2, 0.15], [0, 0.04], [0.2, 0.15], [0, 0.26]]}
    probe sling:
      - {paint: "#20242c", mirrored: true, shape: [[-0.4, 0.1], [0.45, 0.18], [0.45, 0.27], [-0.4, 0.27]]}
      - {paint: "#6cd0f8", fine: true, shape: [[-0.3, 0], [-0.14, -0.12], [0.02, 0], [-0.14, 0.12]]}
    mortar:
      - {paint: "#20242c", shape: [[-0.38, -0.3], [0.2, -0.38], [0.38, -0.2], [0.38, 0.2], [0.2, 0.38], [-0.38, 0.3]]}
      - {paint: trim, tone: 0.8, fine: true, shape: [[-0.2, -0.1], [-0.04, -0.24], [0.16, -0.2], [0.24, 0], [0.16, 0.2], [-0.04, 0.24], [-0.2, 0.1]]}
    science lab:
      - {paint: "#182230", shape: [[-0.38, -0.16], [-0.16, -0.38], [0.16, -0.38], [0.38, -0.16], [0.38, 0.16], [0.16, 0.38], [-0.16, 0.38], [-0.38, 0.16]]}
      - {paint: "#48d8c8", tilt: [0, 0.5], mirrored: true, shape: [[-0.31, 0], [0.31, 0], [0.31, 0.13], [0.13, 0.31], [-0.13, 0.31], [-0.31, 0.13]]}
      - {paint: "#e8fffc", fine: true, shape: [[-0.09, 0], [0, -0.09], [0.09, 0], [0, 0.09]]}
    habitat:
      - {paint: hull, tone: 0.5, shape: [[-0.3, -0.3], [0.3, -0.3], [0.3, 0.3], [-0.3, 0.3]]}
      - {paint: "#ffd98a", tone: 1.25, mirrored: true, shape: [[-0.22, 0.05], [-0.05, 0.05], [-0.05, 0.22], [-0.22, 0.22]]}
      - {paint: "#ffd98a", tone: 1.1, mirrored: true, shape: [[0.05, 0.05], [0.22, 0.05], [0.22, 0.22], [0.05, 0.22]]}
    solar wing:
      - {paint: "#1c3c8c", shape: [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]]}
      - {paint: "#5c88d8", fine: true, mirrored: true, shape: [[-0.5, 0.15], [0.5, 0.15], [0.5, 0.18], [-0.5, 0.18]]}
      - {paint: "#5c88d8", fine: true, shape: [[-0.015, -0.5], [0.015, -0.5], [0.015, 0.5], [-0.015, 0.5]]}
    rcs:
      - {paint: trim, shape: [[-0.42, -0.5], [0.42, -0.5], [0.42, 0.5], [-0.42, 0.5]]}
      - {paint: "#2a303c", fine: true, shape: [[-0.27, -0.06], [0.27, -0.06], [0.27, 0.06], [-0.27, 0.06]]}
      - {paint: "#2a303c", fine: true, shape: [[-0.06, -0.27], [0.06, -0.27], [0.06, 0.27], [-0.06, 0.27]]}
      - {paint: hull, tone: 0.85, fine: true, shape: [[-0.18, 0], [0, -0.18], [0.18, 0], [0, 0.18]]}
