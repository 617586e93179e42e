"""Turning the head."""
