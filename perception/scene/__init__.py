"""What is in view, and the words for it."""
