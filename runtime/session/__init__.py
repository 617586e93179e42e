"""The live conversation: its event loop, its turns and its record."""
