"""Parsing JSON and TOML, and writing over a file."""

import stat
import sys

import pytest

from deckbuilder.errors import InputError
from deckbuilder.files import parse_json, parse_toml, replacing, write_text


def test_json_keeps_what_stands_in_strings():
    text = '// a: b\n{"url": "http://x/*y*/,]", /* c: d */ "seed": 18446744073709551615, "q": "\\":\\ud83e\\udd8a",}'
    assert parse_json(text, "f") == {"url": "http://x/*y*/,]", "seed": 2**64 - 1, "q": '":🦊'}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"main":\n[1, 2', "line 2: .*cut short"),
        ('{"a": 1,\n"b": "x', "line 2: .*cut short"),
        ('{"a": 1\n"b": 2}', "line 2: .* not expected in column 1"),
        ('{"a": 1}\n{"a": 2}', "line 2: .* not expected"),
        ("{\n“a”: 1}", "line 2: .*straight quotes"),
        ('{"a": True}', "line 1: .*lower case"),
        ('{"a": "\\ud800"}', "line 1: is not valid JSON"),
        ('{"a": "\\udc00"}', "line 1: is not valid JSON"),
        ('// mine\n{"a": {"b": 1}, "b": 2,\n a: 3,}', "line 3: .*the key 'a' twice"),
    ],
)
def test_broken_json_gets_its_line_and_cause(text, message):
    with pytest.raises(InputError, match=message):
        parse_json(text, "f")


@pytest.mark.parametrize(
    ("line", "advice"), [("b = “x”", "straight quotes"), ("b\xa0= 1", "no-break"), ("b = True", "lower case")]
)
def test_broken_toml_gets_its_line_and_cause(line, advice):
    with pytest.raises(InputError, match=f"line 2.*{advice}"):
        parse_toml(f"a = 1\n{line}\n", "f")


def mode(path):
    return stat.S_IMODE(path.stat().st_mode)


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX permissions")
@pytest.mark.parametrize("old", [0o600, 0o640, 0o666, 0o755])
def test_a_file_that_is_written_over_keeps_its_mode(tmp_path, old):
    (path := tmp_path / "deck.ydk").write_text("old")
    path.chmod(old)
    with replacing(path) as scratch:
        scratch.write_text("new")
        assert mode(scratch) & ~old == 0
    assert (path.read_text(), mode(path)) == ("new", old)


def test_a_new_file_gets_the_usual_mode(tmp_path):
    (tmp_path / "usual").touch()
    write_text(tmp_path / "new", "text")
    assert mode(tmp_path / "new") == mode(tmp_path / "usual")
