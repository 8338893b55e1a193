"""Fetching the catalogue from YGOPRODeck, page by page and far below its limit of 20 requests a second."""

import gzip
import http.client
import io
import threading
import time
import urllib.error
import urllib.request
import zlib
from concurrent.futures import Future, wait
from dataclasses import dataclass
from typing import Any

from deckbuilder import __version__
from deckbuilder.errors import InputError
from deckbuilder.files import MAX_ROWS, MAX_TEXT_BYTES, parse_json
from deckbuilder.formats import ygoprodeck
from deckbuilder.formats.contents import Contents, quoted
from deckbuilder.progress import Progress
from deckbuilder.schema import whole_number

ADDRESS = "https://db.ygoprodeck.com/api/v7/cardinfo.php"
_NAME = "YGOPRODeck"
_STAGE = "Downloading the catalogue"
_SECONDS_BETWEEN_LOOKS = 0.05


@dataclass(frozen=True)
class Manners:
    page_size: int = 1000
    pause: float = 0.25
    """Seconds between requests. After a failure the pause is four times as long each time."""
    timeout: float = 60
    """Seconds for one whole page."""
    tries: int = 4


class _TryAgain(Exception):
    pass


def download_catalogue(address: str, progress: Progress, manners: Manners | None = None) -> Contents:
    """All pages or nothing. `progress` is called every few hundredths of a second, so a cancel is prompt."""
    if not address.lower().startswith(("http://", "https://")):
        raise InputError(f"{address}: is not a web address")
    contents = ygoprodeck.read_cards(_Download(address, progress, manners or Manners()).records(), _NAME, progress)
    if not contents.cards:
        raise InputError(f"{address}: the service sent no cards")
    contents.name, contents.address = _NAME, address
    return contents


class _Download:
    def __init__(self, address: str, progress: Progress, manners: Manners) -> None:
        self._address, self._progress, self._manners = address, progress, manners
        self._records: list[Any] = []
        self._total = 0

    def records(self) -> list[Any]:
        offset = 0
        while True:
            records, meta = self._page(offset)
            self._records += records
            total, following = (whole_number(meta.get(key)) for key in ("total_rows", "next_page_offset"))
            self._total = total if type(total) is int else self._total
            if following is None:
                break
            if type(following) is not int or following <= offset or not records or len(self._records) > MAX_ROWS:
                raise InputError(f"{self._address}: the service's pages do not come to an end")
            offset = following
            self._wait(Future(), self._manners.pause)
        if len(self._records) < self._total:
            raise InputError(f"{self._address}: the service sent {len(self._records):,} of its {self._total:,} cards")
        return self._records

    def _page(self, offset: int) -> tuple[list[Any], dict[str, Any]]:
        url = f"{self._address}{'&' if '?' in self._address else '?'}num={self._manners.page_size}&offset={offset}"
        cause = ""
        for attempt in range(self._manners.tries):
            if attempt:
                self._wait(Future(), self._manners.pause * 4**attempt)
            reply: Future[bytes] = Future()
            # A blocked socket cannot be interrupted, so the request gets a thread that can be left behind.
            threading.Thread(target=self._fetch_into, args=(url, reply), daemon=True).start()
            try:
                if not self._wait(reply, self._manners.timeout):
                    raise _TryAgain(f"no answer within {self._manners.timeout:g} seconds")
                return _parsed(reply.result())
            except _TryAgain as error:
                cause = str(error)
        raise InputError(f"{self._address}: the download failed {self._manners.tries} times: {cause}")

    def _wait(self, reply: Future[Any], seconds: float) -> bool:
        end = time.monotonic() + seconds
        while not reply.done() and (left := end - time.monotonic()) > 0:
            self._progress(_STAGE, min(len(self._records), self._total), self._total)
            wait([reply], min(left, _SECONDS_BETWEEN_LOOKS))
        return reply.done()

    def _fetch_into(self, url: str, reply: Future[bytes]) -> None:
        try:
            reply.set_result(self._fetch(url))
        except Exception as error:
            reply.set_exception(error)

    def _fetch(self, url: str) -> bytes:
        headers = {"User-Agent": f"Deckbuilder/{__version__}", "Accept-Encoding": "gzip"}
        try:
            request = urllib.request.Request(url, headers=headers)
            with urllib.request.urlopen(request, timeout=self._manners.timeout) as response:
                body: bytes = response.read(MAX_TEXT_BYTES + 1)
                if response.headers.get("Content-Encoding") == "gzip":
                    body = gzip.GzipFile(fileobj=io.BytesIO(body)).read(MAX_TEXT_BYTES + 1)
        except urllib.error.HTTPError as error:
            with error:
                raise self._refusal(error) from error
        except (ValueError, http.client.InvalidURL) as error:
            raise InputError(f"{self._address}: is not a web address") from error
        except (OSError, EOFError, zlib.error, http.client.HTTPException) as error:
            raise _TryAgain(f"the connection failed ({getattr(error, 'reason', error)})") from error
        if len(body) > MAX_TEXT_BYTES:
            raise InputError(f"{self._address}: sent more than the {MAX_TEXT_BYTES // 2**20} MB that a page may have")
        return body

    def _refusal(self, error: urllib.error.HTTPError) -> Exception:
        if error.code >= 500 or error.code == 408:
            return _TryAgain(f"the service answered with HTTP {error.code}")
        if error.code == 429:
            return InputError(f"{self._address}: the service has had too many requests; try again in an hour")
        try:
            said = ": " + quoted(parse_json(error.read(10_000).decode(errors="replace"), "")["error"])
        except (InputError, LookupError, TypeError, OSError, http.client.HTTPException):
            said = ""
        return InputError(f"{self._address}: the service refused with HTTP {error.code}{said}")


def _parsed(body: bytes) -> tuple[list[Any], dict[str, Any]]:
    try:
        page = parse_json(body.decode(errors="replace"), "")
    except InputError as error:
        raise _TryAgain("the reply is cut short or is not JSON") from error
    if not isinstance(page, dict) or not isinstance(page.get("data"), list):
        raise _TryAgain("the reply holds no list of cards")
    return page["data"], page["meta"] if isinstance(page.get("meta"), dict) else {}
