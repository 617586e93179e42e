"""An environment for each peer, made once from its pinned requirements."""

import hashlib
import subprocess
import sys
import venv
from pathlib import Path

from common.errors import RobotdError
from common.model_store import ModelStore


def python_of(peer: str) -> Path:
    requirements = Path(__file__).parent / "peers" / f"{peer}.txt"
    digest = hashlib.sha256(requirements.read_bytes()).hexdigest()[:8]
    folder = ModelStore().cache / "benchmark" / f"{peer}-{digest}"
    python, complete = folder / "bin" / "python", folder / "complete"
    if not complete.exists():
        print(f"Installing {peer} in {folder}", file=sys.stderr)
        venv.create(folder, clear=True, symlinks=True, with_pip=True)
        install = [str(python), "-m", "pip", "install", "--quiet", "-r", str(requirements)]
        if subprocess.run(install, stdout=sys.stderr, check=False).returncode:
            raise RobotdError(f"pip could not install {requirements}. Its reason is above.")
        complete.touch()
    return python
