from tests.tasks.conftest import duffel, loaded_once, postgres, understander  # noqa: F401
