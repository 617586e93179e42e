"""End-of-turn detection: one protocol and its back ends."""
