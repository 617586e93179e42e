from tests.tasks.conftest import duffel, postgres  # noqa: F401
