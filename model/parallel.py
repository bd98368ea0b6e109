"""Spread independent jobs over the machine's cores.

ProcessPoolExecutor will not do. It can stop a running job only by killing the worker, and then waits for
ever on a result that was half sent: 9 cancellations in 10 hung, with results of 2 MB on Python 3.11.
"""

import gc
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeVar, cast

from michiyomi.model.errors import MichiyomiError
from michiyomi.model.messages import tr
from michiyomi.model.progress import report, watching

if TYPE_CHECKING:
    from multiprocessing.connection import Connection

Job = TypeVar("Job")
Result = TypeVar("Result")

_POLL_SECONDS = 0.1
_MOST_WORKERS = 16
_MOST_LAZY_WORKERS = 64
_MOST_BATCHES = 500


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
            number, job = pipe.recv()
            outcome: tuple[object, Exception | None]
            try:
                outcome = work(job), None
            except Exception as error:
                outcome = None, error
            pipe.send((number, outcome))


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


def _in_turn(task: str, work: Callable[[Job], Result], jobs: Sequence[Job]) -> Iterator[Result]:
    for done, job in enumerate(jobs):
        report(task, done, len(jobs))
        yield work(job)


def each(
    task: str, work: Callable[[Job], Result], jobs: Sequence[Job], most_workers: int = _MOST_WORKERS
) -> Generator[Result, None, None]:
    """Yield `work(job)` for each job, in order, with progress. Stopping early ends the workers."""
    from multiprocessing import current_process
    from multiprocessing.connection import wait

    if current_process().daemon:
        yield from _in_turn(task, work, jobs)
        return
    with ExitStack() as stack:
        workers = min(_cores(), len(jobs), most_workers, _MOST_WORKERS)
        pipes = _start(lambda number: work(jobs[number]), workers, stack)
        waiting = iter(range(len(jobs)))
        for pipe in pipes:
            pipe.send((next(waiting),) * 2)
        finished: dict[int, tuple[Result, Exception | None]] = {}
        for done in range(len(jobs)):
            while done not in finished:
                report(task, done + len(finished), len(jobs))
                for pipe in cast("list[Connection]", wait(pipes, _POLL_SECONDS)):
                    with _noticing_death():
                        number, outcome = pipe.recv()
                        if (following := next(waiting, None)) is not None:
                            pipe.send((following, following))
                    finished[number] = outcome
            result, error = finished.pop(done)
            if error:
                raise error
            yield result


def each_if_quicker(
    task: str, work: Callable[[Job], Result], jobs: Sequence[Job], sizes: Sequence[int], least_share: int
) -> list[Result]:
    """As `each`, but in this process unless there is `least_share` of the jobs' `sizes` for two workers.

    It also stays here if other threads are running: a fork would copy any lock that they hold, for good.
    """
    # No worker can take part of a job, and a job in a worker cannot report on itself.
    shares = sum(sizes) // max(least_share, *sizes, 1)
    if min(shares, _cores()) < 2 or threading.active_count() > 1:
        return list(_in_turn(task, work, jobs))
    # The largest go first, so that none is left running alone at the end. Small ones go in batches, since
    # a message costs as much as a very small job.
    order = sorted(range(len(jobs)), key=lambda number: -sizes[number])
    size = 1 + len(jobs) // _MOST_BATCHES
    batches = [order[start : start + size] for start in range(0, len(jobs), size)]
    results = each(task, lambda batch: [work(jobs[number]) for number in batch], batches, shares)
    by_number = dict(zip(order, chain.from_iterable(results), strict=True))
    return [by_number[number] for number in range(len(jobs))]


def each_lazily(
    work: Callable[[Job], Result], jobs: Iterator[Job], is_warm: Callable[[Result], bool]
) -> Iterator[Result]:
    """Yield `work(job)` for jobs without number, as they finish. No more are held than there are cores.

    Jobs run here until one `is_warm`, so that the workers inherit all that it loaded.
    """
    from multiprocessing import current_process
    from multiprocessing.connection import wait

    can_fork = _cores() > 1 and threading.active_count() == 1 and not current_process().daemon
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
                with _noticing_death():
                    _, (result, error) = pipe.recv()
                if error:
                    raise error
                busy.remove(pipe)
                idle.append(pipe)
                yield result

        for job in jobs:
            yield from () if idle else finished()
            busy.append(idle.pop())
            with _noticing_death():
                busy[-1].send((0, job))
        while busy:
            yield from finished()
