"""Printing, asking questions, and the parts that screens and reports are made of. Not public."""
