"""Tables and charts, for the reporting commands and both front ends. Not public."""
