# What things cost and give in Frontier. Income is by the month, which is a minute of game time.
start:
  stock: {credits: 150, water: 45, volatiles: 40, metals: 70, nobles: 10, fissiles: 2}
  design: prospector
  ship: Plumb Line
  orbit: earth/Low 1
  year: 2060
  charted: 55000  # m from Earth within which worlds are known
  capacity: 4     # habs

# The mining productivity is these two, times the slider.
rates: {long: 1, accelerated: 2}
size_rates: {small: 1.5, medium: 1.2, large: 1}

# `sections` is the largest ship that a shipyard of the tier can build, `mining` multiplies each mine, and `labs` what
# other modules give. Enlarging a base adds a mine. Founding a hab costs more farther out.
tiers:
  1: {base: Outpost, station: Platform, slots: 2, sections: 26, mining: 1, labs: 1, cost: {water: 10, volatiles: 8, metals: 26, nobles: 2}}
  2: {base: Settlement, station: Orbital, slots: 4, sections: 40, mining: 1.25, labs: 1.5, research: settlements,
      cost: {water: 110, volatiles: 90, metals: 170, nobles: 30, fissiles: 12}}
  3: {base: Colony, station: Ring, slots: 7, sections: 60, mining: 1.5, labs: 2, research: colonies,
      cost: {water: 1400, volatiles: 1000, metals: 1400, nobles: 400, fissiles: 200}}

modules:
  mine: {name: Mine, about: Digs the site's yield each month., cost: {volatiles: 10, metals: 35, nobles: 4, fissiles: 1}}
  lab: {name: Lab, about: Studies the place., cost: {water: 12, volatiles: 10, metals: 16, nobles: 3}, gives: {research: 2}}
  defence: {name: Defence, about: "Stops one raider at this world, and shields a station from debris.", cost: {volatiles: 6, metals: 26, nobles: 3}}
  shipyard: {name: Shipyard, about: "Refits your ship, and replaces it if it is lost.", research: shipyards, cost: {water: 20, metals: 90, nobles: 14, fissiles: 3}}
  collector: {name: Antimatter collector, about: Gathers the orbit's antimatter each month., research: antimatter, cost: {volatiles: 300, metals: 350, nobles: 160, fissiles: 100}}

# A project may add control `capacity`, widen what is `charted`, or add a share to all `mining` or to
# what the ship's `lab` learns.
research:
  gunnery: {name: Gunnery, about: "Heavy turrets, mortars and torpedo tubes for your ship.", points: 40}
  logistics: {name: Logistics, about: Run 2 more habs., points: 50, capacity: 2}
  settlements: {name: Settlements, about: "Tier 2 habs: four slots, a second mine, and labs that learn half as much again.", points: 140}
  telescopes: {name: Deep telescopes, about: Charts the home system out to the Kuiper belt., points: 90, charted: 135000}
  shipyards: {name: Orbital shipyards, about: Shipyards on your own stations., points: 300, after: [logistics]}
  heavy_frames: {name: Heavy frames, about: "Heavy drives, heavy RCS and armour for your ship.", points: 130, after: [gunnery]}
  boring: {name: Deep boring, about: Every mine yields a quarter more., points: 520, after: [settlements], mining: 0.25}
  autonomy: {name: Autonomy, about: Run 3 more habs., points: 420, after: [logistics], capacity: 3}
  railguns: {name: Railguns, about: A railgun for your ship., points: 550, after: [heavy_frames]}
  colonies: {name: Colonies, about: "Tier 3 habs: seven slots, a third mine, and labs that learn twice as much.", points: 900, after: [settlements]}
  interferometry: {name: Interferometry, about: "Charts the worlds just beyond the home system, and your ship's lab learns twice as much.", points: 400, after: [telescopes], charted: 175000, lab: 1}
  spectrometry: {name: Spectrometry, about: Your ship's lab learns five times what it did at first., points: 600, after: [interferometry], lab: 3}
  antimatter: {name: Antimatter, about: "Collectors, for the orbits that trap antimatter. Gas giants trap the most.", points: 1500, after: [shipyards]}
  charters: {name: Charters, about: Run 5 more habs., points: 900, after: [autonomy], capacity: 5}
  starflight: {name: Starflight, about: The drive of the starship., points: 3000, after: [antimatter, colonies]}
  federation: {name: Federation, about: Run 100 more habs., points: 4500, after: [charters, starflight], capacity: 100}

surveying:
  lab_section: y      # the letter of the science lab
  seconds: 6          # in an interface orbit
  lab_research: 20    # for the first world of a class that the lab studies; more farther out, as yields are
  least_share: 0.3    # of that, however many of the class it has studied
  probe_research: 3
  probe_cost: {credits: 12}
  probe_speed: 600    # m/s
  probe_thrust: 90    # m/s²

# After so many `seconds` of flying without the flight computer, surveys, contracts and beaten raiders pay so many `times`.
by_hand: {seconds: 30, times: 2}

market:
  prices: {water: 2, volatiles: 2.5, metals: 3, nobles: 12, fissiles: 25, research: 9}  # credits each
  lots: {water: 10, volatiles: 10, metals: 10, nobles: 2, fissiles: 1, research: 10}
  buy_back: 0.5    # of the price is what a port pays
  shift: 0.07      # that each lot moves the price by
  recovery: 0.15   # of that shift goes each month
  most_shift: 2.1  # times that one deal may move the price: ten lots
  ore: {metals: 25, nobles: 5, fissiles: 1}  # in a tonne cut with the mining beam

yard:
  repair: 120   # credits for a whole ship's worth of damage
  reload: 4     # credits a torpedo or probe
  excess: 0.25  # of your credits go on a new ship after a wreck,
  worst_excess: 600  # but no more than this
  sections:     # by their letters in assets/sections.yaml
    h: {cost: {metals: 2}, about: "Joins the other sections together."}
    s: {cost: {metals: 3}, about: "Carries ore and freight: the most room for its mass."}
    k: {cost: {metals: 3}, about: "Carries ore and freight, and is tougher than an ore bay."}
    c: {cost: {credits: 30, metals: 3, nobles: 1}, about: "Flies the ship, which needs one. A second is a spare."}
    d: {cost: {credits: 25, metals: 6}, about: "Pushes the ship forward. Keep the drives even about its axis."}
    r: {cost: {credits: 10, metals: 2}, about: "Turns the ship and slides it. It turns best far from the middle."}
    l: {cost: {credits: 40, metals: 6}, about: "Fires fast, and shoots torpedoes down."}
    b: {cost: {credits: 20, metals: 3}, about: "Cuts ore from rocks, which a station or your base turns into metals."}
    q: {cost: {credits: 15, metals: 2}, about: "Drops probes by hand. Those sent from the atlas need no rack."}
    y: {cost: {credits: 30, nobles: 2}, about: "Surveys a world from an interface orbit, and earns research."}
    g: {cost: {credits: 90, metals: 14, nobles: 2}, research: gunnery, about: "Fires slow shells that burst."}
    p: {cost: {credits: 60, metals: 8, volatiles: 6}, research: gunnery, about: "Launches homing torpedoes."}
    o: {cost: {credits: 70, metals: 12, volatiles: 6}, research: gunnery, about: "Lobs shells that curve round a world."}
    j: {cost: {credits: 25, metals: 3}, about: "Throws probes far by hand. Those sent from the atlas need no sling."}
    a: {cost: {metals: 10}, research: heavy_frames, about: "Soaks up hits, but is heavy."}
    m: {cost: {credits: 70, metals: 16, fissiles: 2}, research: heavy_frames, about: "Twice the push of a drive."}
    t: {cost: {credits: 30, metals: 6}, research: heavy_frames, about: "Turns and slides a large ship."}
    x: {cost: {credits: 250, metals: 40, nobles: 12}, research: railguns, about: "Fires one fast, heavy slug straight ahead."}

# The final goal, built stage by stage at a tier 3 station with a shipyard in the Kuiper belt.
starship:
  - {name: Lay the keel, about: The frame of the starship Far Light., research: colonies, support: 35,
     cost: {metals: 7000, nobles: 2000}}
  - {name: Fill the tanks, about: Water and air for a century., research: antimatter, support: 45,
     cost: {water: 15000, volatiles: 10000, fissiles: 2000}}
  - {name: Launch Far Light, about: Light the drive and send her to the stars., research: starflight, support: 55,
     cost: {credits: 5000, metals: 11000, nobles: 4000, antimatter: 100}}
