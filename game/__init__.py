"""Wellward: space flight among gravity wells."""
