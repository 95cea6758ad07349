"""Procedural art, made from the recipes in assets/."""
