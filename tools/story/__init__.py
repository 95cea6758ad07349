"""The scripted pilot of the story, with a module of tactics for each chapter."""
