import shutil

import pytest

from concrete_desktop.library.database import FILE_NAME
from tests.support import FIXTURES


@pytest.fixture
def install_library(home):
    """Puts the stored library of a schema version in the user's place."""

    def install(version):
        home.mkdir()
        shutil.copy(FIXTURES / f"library_v{version}.sqlite", home / FILE_NAME)

    return install
