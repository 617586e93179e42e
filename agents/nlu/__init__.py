"""Natural language understanding on the device."""
