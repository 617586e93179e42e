"""Remembering, recalling and forgetting."""
