"""One running game: a scenario, its script and its recording."""
