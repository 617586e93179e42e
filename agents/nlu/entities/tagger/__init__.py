"""Finds what no parser can list: names, unlisted places and free text. See docs/tagging.md."""
