"""The SQLite file that keeps the scores. docs/store.md gives its format. Not public."""
