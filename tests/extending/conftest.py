import shutil
from importlib.metadata import EntryPoint

import pytest

from tests.extending import desk_tools
from tests.extending.test_plugins import EXAMPLES

TOOLS = ("wheelchair", "steps", "forecast", "flowers", "open_garage", "water_garden")


@pytest.fixture(scope="module")
def data_dir(tmp_path_factory):
    """A data folder with both worked examples, on a machine with the tools of desk_tools.py."""
    shutil.copytree(EXAMPLES, (folder := tmp_path_factory.mktemp("robot")) / "skills")
    points = [EntryPoint(name, f"{desk_tools.__name__}:{name}", "robotd.tools") for name in TOOLS]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("agents.tools.owner.python.entry_points", lambda group: points)
        yield folder
