"""Classifies the `camera.weights` setting. Nothing here imports a detector."""

import re
from pathlib import Path
from typing import Literal

from common.errors import UsageError

DEFAULT_YOLO = "yolo26s-objv1-150.pt"  # Objects365: COCO's things, and many more of a home's.
DEFAULT_DETR = "facebook/detr-resnet-50"

Kind = Literal["onnx file", "pt file", "yolo name", "detr name"]


def kind_of(weights: str) -> Kind:
    path = Path(weights).expanduser()
    if path.suffix == ".onnx" and path.is_file():
        return "onnx file"
    if path.suffix == ".pt" and path.is_file():
        return "pt file"
    if re.fullmatch(r"yolo[\w-]+(\.pt)?", weights):
        return "yolo name"
    if re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", weights) and path.suffix not in (".pt", ".onnx"):
        return "detr name"
    raise UsageError(
        f"Wrong setting camera.weights: {weights} is not a .pt or .onnx file that exists, an "
        f"Ultralytics name like yolo26n.pt, or a hub name like {DEFAULT_DETR}."
    )
