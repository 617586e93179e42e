"""Say what the robot would see in each picture."""

import argparse
from pathlib import Path

from cli.options import add_json, print_json
from conf.settings import Settings
from perception.scene.types import Scene
from perception.scene.words import context_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("images", nargs="+", type=Path, metavar="IMAGE")
    add_json(parser)


def run(args: argparse.Namespace, settings: Settings) -> None:
    from perception.camera.images import read_image
    from perception.detect.weights import load_detector  # These two bring OpenCV.

    detector = None
    for path in args.images:
        pixels = read_image(path)  # First, so that a mistyped name does not wait for a download.
        detector = detector or load_detector(settings.camera, settings.models)
        height, width = pixels.shape[:2]
        scene = Scene(tuple(detector.detect(pixels, detector.threshold)), (width, height))
        sentence = context_line(scene, settings.language)
        if args.json:
            print_json({"objects": _objects(scene), "sentence": sentence})
        else:
            print(f"{path}: {sentence}")


def _objects(scene: Scene) -> list[dict[str, object]]:
    return [
        {
            "label": seen.label,
            "confidence": round(seen.confidence, 3),
            "box": [round(edge) for edge in seen.box],
        }
        for seen in scene.objects
    ]
