# A goal is met when the deed that it counts has been done `at_least` times. Guided goals are shown one at a time, in
# this order, and then the milestones. `marker` is what the HUD points at. An `optional` one is no longer shown once
# the next that is not optional has been met.
guided:
  survey_moon:
    title: Survey the Moon
    hint: Press {inspect} to look at the Moon, and choose its Low orbit. Your lab surveys it from there.
    count: studied moon
    marker: moon
    reward: {credits: 30}
  land:
    title: Land on the Moon
    hint: Press {inspect}, pick a site with good yields, and land there.
    count: landed
    marker: moon
    reward: {credits: 20}
  base:
    title: Found a base
    hint: Found it on the Inspect page ({inspect}) while you are landed. It comes with a mine.
    count: base
    reward: {metals: 20, research: 10}
  lab:
    title: Add a lab to your base
    hint: Add it on the Inspect page ({inspect}), while you are landed or in the Low orbit.
    count: lab
    reward: {research: 10}
  probe:
    title: Send a probe
    hint: Open the atlas with {atlas} and probe Mars, or every world at once.
    count: probe
    reward: {credits: 30}
  research:
    title: Finish a research project
    hint: Press {ledger} for the Research page, and spend your points. Surveys, labs and contracts bring more.
    count: research
    reward: {credits: 30}
  dock:
    title: Dock at a station
    hint: Press {dock} and choose the ISS. Stations repair, trade, refit and offer contracts.
    count: docked
    marker: iss
    reward: {credits: 30}
  contract:
    title: Complete a contract
    hint: Stations offer them. Contracts raise your public support, and Earth pays you by that.
    count: contract
    reward: {metals: 20, nobles: 3}
  mars:
    title: Found a base on Mars
    hint: Mars is far richer than the Moon. Once it is surveyed, land at a site and build. Stations sell whatever you lack.
    count: base mars
    marker: mars
    reward: {water: 15, volatiles: 15, metals: 25, nobles: 3}
  station:
    title: Build a station
    hint: Hold a named orbit, press {inspect} and build. From a Low or Parking orbit it runs the bases below while you are away.
    count: station
    reward: {research: 30}

milestones:
  five_bases: {title: Found five bases, hint: "More bases are the quickest way to grow: Psyche has metals, and Ceres water. Research raises how many you can run.", count: base, at_least: 5, reward: {water: 60, volatiles: 50}}
  three_contracts: {title: Complete three contracts, hint: "They pay research and credits, and a market turns credits into more research.", count: contract, at_least: 3, reward: {research: 40}}
  by_hand: {title: Earn something by hand, hint: "Fly for 30 s without the flight computer, and surveys, contracts and raiders pay double. Try landing by hand on a new world.", count: by hand, optional: true, reward: {research: 40}}
  ore: {title: Bring in a load of ore, hint: "Select a rock, press {match}, then {beam} until the hold is full. Any station, or your base, takes the ore.", count: ore, optional: true, reward: {credits: 60}}
  refit: {title: Refit your ship, hint: "Dock at a shipyard, such as the ISS, and add a gun. Raiders grow bolder as you grow.", count: refit, reward: {research: 25}}
  ten_worlds: {title: Study ten worlds with your lab, hint: "Each brings research: most for the first of its class, and more farther out.", optional: true, count: studied, at_least: 10, reward: {credits: 200}}
  tier_2: {title: Raise a hab to tier 2, hint: "Research Settlements, then visit a rich base and enlarge it. More bases, or a market, make up what you lack.", count: tier 2, reward: {credits: 100}}
  raid: {title: Beat off a raid yourself, hint: "Take contracts until one is announced, and then be at that world.", count: raid, optional: true, reward: {research: 50}}
  contracts: {title: Complete twenty contracts, hint: Your own stations pass on contracts too., optional: true, count: contract, at_least: 20, reward: {research: 120}}
  kuiper: {title: Found a base in the Kuiper belt, hint: Deep telescopes chart it. Yields there are twice those near Earth., count: base kuiper, marker: pluto, reward: {research: 100}}
  tier_3: {title: Raise a hab to tier 3, hint: "Research Colonies, then enlarge a hab at a large world. Your lab earns most research at far worlds, once you have Interferometry.", count: tier 3, reward: {credits: 300}}
  collector: {title: Collect antimatter, hint: Research Antimatter and add collectors to a station in Jupiter's Low orbit., count: collector, marker: jupiter, reward: {credits: 300}}
  keel: {title: Lay the keel of the starship, hint: "She takes thousands of metals and nobles, at a tier 3 station of your own, with a shipyard, in the Kuiper belt.", count: starship, reward: {research: 150}}
  launch: {title: Launch the starship Far Light, hint: "Finish her at your Kuiper belt shipyard. She needs Starflight, antimatter, many mines and the public.", count: starship, at_least: 3}

ending: Far Light is under way, with four thousand people and a century to go. It began with one outpost and your survey. The frontier stays open.
