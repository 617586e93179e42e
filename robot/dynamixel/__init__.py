"""The driver of the Dynamixel servos."""
