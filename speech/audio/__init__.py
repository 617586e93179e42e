"""Audio devices, formats, playback and echo cancellation."""
