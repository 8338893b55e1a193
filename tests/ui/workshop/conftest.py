import pytest


@pytest.fixture
def screen(window):
    return window.show_page("workshop")
