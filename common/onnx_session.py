"""Opens ONNX models, with the options that let several share a small machine."""

from pathlib import Path

import onnxruntime


def cpu_session(path: Path, **overrides: int) -> onnxruntime.InferenceSession:
    """Run on the calling thread only, and with no arena, which would keep the peak memory."""
    options = onnxruntime.SessionOptions()
    defaults = {"intra_op_num_threads": 1, "enable_cpu_mem_arena": False}
    for name, value in (defaults | overrides).items():
        setattr(options, name, value)
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
