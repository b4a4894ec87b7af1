"""The line-by-line front end. Not public."""
