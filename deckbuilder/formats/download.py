"""Fetching the catalogue from YGOPRODeck, page by page and far below its limit of 20 requests a second."""

import threading
import time
from concurrent.futures import Future, wait
from contextlib import closing
from dataclasses import dataclass
from typing import Any, NamedTuple
from urllib.parse import unquote
from urllib.request import getproxies, proxy_bypass

import urllib3
from urllib3.exceptions import HTTPError, LocationValueError, MaxRetryError, ProtocolError
from urllib3.util import Url, parse_url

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
_WORTH_ANOTHER_TRY = {408, *range(500, 600)}


@dataclass(frozen=True)
class Manners:
    page_size: int = 1000
    pause: float = 0.25
    """Seconds between pages. Repeated failures make it longer."""
    timeout: float = 60
    """Seconds of silence after which a try has failed."""
    tries: int = 4
    patience: float = 300
    """Seconds for one page, with all its tries."""


class _Page(NamedTuple):
    records: list[Any]
    total: Any = None
    next_offset: Any = None


class _NoMatch(InputError):
    """The service answers a request that no card fits, as one past the last page, with HTTP 400."""


def download_catalogue(address: str, progress: Progress, manners: Manners | None = None) -> Contents:
    """All pages or nothing. `progress` is called every few hundredths of a second, so a cancel is prompt."""
    if not address.lower().startswith(("http://", "https://")):
        raise InputError(f"{address}: is not a web address")
    with closing(_Download(address, progress, manners or Manners())) as download:
        contents = ygoprodeck.read_cards(download.records(), _NAME, progress)
    if not contents.cards:
        raise InputError(f"{address}: the service sent no cards")
    contents.name, contents.address = _NAME, address
    return contents


class _Download:
    def __init__(self, address: str, progress: Progress, manners: Manners) -> None:
        self._address, self._progress, self._manners = address, progress, manners
        self._records: list[Any] = []
        self._total = 0
        try:
            self._http = _pool_manager(parse_url(address))
            self._connections = self._http.connection_from_url(address)
        except LocationValueError as error:
            raise InputError(f"{address}: is not a web address") from error

    def close(self) -> None:
        """Also ends the tries of a request that was left behind."""
        self._connections.close()

    def records(self) -> list[Any]:
        offset, page = 0, self._page(0)
        while True:
            self._records += page.records
            self._total = page.total if type(page.total) is int else self._total
            # Without a word on paging, only a page that is not full can be the last.
            unsure = page.total is None and page.next_offset is None
            if unsure and len(page.records) == self._manners.page_size:
                page = page._replace(next_offset=offset + len(page.records))
            if page.next_offset is None:
                break
            endless = InputError(f"{self._address}: the service's pages do not come to an end")
            if type(page.next_offset) is not int or page.next_offset <= offset or len(self._records) > MAX_ROWS:
                raise endless
            self._wait(Future(), self._manners.pause)
            try:
                following = self._page(offset := page.next_offset)
            except _NoMatch:
                if unsure:
                    break
                raise
            if not page.records or (unsure and following.records == page.records):
                raise endless
            page = following
        if len(self._records) < self._total:
            raise InputError(f"{self._address}: the service sent {len(self._records):,} of its {self._total:,} cards")
        return self._records

    def _page(self, offset: int) -> _Page:
        query = f"misc=yes&num={self._manners.page_size}&offset={offset}"
        url = f"{self._address}{'&' if '?' in self._address else '?'}{query}"
        reply: Future[_Page] = Future()
        # A blocked socket cannot be interrupted, so the request gets a thread that can be left behind.
        threading.Thread(target=self._fetch_into, args=(url, reply), daemon=True).start()
        if not self._wait(reply, self._manners.patience):
            raise InputError(f"{self._address}: a page did not arrive within {self._manners.patience:g} seconds")
        try:
            return reply.result()
        except MaxRetryError as error:
            cause = _cause(error.reason)
            raise InputError(f"{self._address}: the download failed {self._manners.tries} times: {cause}") from error
        except HTTPError as error:
            raise InputError(f"{self._address}: the download failed: {_cause(error)}") from error

    def _wait(self, reply: Future[Any], seconds: float) -> bool:
        end = time.monotonic() + seconds
        while not reply.done() and (left := end - time.monotonic()) > 0:
            self._progress(_STAGE, min(len(self._records), self._total), self._total)
            wait([reply], min(left, _SECONDS_BETWEEN_LOOKS))
        return reply.done()

    def _fetch_into(self, url: str, reply: Future[_Page]) -> None:
        try:
            reply.set_result(self._fetch(url))
        except Exception as error:
            reply.set_exception(error)

    def _fetch(self, url: str) -> _Page:
        retries = urllib3.Retry(
            total=self._manners.tries - 1,
            backoff_factor=4 * self._manners.pause,
            status_forcelist=_WORTH_ANOTHER_TRY,
            raise_on_status=False,
            respect_retry_after_header=False,
        )
        while True:
            # The body is read here, up to its limit, so urllib3 has to be told of a bad one.
            response = self._http.request(
                "GET", url, retries=retries, timeout=self._manners.timeout, preload_content=False
            )
            try:
                with response:
                    return self._read(response.status, response.read(MAX_TEXT_BYTES + 1))
            except HTTPError as error:
                retries = (response.retries or retries).increment("GET", url, error=error)
                retries.sleep()

    def _read(self, status: int, body: bytes) -> _Page:
        if len(body) > MAX_TEXT_BYTES:
            raise InputError(f"{self._address}: sent more than the {MAX_TEXT_BYTES // 2**20} MB that a page may have")
        if status == 429:
            raise InputError(f"{self._address}: the service has had too many requests; try again in an hour")
        if status in _WORTH_ANOTHER_TRY:
            raise ProtocolError(f"the service answered with HTTP {status}")
        try:
            reply = parse_json(body.decode(errors="replace"), "")
        except InputError:
            reply = None
        match status, reply:
            case 200, {"data": list(records), "meta": dict(meta)}:
                return _Page(records, whole_number(meta.get("total_rows")), whole_number(meta.get("next_page_offset")))
            case 200, {"data": list(records)}:
                return _Page(records)
            case 200, _:
                raise ProtocolError("the reply is cut short or holds no list of cards")
            case _, {"error": str(said)}:
                refusal = _NoMatch if status == 400 else InputError
                raise refusal(f"{self._address}: the service refused with HTTP {status}: {quoted(said)}")
        raise InputError(f"{self._address}: the service refused with HTTP {status}")


def _pool_manager(url: Url) -> urllib3.PoolManager:
    """Through the system's proxy, of which urllib3 knows nothing."""
    headers = urllib3.make_headers(accept_encoding="gzip", user_agent=f"Deckbuilder/{__version__}")
    address = getproxies().get(url.scheme or "")
    if not address or proxy_bypass(url.netloc or ""):
        return urllib3.PoolManager(headers=headers)
    try:
        proxy = parse_url(address if "://" in address else f"http://{address}")
        login = urllib3.make_headers(proxy_basic_auth=unquote(proxy.auth or ""))
        return urllib3.ProxyManager(proxy.url, headers=headers, proxy_headers=login)
    except LocationValueError as error:
        raise InputError(f"the proxy that is set for {url.scheme} is not an http:// or https:// address") from error


def _cause(error: BaseException | None) -> str:
    """urllib3 wraps the system's own words in the names of its classes."""
    proxy = "the proxy cannot be used: " * isinstance(error, urllib3.exceptions.ProxyError)
    while error and (
        inner := error.__cause__ or next((each for each in error.args if isinstance(each, Exception)), None)
    ):
        error = inner
    return proxy + str(getattr(error, "strerror", None) or error)
