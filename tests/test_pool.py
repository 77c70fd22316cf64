import multiprocessing
import os
import signal

from drawfour.pool import Pool


def test_ctrl_c_passes_by_a_worker_that_is_still_starting():
    pool, others = Pool(1), set(multiprocessing.active_children())
    # A process inherits an ignored signal, as in a test run that was put in the background.
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        job = pool.submit(abs, -1)
        (worker,) = set(multiprocessing.active_children()) - others
        os.kill(worker.pid, signal.SIGINT)
        assert job.result(60) == 1
        assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])
    finally:
        signal.signal(signal.SIGINT, handler)
        pool.stop()
    assert not worker.is_alive()
