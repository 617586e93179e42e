"""What the head should do, as pure functions of time."""
