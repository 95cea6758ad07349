# Debris, and the events of Frontier.
debris:
  ship_clouds: 1     # from a ship destroyed in combat
  clouds_a_tier: 1   # from a hab destroyed by violence
  few: 5             # each 1 January, an orbit with fewer clouds than this
  few_chance: 0.25   # loses one with this chance,
  many_share: 0.15   # and any other loses up to this share
  ring_width: 90     # m
  safe_speed: 90     # m/s against the ring that does no harm
  sting: 1.5         # damage for each cloud, for each 100 m/s above that
  worst_sting: 45

quiet_months: 5   # at the start
rest_months: 3    # after an event, in which only a certain one can come
repeat_months: 18 # before the same one can come again
answer_months: 3  # after which the first choice is made for you, so it must cost nothing
call_pay: 1.5     # times what the same contract pays at a station

# The `subject` is one of your stations, one of your bases, Earth's interface orbits together, or a proposal by a
# faction with a station in one of those. It needs `clouds` there or more. Each month the event comes with
# `chance`, plus `chance_per_cloud`. `at_once` happens whatever you choose. A choice's `clouds` are added or removed.
# A `call` offers a `contract` near the ship, which a choice `accepts`. An event with `research` waits for that project.
events:
  kessler_syndrome:
    title: Kessler Syndrome
    text: Wreckage is striking wreckage faster than it falls. Low Earth orbit is a shooting gallery, and the public blames the spacefarers.
    subject: earth
    clouds: 40
    chance: 1
    once: true
    at_once: {clouds: 10, opposition: [9, 11], capacity: {share: 0.1, months: 3}, earth_income: {share: 0.08, months: 12}}
    choices:
      - {label: Ride it out}
  debris_strike:
    title: Debris Strike
    text: A cloud is bearing down on {hab}, in {orbit}. It has no defence to clear a way.
    subject: station
    undefended: true
    clouds: 1
    chance_per_cloud: 0.02
    choices:
      - {label: Brace for it, modules_lost: [1, 6], clouds: 1}
      - {label: Burn clear of the worst, cost: {volatiles: 15, water: 15}, modules_lost: [0, 1]}
  debris_duty:
    title: Debris Duty
    text: The crew of {hab} have time to go out after the wreckage in {orbit}.
    subject: station
    clouds: 1
    chance_per_cloud: 0.012
    choices:
      - {label: Study the fragments, gain: {research: 50}}
      - {label: Sweep them up, clouds: -1}
  near_miss:
    title: Near Miss
    text: A bolt passed within a metre of {hab}, and every instrument aboard was watching.
    subject: station
    once: true
    chance: 0.004
    chance_per_cloud: 0.02
    choices:
      - {label: Publish the data, gain: {research: 50}}
  low_orbit_cleanup:
    title: Low Orbit Cleanup
    text: Earth's low orbits are filling with wreckage, and the public wants someone to deal with it.
    subject: earth
    clouds: 10
    chance: 0.06
    choices:
      - {label: Leave it to others}
      - {label: Send one tug, cost: {volatiles: 15, metals: 15}, clouds: -3, support: 3}
      - {label: Send a fleet, cost: {volatiles: 40, metals: 40, nobles: 5}, clouds: -6, support: 7}
  anti_satellite_test:
    title: Anti-Satellite Test
    text: The {faction} wants to shoot down a dead satellite in {orbit}, and asks for your backing.
    subject: proposal
    chance: 0.05
    choices:
      - {label: Object, standing: -4, support: 1}
      - {label: Back a small test, clouds: 2, standing: 4, gain: {credits: 50}}
      - {label: Back the full test, clouds: 5, standing: 10, gain: {credits: 140}}
  destructive_testing:
    title: Destructive Testing
    text: The {faction} means to break up an old hull in {orbit} to see how it fails, and will share what it learns.
    subject: proposal
    chance: 0.05
    choices:
      - {label: Object, standing: -4, support: 1}
      - {label: Test one section, clouds: 2, gain: {research: 25}}
      - {label: Test it to pieces, clouds: 5, gain: {research: 70}}
  rich_seam:
    title: Rich Seam
    text: Drillers at {hab} have struck a seam of {resource} that the survey missed.
    subject: base
    chance: 0.06
    choices:
      - {label: Sell the claim, gain: {credits: 90}}
      - {label: Open it up, cost: {metals: 20, volatiles: 10}, yield_times: 1.5}
  cave_in:
    title: Cave-In
    text: The main gallery at {hab} has fallen in, and cut off the best of its {resource}. Nobody was hurt.
    subject: base
    chance: 0.04
    choices:
      - {label: Work round it, yield_times: 0.7}
      - {label: Dig it out, cost: {metals: 25, credits: 40}}
  strange_ice:
    title: Something in the Core
    text: A core from {hab} holds patterns that nobody can explain. They run right through the {resource}.
    subject: base
    chance: 0.04
    choices:
      - {label: Keep digging, support: -2, yield_times: 1.15}
      - {label: Fence it off for science, yield_times: 0.8, gain: {research: 60}, support: 3}
  mayday:
    title: Mayday
    text: The crew of the {ship} have abandoned her at {world}, with the only copy of a year's work aboard.
    subject: call
    contract: salvage
    chance: 0.06
    choices:
      - {label: Leave it to others}
      - {label: Go after her, accepts: true}
  most_wanted:
    title: Most Wanted
    text: The {ship} has robbed a hospital ship and gone to ground at {world}. Yours is the nearest gun.
    subject: call
    contract: bounty
    chance: 0.05
    choices:
      - {label: Stay out of it}
      - {label: Hunt it down, accepts: true}
  odd_signal:
    title: An Odd Signal
    text: Something at {world} is ticking once every eleven seconds. The {faction} wants a lab there before it stops.
    subject: call
    contract: survey
    chance: 0.05
    choices:
      - {label: It is probably ice}
      - {label: Go and listen, accepts: true}
  stowaway:
    title: Stowaway
    text: A reporter has been found asleep behind the {resource} hoppers at {hab}, with three weeks of notes.
    subject: base
    chance: 0.04
    choices:
      - {label: Bill her paper for the air, gain: {credits: 60}, support: -1}
      - {label: Give her the tour, cost: {water: 10, credits: 30}, support: 4}
  walkout:
    title: Walkout
    text: The {resource} shift at {hab} has downed tools. They have not seen a green thing in a year.
    subject: base
    research: settlements
    chance: 0.04
    choices:
      - {label: Wait them out, yield_times: 0.85, support: -2}
      - {label: Build them a garden, cost: {water: 120, volatiles: 80}, yield_times: 1.1, support: 2}
  flare:
    title: Solar Flare
    text: A flare will reach {hab} within the hour. Its instruments could record it, if they are left out.
    subject: station
    chance: 0.04
    choices:
      - {label: Stow everything}
      - {label: Leave them out, gain: {research: 120}, modules_lost: [0, 1]}
  budget_hearing:
    title: Budget Hearing
    text: A committee on Earth would like to know what, exactly, all of this is for.
    subject: earth
    chance: 0.03
    choices:
      - {label: Send a written answer, support: -2}
      - {label: Promise a dividend, gain: {credits: 150}, support: -5}
      - {label: Send them a crate of platinum, cost: {nobles: 15}, support: 4}
  drought:
    title: Drought
    text: The rains have failed on two continents, and people have noticed how much ice you own.
    subject: earth
    research: autonomy
    chance: 0.04
    choices:
      - {label: It is spoken for, support: -4}
      - {label: Sell them some, cost: {water: 500}, gain: {credits: 600}}
      - {label: Give it freely, cost: {water: 700}, support: 8}
  first_born:
    title: Born Out Here
    text: A girl has been born at {hab}, and all Earth wants to see her.
    subject: base
    research: colonies
    once: true
    chance: 0.08
    choices:
      - {label: Leave the family in peace, support: 3}
      - {label: Sell the pictures, gain: {credits: 700}, support: -2}
  big_science:
    title: Big Science
    text: The {faction} has a design for a collider, and nothing to build it from.
    subject: proposal
    research: colonies
    chance: 0.07
    choices:
      - {label: Wish them luck}
      - {label: Supply the magnets, cost: {nobles: 300, fissiles: 100}, gain: {research: 300}, standing: 5}
      - {label: Build all of it, cost: {metals: 1200, nobles: 500, fissiles: 250}, gain: {research: 750}, standing: 12}
