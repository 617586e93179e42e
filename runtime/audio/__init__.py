"""From microphones to user turns, and the local sound devices."""
