"""The clock, the calendar, the robot's voice, and sleep."""
