"""Logging, metrics and systemd notifications."""
