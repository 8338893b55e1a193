"""Reading text as people save it, and writing without ever leaving half a file."""

import codecs
import json
import os
import re
import tomllib
import unicodedata
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from deckbuilder.errors import InputError

MAX_TEXT_BYTES = 128 * 2**20
MAX_TOML_BYTES = 2 * 2**20
MAX_ROWS = 500_000
MAX_JSON_VALUES = 5_000_000
MAX_NESTING = 50
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SIGNATURES = {
    b"\x89PNG": "a PNG picture",
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF8": "a GIF picture",
    b"%PDF": "a PDF document",
    b"PK\x03\x04": "a ZIP archive",
    b"\x1f\x8b": "a gzip archive",
    b"SQLite format 3": "a database",
    b"{\\rtf": "a rich-text document",
    b"\xd0\xcf\x11\xe0": "an old or locked Office file (save it as .xlsx or .csv)",
}
# Western words never have so many accented letters in a row; Cyrillic or Japanese in an old code page does.
_OTHER_CODE_PAGE = re.compile(rb"(?:(?!#|--).)*?[\x80-\xff]{5}")
_FROM_A_CHAT_OR_TERMINAL = re.compile(r"\A\s*+```\w*+[ \t]*+(?=\n)|(?<=\n)```\s*+\Z|\x1b\[[0-9;]{0,20}m")
_CURLY_QUOTES = "“”„‘’"
_MOST_CURLY_QUOTES = 5000
_AS_TYPED = re.compile(
    r"""(?P<kept> "{3} (?s:.*?) (?:"{3}|\Z) | " (?:[^"\\\n]|\\.)*+ "? | ' [^'\n]*+ '? | \# .* )
    | (?P<curly> [“”„] .{0,5000}? (?<!\\) [“”"] (?= [ \xa0\t]*+ (?:[,:=\]}\#]|$) )
               | ‘ .{0,5000}? ’ (?= [ \t]*+ (?:[,\]}\#]|$) ) )
    | (?P<dropped> // .* | , (?= \s*+ [\]}] ) )
    | \xa0 | \b (?:True|False|TRUE|FALSE) \b""",
    re.M | re.X,
)
_LONG_DOTTED_KEY = re.compile(rf"""(?:\.[\w"' -]++){{{MAX_NESTING}}}[ \t]*[=\].]""")


def is_file(text: str) -> bool:
    """Also true of a pipe. A deck's name or a link may be too long to be a path at all."""
    try:
        return Path(text).exists() and not Path(text).is_dir()
    except (OSError, ValueError):
        return False


def read_start(path: Path, size: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(size)
    except OSError as error:
        raise InputError(f"{path}: cannot be read: {error.strerror}") from error


def read_text(path: Path) -> str:
    return decode_text(read_start(path, MAX_TEXT_BYTES + 1), str(path))


def decode_text(data: bytes, where: str) -> str:
    """The text with plain line ends, from UTF-8, UTF-16, UTF-32 or Windows-1252."""
    for signature, description in _SIGNATURES.items():
        if data.startswith(signature):
            raise InputError(f"{where}: is {description}, not a text file")
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(f"{where}: is larger than the {MAX_TEXT_BYTES // 2**20} MB that a text file may have")
    text = _decoded(data, where).rstrip("\x1a")
    if "\0" in text:
        raise InputError(f"{where}: holds binary data, not text")
    text = text.replace("\ufeff", "").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if "```" in text or "\x1b" in text:
        text = _FROM_A_CHAT_OR_TERMINAL.sub("", text)
    return unicodedata.normalize("NFC", text)


def _decoded(data: bytes, where: str) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    start = data[:256]
    for high, low, encoding in ((start[1::2], start[::2], "utf-16-le"), (start[::2], start[1::2], "utf-16-be")):
        if 2 * high.count(0) > len(high) and 8 * low.count(0) < len(low):
            return data.decode(encoding, "replace")
    with suppress(UnicodeDecodeError):
        return data.decode()
    if b"\0" in data or data.count(b"\n") > 4 * MAX_ROWS:
        return data.decode("cp1252", "replace")
    # Line by line, since rows added in another program may be in another encoding.
    return "\n".join(_line(line, f"{where}, line {number}") for number, line in enumerate(data.split(b"\n"), 1))


def _line(data: bytes, where: str) -> str:
    with suppress(UnicodeDecodeError):
        return data.decode()
    if _OTHER_CODE_PAGE.match(data[:2000]):
        raise InputError(f"{where}: is neither Unicode nor Windows-1252; save the file as UTF-8")
    return data.decode("cp1252", "replace")


def split_lines(text: str, where: str) -> list[str]:
    if text.count("\n") > 4 * MAX_ROWS:
        raise InputError(f"{where}: has more than the {4 * MAX_ROWS:,} lines that a text file may have")
    return text.split("\n")


def numbered_lines(text: str, file_name: str) -> Iterator[tuple[str, str]]:
    """The place and the stripped text of each line that holds something."""
    for number, line in enumerate(split_lines(text, file_name), 1):
        if line := line.replace("\u200b", "").strip():
            yield f"{file_name}, line {number}", line


def parse_toml(text: str, where: str) -> dict[str, Any]:
    if len(text) > MAX_TOML_BYTES:
        raise InputError(f"{where}: is larger than the {MAX_TOML_BYTES // 2**20} MB that a TOML file may have")
    if _LONG_DOTTED_KEY.search(text):
        raise _too_deep(where)
    try:
        data: dict[str, Any] = _parsed(tomllib.loads, text, where)
    except ValueError as error:
        raise InputError(f"{where}: is not valid TOML: {error!s:.200}") from error
    return data


def parse_json(text: str, where: str) -> Any:
    if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
        raise InputError(f"{where}: has more than the {MAX_JSON_VALUES:,} values that a JSON file may have")
    try:
        data = _parsed(lambda text: json.loads(text, object_pairs_hook=_without_repeats), text, where)
        if re.search(r"\\u[dD][89a-fA-F]", text):
            json.dumps(data, ensure_ascii=False).encode()
    except UnicodeEncodeError as error:
        raise InputError(f"{where}: holds half a character, {error.object[error.start]!a}") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{where}, line {error.lineno}: is not valid JSON: {error.msg}") from error
    except ValueError as error:
        raise InputError(f"{where}: is not valid JSON: {error!s:.80}") from error
    return data


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if data.setdefault(key, value) is not value and data[key] != value:
            raise ValueError(f"an object has the key {key!r:.40} twice")
    return data


def _parsed(parse: Callable[[str], Any], text: str, where: str) -> Any:
    try:
        try:
            data = parse(text)
        except ValueError:
            if (mended := _as_meant(text)) == text:
                raise
            data = parse(mended)
    except RecursionError as error:
        raise _too_deep(where) from error
    level = [data]
    for _ in range(MAX_NESTING):
        nested = (each.values() if type(each) is dict else each for each in level if type(each) in (dict, list))
        level = [value for values in nested for value in values if type(value) in (dict, list)]
    if level:
        raise _too_deep(where)
    return data


def _as_meant(text: str) -> str:
    """Undoes what word processors and hand editing do to JSON and TOML. What stands inside a string stays."""
    if len(text) > MAX_TOML_BYTES or sum(map(text.count, _CURLY_QUOTES)) > _MOST_CURLY_QUOTES:
        return text
    return _AS_TYPED.sub(_mended, text)


def _mended(match: re.Match[str]) -> str:
    if match["curly"]:
        inner = re.sub(r'\\?"|\\[“”]', lambda _: '\\"', match[0][1:-1])
        return f'"{inner}"'
    return match["kept"] or ("" if match["dropped"] else match[0].lower().replace("\xa0", " "))


def _too_deep(where: str) -> InputError:
    return InputError(f"{where}: is nested more than {MAX_NESTING} levels deep")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yields a scratch path that takes the place of `path` only if the block ends well."""
    target = Path(os.path.realpath(path))
    scratch = target.parent / f".{uuid.uuid4().hex}.part"
    try:
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise InputError(f"{path}: cannot be written: it is {'read-only' if target.is_file() else 'not a file'}")
        scratch.touch()
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        scratch.replace(target)
    except OSError as error:
        raise InputError(f"{path}: cannot be written: {error.strerror}") from error
    finally:
        with suppress(OSError):
            scratch.unlink()


def write_text(path: Path, text: str) -> None:
    with replacing(path) as scratch:
        scratch.write_text(text, encoding="utf-8", errors="replace", newline="\n")
