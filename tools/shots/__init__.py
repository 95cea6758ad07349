"""Each module brings up the screens of one part of the game, in turn."""
