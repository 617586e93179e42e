"""The dialogue policy: pure functions from a dialogue and an event to a plan."""
