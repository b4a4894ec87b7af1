"""The full-screen front end. Not public."""
