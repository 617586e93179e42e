"""The child process that converts weights to an ONNX file, so the daemon never imports torch.

Arguments: `yolo` or `detr`, the weights, the model store as JSON, and the file to write.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from common.errors import RobotdError, UsageError
from common.model_store import ModelStore

WRONG_WEIGHTS = 2  # The exit code that tells a wrong setting from a failure that may pass.


def export_yolo(weights: str, target: Path) -> None:
    # Ultralytics writes beside the weights, and that folder is the user's.
    with TemporaryDirectory(dir=target.parent) as scratch:
        os.chdir(scratch)
        os.environ["YOLO_CONFIG_DIR"] = scratch
        if Path(weights).is_absolute():
            weights = shutil.copy(weights, "weights.pt")
        from ultralytics import YOLO

        try:
            model = YOLO(weights)
        except ConnectionError as error:
            raise RobotdError(f"Could not download {weights}. Check the connection.") from error
        except Exception as error:  # Unpickling a wrong file can raise anything.
            raise UsageError("Ultralytics cannot load them. Check camera.weights.") from error
        if model.task != "detect":
            raise UsageError(f"They are for the {model.task} task. Choose a detection model.")
        # Any size of input, so that a 4:3 frame is not padded to a square.
        shutil.move(model.export(format="onnx", dynamic=True, simplify=False), target)


def main(kind: str, weights: str, store: str, target: str) -> None:
    try:
        if kind == "yolo":
            export_yolo(weights, Path(target))
        else:
            from perception.detect.detr_graph import build

            build(weights, ModelStore.model_validate_json(store), Path(target))
    except RobotdError as error:
        print(f"\n{error}", file=sys.stderr)
        sys.exit(WRONG_WEIGHTS if isinstance(error, UsageError) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
