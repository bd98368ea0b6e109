"""HTTP: polite, bounded and cancellable, with JSON replies kept for use offline."""

import json
import math
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from typing import TYPE_CHECKING, Any
from urllib.parse import quote, urlsplit

from michiyomi.model.config import option
from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import later, tr
from michiyomi.model.notices import tell
from michiyomi.model.progress import report
from michiyomi.model.sources import fetched

if TYPE_CHECKING:
    import httpx

TIMEOUT_SECONDS = 20.0
FRESH_DAYS = 30.0
LARGEST_REPLY = 64 << 20
LONGEST_PAUSE = 60
"""In seconds. A server that asks for more than this is not waited for."""
ATTEMPTS = 4
REQUESTS_A_MINUTE = 10
"""What Wikimedia allows a client that gives no contact."""
_POLL_SECONDS = 0.05
_WANTS_JSON = {"Accept": "application/sparql-results+json, application/json"}
_BUSY = (429, 503)
_BUSY_WIKI = ("maxlag", "ratelimited")
_HINTS = {
    403: later("; set [network] contact in config.toml"),
    404: later("; check the endpoint in config.toml"),
}
# After a failure, old copies are used without asking, so that 2,000 articles do not time out in turn.
_OUTAGE_SECONDS = 60
_failed_at: dict[str, float] = {}

Status = tuple[str, int, int]
"""What to report while waiting."""
Fields = dict[str, str]
Reply = tuple["httpx.Response", bytes]


class Unavailable(MichiyomiError):
    """The service failed, so the same request may work later."""


class TooLarge(Unavailable):
    pass


def host_of(url: str) -> str:
    """The host and port, without any password."""
    try:
        address = urlsplit(url)
    except ValueError as error:
        raise MichiyomiError(tr("{url} is not a valid address", url=url)) from error
    if address.scheme not in ("http", "https") or not address.hostname:
        raise MichiyomiError(tr("{url} is not an http:// or https:// address", url=url))
    return address.netloc.rpartition("@")[2].lower()


@cache
def _client() -> "httpx.Client":
    import httpx

    try:
        return httpx.Client(follow_redirects=True, max_redirects=5)
    except (ValueError, ImportError, httpx.InvalidURL) as error:
        # The address is left out of the message, since it may hold a password.
        cause = tr("the proxy in ALL_PROXY or HTTPS_PROXY must start with http://, https:// or socks5://")
        raise Unavailable(cause) from error


def contact_advice() -> str:
    """Empty once a contact is set."""
    if option("network", "contact", ""):
        return ""
    return tr(
        "Wikimedia allows {most} requests a minute without a contact; to lift "
        "that, put your email in [network] contact in {path}",
        most=REQUESTS_A_MINUTE,
        path=config_path(),
    )


def _user_agent() -> str:
    contact = quote(option("network", "contact", ""), safe="@:/ +~?=&%")
    return f"michiyomi/{version('michiyomi')}" + (f" ({contact})" if contact else "")


def _download(url: str, params: Fields, headers: Fields, largest: int, abandoned: threading.Event) -> Reply:
    import httpx
    from socksio import SOCKSError

    host, timeout = host_of(url), option("network", "timeout", TIMEOUT_SECONDS)
    if not 0 < timeout < math.inf:
        raise MichiyomiError(tr("[network] timeout must be a number of seconds above 0"), config_path())
    headers = {"User-Agent": _user_agent(), **headers}
    body, deadline = bytearray(), time.monotonic() + 3 * timeout
    try:
        address = httpx.URL(url).copy_merge_params(params) if params else url
        with _client().stream("GET", address, headers=headers, timeout=timeout) as response:
            for block in response.iter_bytes():
                body += block
                if len(body) > largest:
                    most = largest >> 20
                    raise TooLarge(tr("{host} sent more than the limit of {most} MB", host=host, most=most))
                if abandoned.is_set() or time.monotonic() > deadline:
                    raise Unavailable(tr("{host} timed out: its reply comes too slowly", host=host))
            return response, bytes(body)
    except httpx.TimeoutException as error:
        cause = tr("{host} timed out after {timeout:g} s; try again later", host=host, timeout=timeout)
        raise Unavailable(cause) from error
    except (httpx.ConnectError, httpx.ProxyError, SOCKSError) as error:
        cause = tr("cannot reach {host}; check the network connection ({error})", host=host, error=error)
        raise Unavailable(cause) from error
    except (httpx.NetworkError, httpx.RemoteProtocolError, httpx.DecodingError) as error:
        raise Unavailable(tr("the reply from {host} was cut off; try again", host=host)) from error
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise MichiyomiError(tr("the request to {host} failed: {error}", host=host, error=error)) from error


def _send(url: str, params: Fields, headers: Fields, largest: int, status: Status) -> Reply:
    """Download in another thread, so that this one keeps reporting and can be cancelled at any moment."""
    if option("network", "offline", False):
        host = host_of(url)
        raise Unavailable(tr("this needs {host}, and [network] offline is set in config.toml", host=host))
    outcome: Future[Reply] = Future()
    abandoned = threading.Event()

    def work() -> None:
        try:
            outcome.set_result(_download(url, params, headers, largest, abandoned))
        except Exception as error:
            outcome.set_exception(error)

    report(*status)
    # An executor would hold up the program's exit until a stalled request timed out.
    threading.Thread(target=work, daemon=True).start()
    try:
        while not wait([outcome], _POLL_SECONDS).done:
            report(*status)
        return outcome.result()
    finally:
        abandoned.set()


def _seconds_to_wait(retry_after: str, attempt: int) -> float:
    if retry_after.isdecimal():
        return float(retry_after)
    try:
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except ValueError:
        return 2.0**attempt


def _pause(host: str, seconds: float, status: Status) -> None:
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        report(tr("Waiting {left} s, as {host} asks", left=math.ceil(left), host=host), *status[1:])
        time.sleep(min(left, _POLL_SECONDS))


def _answered(url: str, response: "httpx.Response") -> str:
    code, reason = response.status_code, response.reason_phrase
    return tr("{host} answered HTTP {code} {reason}", host=host_of(url), code=code, reason=reason)


def get(url: str, status: Status, headers: Fields, largest: int) -> Reply:
    """One try at any file. An answer that is neither a success nor "not modified" is an error."""
    response, body = _send(url, {}, headers, largest, status)
    if (code := response.status_code) != 304 and not response.is_success:
        kind = Unavailable if code in _BUSY or response.is_server_error else MichiyomiError
        raise kind(_answered(url, response))
    return response, body


def get_json(url: str, params: Fields, status: Status) -> dict[str, Any]:
    host = host_of(url)
    for attempt in range(1, ATTEMPTS + 1):
        response, body = _send(url, params, _WANTS_JSON, LARGEST_REPLY, status)
        code = response.status_code
        # MediaWiki says that it is busy inside HTTP 200.
        if code not in _BUSY and response.headers.get("MediaWiki-API-Error") not in _BUSY_WIKI:
            break
        seconds = _seconds_to_wait(response.headers.get("Retry-After", ""), attempt)
        advice = contact_advice() if code == 429 else ""
        if attempt == ATTEMPTS or seconds > LONGEST_PAUSE:
            why = tr("too many requests, HTTP 429") if code == 429 else tr("overloaded")
            busy = tr("{host} is busy ({why}); try again in {n:.0f} s", host=host, why=why, n=max(seconds, 1))
            raise Unavailable(f"{busy}. {advice}" if advice else busy)
        if advice:
            tell(tr("{host} answered HTTP 429. {advice}", host=host, advice=advice))
        _pause(host, seconds, status)
    if not response.is_success:
        raise Unavailable(_answered(url, response) + tr(_HINTS.get(code, "")))
    try:
        reply = json.loads(body)
    except (ValueError, RecursionError) as error:
        fault = tr("was cut off; try again") if body[:1] in b"{" else tr("is not JSON; check the endpoint")
        raise Unavailable(tr("the reply from {host} {fault}", host=host, fault=fault)) from error
    with expecting(url):
        return dict(reply.items())


@contextmanager
def expecting(url: str) -> Iterator[None]:
    """Around code that takes a reply apart, which may have any shape at all."""
    try:
        yield
    except (LookupError, TypeError, AttributeError, ValueError) as error:
        raise Unavailable(tr("the reply from {host} has an unexpected shape", host=host_of(url))) from error


def keep(url: str, name: str, value: Any) -> None:
    try:
        fetched.keep(f"{url} {name}", value)
    except MichiyomiError as error:
        tell(tr("what is fetched will not open offline, since a copy {cause}", cause=error.cause))


def cached(url: str, name: str, fetch: Callable[[], Any], is_good: Callable[[Any], bool] = bool) -> Any:
    """What `fetch` gives, or a copy of it: a fresh one always, and an old one if the service fails."""
    copy, days_old = fetched.recall(f"{url} {name}")
    is_down = time.monotonic() - _failed_at.get(url, -math.inf) < _OUTAGE_SECONDS
    is_fresh = copy is not None and days_old < option("network", "fresh_days", FRESH_DAYS) and is_good(copy)
    if is_fresh or (is_down and copy is not None):
        return copy
    try:
        with expecting(url):
            value = fetch()
    except Unavailable:
        _failed_at[url] = time.monotonic()
        if copy is not None:
            return copy
        raise
    keep(url, name, value)
    return value
