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
from typing import TYPE_CHECKING, Any, NamedTuple
from urllib.parse import quote, urlsplit

from michiyomi.model.config import option
from michiyomi.model.disk import config_path
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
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
# After a failure, old copies are used without asking, so that 2,000 articles do not time out in turn.
_OUTAGE_SECONDS = 60
_failed_at: dict[str, float] = {}

Status = tuple[str, int, int]
"""What to report while waiting."""


class Unavailable(MichiyomiError):
    """The service failed, so the same request may work later."""


class TooLarge(Unavailable):
    pass


class _Request(NamedTuple):
    url: str
    params: dict[str, str]
    headers: dict[str, str]
    largest: int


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
        "Wikimedia allows {requests_a_minute} requests a minute without a contact; to lift "
        "that, put your email in [network] contact in {config_path}",
        requests_a_minute=REQUESTS_A_MINUTE,
        config_path=config_path(),
    )


def _user_agent() -> str:
    contact = quote(option("network", "contact", ""), safe="@:/ +~?=&%")
    return f"michiyomi/{version('michiyomi')}" + (f" ({contact})" if contact else "")


def _download(request: _Request, abandoned: threading.Event) -> tuple["httpx.Response", bytes]:
    import httpx
    from socksio import SOCKSError

    url, params, headers, largest = request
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
                    raise TooLarge(
                        tr(
                            "{host} sent more than the limit of {largest} MB",
                            host=host,
                            largest=largest >> 20,
                        )
                    )
                if abandoned.is_set() or time.monotonic() > deadline:
                    raise Unavailable(tr("{host} timed out: its reply comes too slowly", host=host))
            return response, bytes(body)
    except httpx.TimeoutException as error:
        raise Unavailable(
            tr("{host} timed out after {timeout:g} s; try again later", host=host, timeout=timeout)
        ) from error
    except (httpx.ConnectError, httpx.ProxyError, SOCKSError) as error:
        raise Unavailable(
            tr("cannot reach {host}; check the network connection ({error})", host=host, error=error)
        ) from error
    except (httpx.NetworkError, httpx.RemoteProtocolError, httpx.DecodingError) as error:
        raise Unavailable(tr("the reply from {host} was cut off; try again", host=host)) from error
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise MichiyomiError(tr("the request to {host} failed: {error}", host=host, error=error)) from error


def _send(request: _Request, status: Status) -> tuple["httpx.Response", bytes]:
    """Download in another thread, so that this one keeps reporting and can be cancelled at any moment."""
    outcome: Future[tuple[httpx.Response, bytes]] = Future()
    abandoned = threading.Event()

    if option("network", "offline", False):
        raise Unavailable(
            tr(
                "this needs {host_of}, and [network] offline is set in config.toml",
                host_of=host_of(request.url),
            )
        )

    def work() -> None:
        try:
            outcome.set_result(_download(request, abandoned))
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


def get(url: str, status: Status, headers: dict[str, str], largest: int) -> tuple["httpx.Response", bytes]:
    """One try at any file. An answer that is neither a success nor "not modified" is an error."""
    response, body = _send(_Request(url, {}, headers, largest), status)
    if (code := response.status_code) != 304 and not response.is_success:
        kind = Unavailable if code in _BUSY or response.is_server_error else MichiyomiError
        raise kind(
            tr(
                "{host_of} answered HTTP {code} {reason_phrase}",
                host_of=host_of(url),
                code=code,
                reason_phrase=response.reason_phrase,
            )
        )
    return response, body


def get_json(url: str, params: dict[str, str], status: Status) -> dict[str, Any]:
    host = host_of(url)
    for attempt in range(1, ATTEMPTS + 1):
        response, body = _send(_Request(url, params, _WANTS_JSON, LARGEST_REPLY), status)
        # MediaWiki says that it is busy inside HTTP 200.
        if (
            response.status_code not in _BUSY
            and response.headers.get("MediaWiki-API-Error") not in _BUSY_WIKI
        ):
            break
        seconds = _seconds_to_wait(response.headers.get("Retry-After", ""), attempt)
        advice = contact_advice() if response.status_code == 429 else ""
        if attempt == ATTEMPTS or seconds > LONGEST_PAUSE:
            why = tr("too many requests, HTTP 429") if response.status_code == 429 else tr("overloaded")
            raise Unavailable(
                tr(
                    "{host} is busy ({why}); try again in {seconds:.0f} s{advice}{advice2}",
                    host=host,
                    why=why,
                    seconds=max(seconds, 1),
                    advice=advice and ". ",
                    advice2=advice,
                )
            )
        if advice:
            tell(tr("{host} answered HTTP 429. {advice}", host=host, advice=advice))
        _pause(host, seconds, status)
    if not response.is_success:
        hints = {
            403: tr("; set [network] contact in config.toml"),
            404: tr("; check the endpoint in config.toml"),
        }
        code = response.status_code
        raise Unavailable(
            tr(
                "{host} answered HTTP {code} {reason_phrase}{get}",
                host=host,
                code=code,
                reason_phrase=response.reason_phrase,
                get=hints.get(code, ""),
            )
        )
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
        raise Unavailable(
            tr("the reply from {host_of} has an unexpected shape", host_of=host_of(url))
        ) from error


def keep(url: str, name: str, value: Any) -> None:
    try:
        fetched.keep(f"{url} {name}", value)
    except MichiyomiError as error:
        tell(tr("what is fetched will not open offline, since a copy {cause}", cause=error.cause))


def cached(url: str, name: str, fetch: Callable[[], Any], is_good: Callable[[Any], bool] = bool) -> Any:
    """What `fetch` gives, or a copy of it: a fresh one always, and an old one if the service fails."""
    copy = fetched.recall(f"{url} {name}")
    is_down = time.monotonic() - _failed_at.get(url, -math.inf) < _OUTAGE_SECONDS
    is_fresh = copy and copy.days_old < option("network", "fresh_days", FRESH_DAYS) and is_good(copy.value)
    if copy and (is_down or is_fresh):
        return copy.value
    try:
        with expecting(url):
            value = fetch()
    except Unavailable:
        _failed_at[url] = time.monotonic()
        if copy:
            return copy.value
        raise
    keep(url, name, value)
    return value
