import multiprocessing
import os
import signal
import threading

import pytest

from michiyomi.model import parallel
from michiyomi.model.errors import MichiyomiError
from michiyomi.model.progress import Cancelled, watching


@pytest.fixture(autouse=True)
def three_cores_and_one_thread(monkeypatch):
    monkeypatch.setattr(parallel, "_cores", lambda: 3)
    monkeypatch.setattr(threading, "active_count", lambda: 1)
    yield
    assert not multiprocessing.active_children()


def processes(sizes):
    return set(parallel.each_if_quicker("", lambda _: os.getpid(), sizes, sizes, 10))


def shared_by_three(work):
    """No process can finish its job before each of the others has taken one."""
    together = multiprocessing.get_context("fork").Barrier(3)

    def in_step(job):
        together.wait(60)
        return work(job)

    return parallel.each_if_quicker("", in_step, range(3), [10, 10, 10], 10)


@pytest.mark.parametrize("count", [0, 1, 50])
def test_results_come_in_order(count):
    assert list(parallel.each("", lambda job: job * job, range(count))) == [n * n for n in range(count)]


def test_results_keep_their_order_whatever_the_sizes_and_batches():
    jobs = range(2000)
    assert parallel.each_if_quicker("", str, jobs, [job % 7 for job in jobs], 10) == list(map(str, jobs))


def test_an_error_comes_in_its_turn():
    def work(job):
        if job >= 2:
            raise MichiyomiError("bad", "file", job)
        return job

    results = parallel.each("", work, range(9))
    assert (next(results), next(results)) == (0, 1)
    with pytest.raises(MichiyomiError, match="file:2: bad"):
        next(results)


def test_a_killed_worker_is_an_error_and_not_a_hang():
    with pytest.raises(MichiyomiError, match="killed"):
        list(parallel.each("", lambda _: os.kill(os.getpid(), signal.SIGKILL), range(2)))


def test_cancelling_ends_the_workers():
    def cancel(*_):
        raise Cancelled

    with watching(cancel), pytest.raises(Cancelled):
        list(parallel.each("", lambda _: signal.pause(), range(5)))


def test_a_worker_does_its_own_inner_jobs():
    [(worker, inner)] = parallel.each("", lambda _: (os.getpid(), processes([10] * 9)), [0])
    assert inner == {worker}


def test_only_work_that_can_be_shared_out_leaves_the_process():
    ours, *others = shared_by_three(lambda _: os.getpid())
    assert ours == os.getpid() and len({ours, *others}) == 3
    assert processes([1] * 9) == processes([100, 10, 10]) == {os.getpid()}


@pytest.mark.parametrize("cause", ["bad", "killed"])
def test_a_helper_that_fails_is_an_error(cause):
    def work(job):
        if job == 2 and cause == "killed":
            os.kill(os.getpid(), signal.SIGKILL)
        if job == 2:
            raise MichiyomiError(cause)

    with pytest.raises(MichiyomiError, match=cause):
        shared_by_three(work)


def test_nothing_is_forked_beside_other_threads(monkeypatch):
    monkeypatch.setattr(threading, "active_count", lambda: 2)
    assert processes([10] * 9) == {os.getpid()}
