"""The calibration file, and the wizard that writes it."""
