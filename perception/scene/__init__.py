"""The scene: the objects in view, a memory of them, and their description in words."""
