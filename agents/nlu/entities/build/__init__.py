"""Builds the lexicon from its sources. It runs once, in a process of its own."""
