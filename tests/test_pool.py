import os
import signal
import subprocess
import sys
import time

import endless
import psutil
import pytest
from cli.running import environment, started
from serving import eventually

from drawfour.pool import OverdueError, Pool, WorkerError

posix = pytest.mark.skipif(sys.platform == "win32", reason="signals a group of processes")


@pytest.mark.parametrize(("job", "seconds"), [(endless.deaf, 0.2), (time.sleep, 0.3)])
def test_a_job_that_never_ends_is_stopped_and_the_next_is_done(job, seconds):
    with Pool(1, seconds=60) as pool:
        first = pool.submit(os.getpid).result()
        pool._seconds = seconds
        with pytest.raises(OverdueError):
            pool.submit(job, 3600).result()
        pool._seconds = 60
        assert pool.submit(os.getpid).result() != first
        assert not psutil.pid_exists(first)


def test_a_job_that_raises_or_dies_harms_no_other():
    with Pool(1) as pool:
        raises, dies, last = pool.submit(int, "x"), pool.submit(os._exit, 3), pool.submit(abs, -1)
        assert (type(raises.exception()), last.result()) == (ValueError, 1)
        with pytest.raises(WorkerError, match="status 3"):
            dies.result()


def test_on_windows_too_there_may_be_more_than_61_workers(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        pool = Pool(127)
    with pool:
        assert pool.submit(abs, -1).result() == 1


PARENT = """
import endless, signal
from drawfour.pool import Pool

signal.signal(signal.SIGINT, signal.default_int_handler)
with Pool(2) as pool:
    jobs = [pool.submit(endless.noted) for _ in range(4)]
    try:
        jobs[0].result()
    except KeyboardInterrupt:
        print("interrupted")
"""


@posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGKILL"])
def test_however_the_parent_ends_its_deaf_workers_end_too(tmp_path, how):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    options["preexec_fn"] = lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL)
    env = environment(PYTHONPATH=os.pathsep.join(sys.path))
    with started([sys.executable, "-c", PARENT], cwd=tmp_path, env=env, **options) as process:
        eventually(lambda: len(list(tmp_path.glob("stalled-*"))) == 2)
        children = psutil.Process(process.pid).children()
        try:
            os.killpg(process.pid, getattr(signal, how))
            # The workers hold the pipe of errors open for as long as they live.
            out, err = process.communicate(timeout=60)
        finally:
            for child in children:
                if child.is_running():
                    child.kill()
    assert (out, err) == (b"interrupted\n" * (how == "SIGINT"), b"")


@posix
def test_ctrl_c_passes_by_a_worker_that_is_still_starting():
    program = """
import base64, os, signal
from drawfour.pool import Worker
signal.signal(signal.SIGINT, lambda *_: None)
worker = Worker(base64.b16encode)
os.killpg(0, signal.SIGINT)
print(worker.ask(b"1", 60))
"""
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, start_new_session=True, timeout=90
    )
    assert (done.stdout, done.stderr) == (b"b'31'\n", b"")
