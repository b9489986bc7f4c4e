import pytest

from tests.ui.relay import Relay


@pytest.fixture
def relay():
    return Relay()
