"""The SQLite file that keeps the scores. docs/store.md describes its format. Not public."""
