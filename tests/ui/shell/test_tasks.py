import time

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QWidget

from deckbuilder.errors import InputError
from deckbuilder.ui.common.tasks import Task, run_task


def endless(progress):
    while True:
        progress("Counting", 1, 2)
        time.sleep(0.002)


def refuse(_progress):
    raise InputError("cards.cdb: is <b>truncated")


def test_long_work_can_be_cancelled(user):
    QTimer.singleShot(0, lambda: QApplication.activeModalWidget().cancel_button.click())
    assert run_task(None, "Importing", endless) is None
    assert not user.read


def test_bad_input_is_one_message_and_other_errors_are_raised(user):
    assert run_task(None, "Importing", refuse) is None
    assert user.read == ["cards.cdb: is <b>truncated"]
    with pytest.raises(ZeroDivisionError):
        run_task(None, "Importing", lambda _: 1 / 0)


def test_a_task_reports_its_progress_and_gives_no_result_once_cancelled(qtbot):
    owner = QWidget()
    task = Task(owner, endless)
    with qtbot.waitSignal(task.progressed) as heard:
        pass
    assert heard.args == ["Counting", 1, 2]
    results = []
    task.succeeded.connect(results.append)
    with qtbot.waitSignal(task.finished):
        task.cancel()
    assert results == []
