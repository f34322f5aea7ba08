import pytest

from tests.archive.saga import make_saga


@pytest.fixture(autouse=True)
def _own_media(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"


@pytest.fixture
def saga(db):
    return make_saga()
