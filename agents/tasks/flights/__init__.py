"""Booking and refunding flights."""
