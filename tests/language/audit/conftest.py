"""100 automated real cards, drawn at random. What each should do was written by a model from its text alone, before any
of it was run. A test's name starts with the passcode of its card, which it gets as `c`."""

import pytest

from tests.language.helpers import catalogue


@pytest.fixture
def c(request, real_data):
    return catalogue(real_data)[int(request.node.name.split("_")[1])]
