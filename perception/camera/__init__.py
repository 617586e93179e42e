"""Frames from cameras, streams and files."""
