import pytest

from tests.vision.fake_model import install_fake_model


@pytest.fixture(autouse=True)
def cache_directory(tmp_path, monkeypatch):
    """Give each test an empty cache of model outputs, in place of the user's."""
    monkeypatch.setenv("SINGLEOUT_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def model(tmp_path, monkeypatch):
    """Return the directory of a fake model."""
    return install_fake_model(monkeypatch, tmp_path / "model")
