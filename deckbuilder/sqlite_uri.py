"""The URI by which SQLite opens a file."""

import os
from pathlib import PurePath
from urllib.parse import quote, urlencode


def sqlite_uri(path: PurePath, **parameters: str) -> str:
    """For an absolute `path`. `Path.as_uri` would make a share's server the URI's host, which SQLite refuses."""
    location = quote(os.fsencode(path.as_posix()), safe="/:").removeprefix("/")
    return f"file:///{location}" + (f"?{urlencode(parameters, quote_via=quote)}" if parameters else "")
