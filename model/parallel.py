"""Spread independent jobs over the machine's cores.

ProcessPoolExecutor will not do. It can stop a running job only by killing the worker, and then waits for
ever on a result that was half sent: 9 cancellations in 10 hung, with results of 2 MB on Python 3.11.
"""

import gc
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar, cast

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report, watching

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Result = TypeVar("Result")
Outcome = tuple[Any, Exception | None]

_POLL_SECONDS = 0.1
_MOST_WORKERS = 16
_MOST_LAZY_WORKERS = 64
_MOST_BATCHES = 256
"""The ticket for one is a byte."""


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _end_with_parent() -> None:
    """A parent that is killed, or hung up on, has no chance to stop a job that may take minutes."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _serve(work: Callable[[Any], object], pipe: "Connection") -> None:
    # A pass of the collector would write to every object, and so copy all the memory that is shared.
    gc.freeze()
    # The parent alone answers Ctrl-C, and a worker must not run the handlers that it inherited.
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with watching(lambda *_: None), suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            outcome: Outcome
            try:
                outcome = work(job), None
            except Exception as error:
                outcome = None, error
            pipe.send(outcome)


def _start(work: Callable[[Any], object], count: int, stack: ExitStack) -> list["Connection"]:
    """A pipe to each of `count` workers, which last until `stack` is closed."""
    import multiprocessing

    # Forked workers inherit `work` and all that it refers to, and need no guard in the caller's script.
    context = multiprocessing.get_context("fork")
    pipes: list[Connection] = []
    # All are killed before any is waited for.
    waiting = stack.enter_context(ExitStack())
    for _ in range(count):
        ours, theirs = context.Pipe()
        pipes.append(stack.enter_context(ours))
        worker = context.Process(target=_serve, args=(work, theirs), daemon=True)
        with theirs:
            worker.start()
        waiting.callback(worker.join)
        stack.callback(worker.kill)
    return pipes


@contextmanager
def _noticing_death() -> Iterator[None]:
    try:
        yield
    except (EOFError, ConnectionError) as broken:
        raise MichiyomiError(tr("a worker process was killed, perhaps for lack of memory")) from broken


@_noticing_death()
def _send(pipe: "Connection", job: object) -> None:
    pipe.send(job)


@_noticing_death()
def _received(pipe: "Connection") -> Outcome:
    return cast(Outcome, pipe.recv())


def _unwrapped(outcome: Outcome) -> Any:
    result, error = outcome
    if error:
        raise error
    return result


def _is_a_worker() -> bool:
    from multiprocessing import current_process

    return current_process().daemon


def _can_fork() -> bool:
    """Beside other threads, a fork would copy any lock that they hold, for good."""
    return _cores() > 1 and threading.active_count() == 1 and not _is_a_worker()


def _in_turn(task: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    for done, job in enumerate(jobs):
        report(task, done, len(jobs))
        yield work(job)


def each(
    task: str, work: Callable[[Job], Result], jobs: Sequence[Job], most_workers: int = _MOST_WORKERS
) -> Generator[Result, None, None]:
    """Yield `work(job)` for each job, in order, with progress. Stopping early ends the workers."""
    from multiprocessing.connection import wait

    if _is_a_worker():
        yield from _in_turn(task, work, jobs)
        return
    with ExitStack() as stack:
        workers = min(_cores(), len(jobs), most_workers, _MOST_WORKERS)
        waiting = iter(range(len(jobs)))
        busy = dict(zip(_start(lambda number: work(jobs[number]), workers, stack), waiting, strict=False))
        for pipe, number in busy.items():
            _send(pipe, number)
        finished: dict[int, Outcome] = {}
        for done in range(len(jobs)):
            while done not in finished:
                report(task, done + len(finished), len(jobs))
                for pipe in cast("list[Connection]", wait(list(busy), _POLL_SECONDS)):
                    finished[busy.pop(pipe)] = _received(pipe)
                    if (following := next(waiting, None)) is not None:
                        busy[pipe] = following
                        _send(pipe, following)
            yield _unwrapped(finished.pop(done))


def _tickets(count: int, stack: ExitStack) -> Iterator[int]:
    """The numbers up to `count`. Each goes to just one of the processes that share this iterator."""
    left, filling = os.pipe()
    stack.callback(os.close, left)
    os.write(filling, bytes(range(count)))
    os.close(filling)
    return map(ord, iter(partial(os.read, left, 1), b""))


def each_if_quicker(
    task: str, work: Callable[[Job], Result], jobs: Sequence[Job], sizes: Sequence[int], least_share: int
) -> list[Result]:
    """`work(job)` for each job. Workers help this process if each has `least_share` of the jobs' `sizes`."""
    # No worker can take part of a job.
    shares = min(sum(sizes) // max(least_share, *sizes, 1), _cores(), _MOST_WORKERS)
    if shares < 2 or not _can_fork():
        return list(_in_turn(task, work, jobs))
    # The largest go first, so that none is left running alone at the end.
    order = sorted(range(len(jobs)), key=lambda number: -sizes[number])
    size = 1 + len(jobs) // _MOST_BATCHES
    batches = [order[start : start + size] for start in range(0, len(jobs), size)]

    def take(tickets: Iterable[int]) -> dict[int, Result]:
        found: dict[int, Result] = {}
        for ticket in tickets:
            report(task, ticket, len(batches))
            found |= {number: work(jobs[number]) for number in batches[ticket]}
        return found

    with ExitStack() as stack:
        tickets = _tickets(len(batches), stack)
        # This process takes the very largest, so that the most is neither sent nor loaded again afterwards.
        first = next(tickets)
        pipes = _start(lambda _: take(tickets), shares - 1, stack)
        for pipe in pipes:
            _send(pipe, None)
        results = take(chain([first], tickets))
        for pipe in pipes:
            while not pipe.poll(_POLL_SECONDS):
                report(task, len(batches) - 1, len(batches))
            results |= _unwrapped(_received(pipe))
    return [results[number] for number in range(len(jobs))]


def each_lazily(
    work: Callable[[Job], Result], jobs: Iterator[Job], is_warm: Callable[[Result], bool]
) -> Iterator[Result]:
    """Yield `work(job)` for jobs without number, as they finish. No more are held than there are cores.

    Jobs run here until one `is_warm`, so that the workers inherit all that it loaded.
    """
    from multiprocessing.connection import wait

    can_fork = _can_fork()
    for job in jobs:
        yield (result := work(job))
        if can_fork and is_warm(result):
            break
    else:
        return
    with ExitStack() as stack:
        idle = _start(work, min(_cores(), _MOST_LAZY_WORKERS), stack)
        busy: list[Connection] = []

        def finished() -> Iterator[Result]:
            for pipe in cast("list[Connection]", wait(busy)):
                busy.remove(pipe)
                idle.append(pipe)
                yield _unwrapped(_received(pipe))

        for job in jobs:
            yield from () if idle else finished()
            busy.append(idle.pop())
            _send(busy[-1], job)
        while busy:
            yield from finished()
