import doctest
import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_python_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False, encoding="utf-8")
    assert result.attempted > 20
    assert not result.failed
    assert (tmp_path / "sparks.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_scenario_example_gives_the_table_that_the_manual_shows(cli, tmp_path):
    page = (ROOT / "docs/scenarios.md").read_text(encoding="utf-8")
    scenario, table = (re.search(f"```{language}\n(.*?)```", page, re.S)[1] for language in ("toml", "json"))
    (tmp_path / "example.toml").write_text(scenario, encoding="utf-8")
    assert json.loads(cli("scenario", tmp_path / "example.toml", "--json").stdout) == json.loads(table)
