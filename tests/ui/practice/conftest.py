import pytest

from deckbuilder.ui.practice.screen import PracticeScreen
from tests.ui.practice.mouse import Mouse


@pytest.fixture
def screen(workspace, shown):
    workspace.library.set_setting("computer's pace", "At once")
    practice = shown(PracticeScreen(workspace))
    yield practice
    practice.shut_down()


@pytest.fixture
def sit(screen, qapp):
    """Lays a duel on the table, and gives the mouse."""

    def lay(session):
        screen.open(session)
        qapp.processEvents()
        return Mouse(screen.table)

    return lay
