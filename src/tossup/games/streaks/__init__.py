"""Doubles, triples and evens."""
