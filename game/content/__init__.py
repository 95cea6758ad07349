"""Typed models of everything that is authored, and the one YAML loader."""
