"""Exit with 0 if robotd, run with these arguments, would see with YOLO weights that need exporting.

run.sh asks this before it installs the `vision` extra, which brings several GB of torch.
"""

import argparse
import sys
from pathlib import Path

from common.errors import RobotdError
from conf.settings import load_settings
from perception.camera.source import find_source, is_device, is_stream
from perception.detect.kinds import kind_of


def needs_vision(argv: list[str]) -> bool:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    parser.add_argument("--config", type=Path)
    try:
        options, rest = parser.parse_known_args(argv)
        command = rest[0] if rest else "run"
        if command not in ("run", "chat", "replay", "see", "doctor") or {"-h", "--help"} & {*rest}:
            return False
        camera = load_settings(options.config).camera
        source = find_source(camera.source)
        if camera.weights is None:  # For trying it out on pictures, DETR will do.
            return source is not None and (is_device(source) or is_stream(source))
        will_look = source is not None or command == "see"
        return will_look and kind_of(camera.weights) in ("pt file", "yolo name")
    except (argparse.ArgumentError, RobotdError):
        return False  # robotd will say what is wrong.


if __name__ == "__main__":
    sys.exit(0 if needs_vision(sys.argv[1:]) else 1)
