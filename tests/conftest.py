import pytest
from hypothesis import HealthCheck, Phase, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name in ("audio", "playing", "readers") or "card" in item.fixturenames:
            item.add_marker(pytest.mark.realtime)
    # Spoken games take longest, so they start first.
    items.sort(key=lambda item: item.path.name != "test_hands_free.py")


@pytest.fixture
def home(tmp_path):
    """The game's folder. Its name has a space and an accent, as players' folders do."""
    folder = tmp_path / "Zoë's games"
    folder.mkdir()
    return folder
