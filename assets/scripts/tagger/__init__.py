"""Trains the tagger. See ``__main__``, and docs/tagger.md for the labels."""
