"""Sound and music, synthesised from the recipes in assets/sounds.yaml."""
