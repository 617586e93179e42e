"""Vision: camera capture, object detection and scene memory."""
