"""What an operator can do with the robot."""
