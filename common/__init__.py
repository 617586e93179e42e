"""Shared by every layer: errors, retry, the event bus, health, text and the model store."""

import os

# Libraries read these once, on import, and every layer imports this package before any of them.
os.environ.update(
    ORT_DISABLE_TELEMETRY="1",
    HF_HUB_DISABLE_TELEMETRY="1",
    DASHSCOPE_DISABLE_SDK_HEADERS="1",
    YOLO_OFFLINE="true",
    YOLO_AUTOINSTALL="false",
)
# The models are small and run side by side. Thread pools that spin would starve the audio.
for _pool in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
    os.environ.setdefault(_pool, "1")
