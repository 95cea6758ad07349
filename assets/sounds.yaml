# Recipes for the sounds and the music. game/content/sounds.py says what each number means.
# The headrooms and the hums' peaks must total less than full scale, which is why the mix cannot clip.
ranks:
  gunfire: {voices: 8, headroom: 0.22}
  impact: {voices: 4, headroom: 0.16}
  cue: {voices: 4, headroom: 0.08}
  alarm: {voices: 3, headroom: 0.10}

# Cues are in the music's key. Rising means yes and falling no; only trouble leaves the scale.
shots:
  light_shot:
    volume: effects
    rank: gunfire
    seconds: 0.2
    peak: 0.11
    gap: 0.06
    spread: 1
    layers:
      - {pitch: 420, glide: [0.35, 0.02], partials: [1, 0.3], attack: 0.002, decay: 0.035}
      - {band: [400, 1600], attack: 0.002, decay: 0.02, gain: 0.8}
  heavy_shot:
    volume: effects
    rank: gunfire
    seconds: 0.5
    peak: 0.15
    gap: 0.12
    spread: 1
    room: 0.15
    layers:
      - {pitch: 210, glide: [0.33, 0.04], partials: [1, 0.5, 0.2], attack: 0.003, decay: 0.09}
      - {band: [150, 900], attack: 0.003, decay: 0.07}
  railgun_charge:
    volume: effects
    rank: impact
    seconds: 2.5
    peak: 0.08
    gap: 0.5
    release: 0.04
    layers:
      - {pitch: 110, glide: [6, 3], partials: [1, 0.5, 0.2], chorus: 3, flutter: [11, 0.3], attack: 2.4, decay: 5}
      - {band: [300, 1200], attack: 2.5, decay: 5, gain: 0.3}
  railgun_shot:
    volume: effects
    rank: impact
    seconds: 1.2
    peak: 0.26
    gap: 0.2
    spread: 0.5
    room: 0.25
    layers:
      - {pitch: 880, glide: [0.08, 0.035], partials: [1, 0.4], attack: 0.002, decay: 0.16}
      - {band: [300, 2000], attack: 0.002, decay: 0.06}
      - {pitch: 440, chorus: 5, decay: 0.3, gain: 0.12}
  torpedo_launch:
    volume: effects
    rank: impact
    seconds: 1.1
    peak: 0.15
    gap: 0.2
    spread: 1
    layers:
      - {pitch: 150, glide: [0.5, 0.04], partials: [1, 0.4], decay: 0.07}
      - {band: [250, 1100], attack: 0.18, decay: 0.28, gain: 0.8}
  probe_launch:
    volume: effects
    rank: impact
    seconds: 0.7
    peak: 0.1
    room: 0.2
    layers:
      - {pitch: 220, glide: [2, 0.08], partials: [1, 0.2], decay: 0.1}
      - {band: [400, 1400], attack: 0.05, decay: 0.12, gain: 0.5}
  hit:
    volume: effects
    rank: impact
    seconds: 0.45
    peak: 0.2
    gap: 0.09
    spread: 1.5
    room: 0.15
    layers:
      - {pitch: 170, glide: [0.6, 0.03], partials: [1, 0.4], attack: 0.002, decay: 0.06}
      - {pitch: 392, attack: 0.002, decay: 0.08, gain: 0.3}
      - {pitch: 611, attack: 0.002, decay: 0.05, gain: 0.2}
      - {band: [250, 1600], attack: 0.002, decay: 0.035}
  far_hit:
    volume: effects
    rank: gunfire
    seconds: 0.2
    peak: 0.06
    gap: 0.08
    spread: 1.5
    layers:
      - {pitch: 330, glide: [0.7, 0.03], decay: 0.035}
      - {band: [250, 800], decay: 0.03}
  burst:
    volume: effects
    rank: gunfire
    seconds: 0.7
    peak: 0.14
    gap: 0.15
    spread: 2
    room: 0.2
    layers:
      - {band: [100, 700], decay: 0.13}
      - {pitch: 140, glide: [0.5, 0.05], decay: 0.08, gain: 0.5}
  explosion:
    volume: effects
    rank: impact
    seconds: 2.2
    peak: 0.3
    gap: 0.3
    spread: 2
    room: 0.3
    layers:
      - {band: [45, 240], attack: 0.015, decay: 0.55}
      - {band: [200, 1100], flutter: [13, 0.3], decay: 0.22, gain: 0.7}
      - {pitch: 110, glide: [0.4, 0.12], partials: [1, 0.4], decay: 0.3, gain: 0.6}
  bump:
    volume: effects
    rank: impact
    seconds: 0.35
    peak: 0.14
    gap: 0.2
    spread: 1.5
    layers:
      - {pitch: 140, glide: [0.65, 0.03], partials: [1, 0.5, 0.2], decay: 0.06}
      - {band: [120, 500], decay: 0.04, gain: 0.6}
  crash:
    volume: effects
    rank: impact
    seconds: 1.3
    peak: 0.28
    gap: 0.35
    spread: 1.5
    room: 0.25
    layers:
      - {pitch: 120, glide: [0.5, 0.06], partials: [1, 0.5, 0.2], decay: 0.16}
      - {band: [150, 1200], decay: 0.1, notes: [[0, 0], [0.07, -3], [0.19, -8]], gain: 0.8}
      - {pitch: 277, chorus: 9, decay: 0.25, gain: 0.2}
  scoop:
    volume: effects
    rank: impact
    seconds: 0.35
    peak: 0.07
    gap: 0.12
    spread: 2
    room: 0.15
    layers:
      - {pitch: 330, glide: [1.5, 0.03], partials: [1, 0.15], attack: 0.012, decay: 0.07}
  warning:
    volume: interface
    rank: alarm
    seconds: 0.9
    peak: 0.14
    gap: 1
    room: 0.15
    layers:
      - {pitch: 440, partials: [1, 0.2, 0.25], attack: 0.015, decay: 0.12, notes: [[0, 0], [0.24, -6]]}
  torpedo_warning:
    volume: interface
    rank: alarm
    seconds: 0.8
    peak: 0.14
    gap: 0.8
    room: 0.12
    layers:
      - {pitch: 587.33, partials: [1, 0.2, 0.15], attack: 0.01, decay: 0.05, notes: [[0, 0], [0.13, 1], [0.26, 0], [0.39, 1]]}
  engaged:
    volume: interface
    rank: cue
    seconds: 0.7
    peak: 0.11
    room: 0.2
    layers:
      - {pitch: 293.66, partials: [1, 0.25, 0.06], decay: 0.11, notes: [[0, 0], [0.1, 7]]}
  disengaged:
    volume: interface
    rank: cue
    seconds: 0.7
    peak: 0.1
    room: 0.2
    layers:
      - {pitch: 293.66, partials: [1, 0.25, 0.06], decay: 0.11, notes: [[0, 7], [0.1, 0]]}
  refused:
    volume: interface
    rank: cue
    seconds: 0.4
    peak: 0.11
    gap: 0.3
    layers:
      - {pitch: 196, partials: [1, 0.5, 0.35, 0.1], decay: 0.05, notes: [[0, 0], [0.12, -1]]}
  arrived:
    volume: interface
    rank: cue
    seconds: 1.4
    peak: 0.11
    gap: 0.5
    room: 0.3
    layers:
      - {pitch: 293.66, partials: [1, 0.25, 0.06], decay: 0.22, notes: [[0, 0], [0.12, 7], [0.24, 12]]}
  lock:
    volume: interface
    rank: cue
    seconds: 0.3
    peak: 0.07
    layers:
      - {pitch: 587.33, partials: [1, 0.1], decay: 0.035, notes: [[0, 0], [0.07, 5]]}
  objective:
    volume: interface
    rank: cue
    seconds: 1.8
    peak: 0.12
    gap: 0.5
    room: 0.3
    layers:
      - {pitch: 349.23, partials: [1, 0.25, 0.06], decay: 0.28, notes: [[0, 0], [0.13, 4], [0.26, 7], [0.42, 12]]}
  comms:
    volume: interface
    rank: cue
    seconds: 0.5
    peak: 0.08
    gap: 0.4
    room: 0.15
    layers:
      - {pitch: 523.25, partials: [1, 0.25, 0.06], decay: 0.06, notes: [[0, 0], [0.09, -3]]}
      - {band: [700, 1800], attack: 0.02, decay: 0.05, gain: 0.15}
  warp_up:
    volume: interface
    rank: cue
    seconds: 0.45
    peak: 0.07
    room: 0.15
    layers:
      - {pitch: 220, glide: [2, 0.09], partials: [1, 0.25], attack: 0.06, decay: 0.09}
  warp_down:
    volume: interface
    rank: cue
    seconds: 0.45
    peak: 0.07
    room: 0.15
    layers:
      - {pitch: 440, glide: [0.5, 0.09], partials: [1, 0.25], attack: 0.06, decay: 0.09}
  won:
    volume: interface
    rank: alarm
    seconds: 3.5
    peak: 0.18
    gap: 3
    room: 0.35
    layers:
      - {pitch: 174.61, partials: [1, 0.3, 0.1], attack: 0.02, decay: 0.8, notes: [[0, 0], [0.2, 7], [0.4, 12], [0.6, 16], [0.9, 19]]}
  lost:
    volume: interface
    rank: alarm
    seconds: 3.5
    peak: 0.16
    gap: 3
    room: 0.35
    layers:
      - {pitch: 146.83, partials: [1, 0.4, 0.12], attack: 0.05, decay: 0.8, notes: [[0, 12], [0.4, 7], [0.8, 3], [1.3, 0]]}
  ui_move:
    volume: interface
    rank: cue
    seconds: 0.1
    peak: 0.045
    gap: 0.04
    spread: 0.15
    layers:
      - {pitch: 587.33, partials: [1, 0.1], attack: 0.003, decay: 0.018}
  ui_choose:
    volume: interface
    rank: cue
    seconds: 0.3
    peak: 0.075
    gap: 0.06
    layers:
      - {pitch: 440, partials: [1, 0.25, 0.06], decay: 0.045, notes: [[0, 0], [0.05, 5]]}
  ui_back:
    volume: interface
    rank: cue
    seconds: 0.3
    peak: 0.065
    gap: 0.06
    layers:
      - {pitch: 440, partials: [1, 0.25, 0.06], decay: 0.045, notes: [[0, 0], [0.05, -7]]}
  saved:
    volume: interface
    rank: cue
    seconds: 0.8
    peak: 0.07
    gap: 0.5
    room: 0.25
    layers:
      - {pitch: 392, partials: [1, 0.1], decay: 0.13, notes: [[0, 0], [0.08, 5]]}
  touchdown:
    volume: effects
    rank: impact
    seconds: 1.0
    peak: 0.16
    gap: 0.4
    room: 0.15
    layers:
      - {pitch: 95, glide: [0.6, 0.05], partials: [1, 0.5, 0.2], decay: 0.12, notes: [[0, 0], [0.16, -2]]}
      - {band: [300, 1100], attack: 0.12, decay: 0.22, gain: 0.35}
  clamp:
    volume: effects
    rank: impact
    seconds: 0.8
    peak: 0.15
    gap: 0.4
    room: 0.2
    layers:
      - {pitch: 150, glide: [0.7, 0.02], partials: [1, 0.5, 0.3], attack: 0.003, decay: 0.05, notes: [[0, 3], [0.14, 0], [0.3, -5]]}
      - {band: [400, 1500], attack: 0.003, decay: 0.02, notes: [[0, 0], [0.14, 0], [0.3, -4]], gain: 0.5}
  unclamp:
    volume: effects
    rank: impact
    seconds: 0.7
    peak: 0.11
    gap: 0.4
    room: 0.15
    layers:
      - {pitch: 130, glide: [1.4, 0.04], partials: [1, 0.4], attack: 0.003, decay: 0.05}
      - {band: [450, 1500], attack: 0.06, decay: 0.16, gain: 0.6}
  tether:
    volume: effects
    rank: impact
    seconds: 0.9
    peak: 0.14
    gap: 0.3
    room: 0.2
    layers:
      - {pitch: 240, glide: [1.8, 0.12], partials: [1, 0.3], flutter: [28, 0.5], attack: 0.03, decay: 0.08, gain: 0.5}
      - {pitch: 110, partials: [1, 0.6, 0.35, 0.2], attack: 0.003, decay: 0.18, notes: [[0.2, 0]]}
  untether:
    volume: effects
    rank: impact
    seconds: 0.6
    peak: 0.1
    gap: 0.3
    room: 0.15
    layers:
      - {pitch: 330, glide: [0.4, 0.12], partials: [1, 0.4], flutter: [22, 0.5], decay: 0.12}
  build:
    volume: interface
    rank: cue
    seconds: 1.4
    peak: 0.12
    gap: 0.3
    room: 0.25
    layers:
      - {pitch: 146.83, partials: [1, 0.5, 0.25], attack: 0.003, decay: 0.05, notes: [[0, 0], [0.15, 0], [0.3, 0]]}
      - {pitch: 293.66, partials: [1, 0.25, 0.06], decay: 0.25, notes: [[0.48, 0], [0.48, 7]], gain: 0.6}
  coins:
    volume: interface
    rank: cue
    seconds: 0.6
    peak: 0.07
    gap: 0.15
    room: 0.2
    layers:
      - {pitch: 587.33, partials: [1, 0.15], attack: 0.003, decay: 0.06, notes: [[0, 0], [0.06, 5], [0.12, 7]]}
  medal:
    volume: interface
    rank: cue
    seconds: 1.8
    peak: 0.12
    gap: 0.25
    room: 0.35
    layers:
      - {pitch: 349.23, partials: [1, 0.3, 0.1], chorus: 2, decay: 0.4, notes: [[0, 0], [0.07, 7], [0.14, 12]]}
  checkpoint:
    volume: interface
    rank: cue
    seconds: 1.0
    peak: 0.07
    gap: 0.5
    room: 0.3
    layers:
      - {pitch: 293.66, partials: [1, 0.15], attack: 0.02, decay: 0.18, notes: [[0, 3], [0.14, 7]]}
  month:
    volume: interface
    rank: cue
    seconds: 1.6
    peak: 0.06
    gap: 1.5
    room: 0.35
    layers:
      - {pitch: 220, partials: [1, 0.3, 0.12], chorus: 1.5, attack: 0.02, decay: 0.4}
  discovery:
    volume: interface
    rank: cue
    seconds: 2.0
    peak: 0.11
    gap: 0.6
    room: 0.35
    layers:
      - {pitch: 293.66, partials: [1, 0.2], attack: 0.03, decay: 0.35, notes: [[0, 0], [0.16, 5], [0.32, 10], [0.48, 12]]}
  news:
    volume: interface
    rank: cue
    seconds: 1.1
    peak: 0.1
    gap: 0.6
    room: 0.25
    layers:
      - {pitch: 220, partials: [1, 0.35, 0.1], decay: 0.16, notes: [[0, 5], [0.18, 0], [0.36, 5]]}
  counter:
    volume: interface
    rank: cue
    seconds: 0.15
    peak: 0.08
    gap: 0.04
    spread: 1.5
    layers:
      - {pitch: 380, glide: [0.7, 0.01], attack: 0.002, decay: 0.018}
      - {band: [500, 1700], attack: 0.002, decay: 0.008, gain: 0.7}

hums:
  drive:
    volume: effects
    seconds: 6
    peak: 0.1
    ease: 0.35
    sources:
      - {band: [50, 220]}
      - {band: [200, 900], flutter: [0.5, 0.15], gain: 0.35}
      - {pitch: 73.42, partials: [1, 0.6, 0.25], chorus: 0.7, gain: 0.15}
  rcs:
    volume: effects
    seconds: 3
    peak: 0.04
    ease: 0.1
    sources:
      - {band: [450, 1500]}
  beam:
    volume: effects
    seconds: 4
    peak: 0.04
    ease: 0.3
    sources:
      - {pitch: 146.83, partials: [1, 0.6, 0.4, 0.15], chorus: 1.25, flutter: [7, 0.2]}
      - {band: [400, 1400], gain: 0.5}

# D minor pentatonic has no semitones, so a note may ring on into any chord.
music:
  allowance: {voices: 14, headroom: 0.225}
  beat: 0.6
  tighten: 3
  relax: 14
  chords: [[0, 3, 7], [3, 7, 0], [5, 0, 10], [10, 5, 0], [0, 7, 10], [7, 0, 5]]
  chord_beats: [16, 24, 32, 40]
  parts:
    pad:
      every: 5
      plays: chord
      width: 0.5
      calm: {chance: 0.9, gain: 1, lowest: 0}
      tight: {chance: 1, gain: 0.75, lowest: -9}
      seconds: 9
      peak: 0.034
      release: 0.55
      layers:
        - {pitch: 146.83, partials: [1, 0.4, 0.16, 0.07, 0.03], chorus: 0.35, attack: 3.2, decay: 12}
    bell:
      every: 1
      plays: scale
      width: 0.8
      calm: {chance: 0.13, gain: 1, lowest: 3}
      tight: {chance: 0.06, gain: 0.7, lowest: -2}
      seconds: 3
      peak: 0.04
      room: 0.4
      layers:
        - {pitch: 293.66, attack: 0.015, decay: 0.7}
        - {pitch: 587.33, partials: [1, 0.2], attack: 0.01, decay: 0.25, gain: 0.25}
    # A bar is one sound, so that its rhythm does not depend on the frame rate.
    pulse:
      every: 2
      plays: root
      calm: {chance: 0, gain: 0.3, lowest: -2}
      tight: {chance: 1, gain: 1, lowest: -2}
      seconds: 1.4
      peak: 0.07
      release: 0.15
      layers:
        - {pitch: 73.42, partials: [1, 0.7, 0.35, 0.15], attack: 0.012, decay: 0.13, notes: [[0, 0], [0.6, 0]]}
        - {pitch: 73.42, partials: [1, 0.5, 0.2], attack: 0.012, decay: 0.08, notes: [[0.3, 0], [0.9, 0]], gain: 0.6}
    pluck:
      every: 1
      plays: chord
      width: 0.6
      calm: {chance: 0, gain: 0.4, lowest: 3}
      tight: {chance: 0.6, gain: 1, lowest: 0}
      seconds: 0.9
      peak: 0.035
      room: 0.2
      layers:
        - {pitch: 146.83, partials: [1, 0.6, 0.4, 0.2, 0.1], decay: 0.09, notes: [[0, 0], [0.3, 0]]}
