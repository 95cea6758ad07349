# The human factions of Frontier. `support` is where a faction's public support settles, out of 100, and `capacity`
# how many habs a rival can run. Each begins with its `ports`, and with the data of the worlds that it has `surveyed`.
# A port's `prices` multiply those of the market.
factions:
  survey: {name: Survey office, about: Your own. Earth pays you by your public support., support: 25}
  institute:
    name: Lantern Institute
    about: Scientists who want every world measured.
    support: 20
    capacity: 5
    surveyed: [venus, eros, europa]
    contracts: [survey, survey, salvage, haul, bounty]
    ports:
      - {id: iss, name: ISS, orbit: earth/ISS, tier: 2, defences: 1, prices: {research: 0.9, metals: 1.3, nobles: 1.3}}
      - {id: lantern, name: Lantern Deep, orbit: pluto/High, tier: 1, defences: 1, prices: {water: 0.6, volatiles: 0.7, metals: 1.7, nobles: 1.6}}
  combine:
    name: Meridian Combine
    about: Miners and shippers, who will race you to the best sites.
    support: 20
    capacity: 10
    surveyed: [mars, ceres, psyche]
    contracts: [haul, haul, escort, salvage, bounty]
    ports:
      - {id: exchange, name: Mars Exchange, orbit: mars/High, tier: 2, defences: 2, prices: {metals: 0.6, nobles: 0.7, water: 1.3, research: 1.2}}
      - {id: tollgate, name: Tollgate, orbit: europa/High, tier: 2, defences: 2, prices: {water: 0.5, fissiles: 0.7, metals: 1.4, research: 1.2}}
  hearth:
    name: Hearth League
    about: Holds that Earth's money should stay on Earth. As its support grows, yours sinks.
    support: 25
    capacity: 2
    opposes_expansion: true
    surveyed: [phobos]
    contracts: [bounty, salvage, escort]
    ports:
      - {id: tiangong, name: Tiangong, orbit: earth/Tiangong, tier: 2, defences: 0, prices: {volatiles: 0.7, water: 0.8, fissiles: 1.7}}

opinion:
  grant: 0.8        # credits a month from Earth, for each point of support
  drift: 0.04       # of the way to where it settles that support moves each month
  opposition: 0.6   # points that yours settles lower, for each that the opposers have gained
  campaign_cost: {credits: 250}
  campaign_gain: 3  # once a year

# Standing runs from -100 to 100.
dealings:
  home_port: iss    # serves you whatever your standing
  barred_below: -30
  intel_standing: 20
  intel_cost: {credits: 60}
  agent_cost: {credits: 90}
  agent_standing: -15
  gift_cost: {credits: 80}
  gift_standing: 8
  attack_standing: -40  # for destroying a station
  survey_every: 14      # months between a rival's surveys
  settle_every: 18      # and between its new bases
  rebuild_months: 4     # for a port that is destroyed

contracts:
  offered: 4            # at a station
  most: 3               # in hand at once
  season: 3             # months that a station's offers stand
  range: 60000          # m from the station
  dearer_every: 60000   # m of the trip that add the whole pay again
  month_every: 35000    # and that add a month to the deadline
  tiers_to_double: 20   # of hab that you own, at which the pay has doubled
  head_start: 20        # s that a freighter waits after its escort casts off
  support: 3            # won or lost
  standing: 8
  freight: 1000         # kg
  outlaws: [Red Tally, Magpie, Bad Penny, Short Change, Night Rate, Loose End, Dead Reckoner, Last Call]
  kinds:
    survey:
      title: Survey {world}
      about: Study {world} with your own lab, from its lowest orbit. A probe will not do.
      hint: Fly to the lowest orbit of {world}.
      there: Hold the lowest orbit of {world} until the lab is done.
      pay: {credits: 45, research: 14}
      months: 4
    haul:
      title: Haul freight to {port}
      about: Carry a tonne of freight to {port}, at {world}.
      hint: Fly to {world}, where {port} is.
      there: Select {port} and press {{dock}}.
      pay: {credits: 75, research: 3}
      months: 4
    salvage:
      title: Salvage the {ship}
      about: The {ship} is adrift at {world}. Come alongside and strip her.
      hint: Fly to {world}, where the {ship} is adrift.
      there: Select the {ship} and press {{match}}. Stay alongside.
      pay: {credits: 30, metals: 22, nobles: 4, research: 6}
      months: 4
    escort:
      title: Escort the {ship} to {world}
      about: The {ship} leaves for {world} soon after you cast off. Raiders lie in wait there.
      hint: Raiders wait at {world} for the {ship}. Get there first.
      there: Beat any raiders with {{attack}}, and wait here for the {ship}.
      pay: {credits: 140, research: 8}
      months: 5
    bounty:
      title: Bounty on {ship}
      about: The raider {ship} is lurking at {world}. Put it out of the fight.
      hint: Fly to {world}, where {ship} is lurking.
      there: Select {ship} when it shows, and press {{attack}}.
      pay: {credits: 120, research: 8}
      months: 5

raids:
  first: 14        # the month of the first
  gap: [11, 17]    # months
  warning: 3       # months, and one more for each `month_every` that you are away
  habs_a_band: 3   # tiers of hab that you own, for each step down this list
  bands: [[fighter], [corvette], [fighter, fighter], [corvette, fighter], [corvette, fighter], [fighter, fighter, fighter],
          [corvette, corvette], [corvette, fighter, fighter]]
  plunder: 0.1     # of each resource, if a raid gets through; each raider that does also wrecks a module
  prize: {credits: 35, research: 4}  # for each raider that you put out of the fight
  support: 4       # won for beating a raid in person, and lost if it gets through
