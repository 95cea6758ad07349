"""The running Frontier game. `flight.FrontierFlight` runs it, and whatever a player can do in it is an `Offer`."""
