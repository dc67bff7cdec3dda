import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pytest

import parlour

ENV, SEEDS = "Parlour/Pacman-v0", [5, 3, 8, 3, 1]


class Wanderer:
    def __init__(self):
        self.rng = np.random.default_rng(1)

    def __call__(self, seen):
        return self.rng.choice(np.flatnonzero(seen[:4]))


def evaluate(executor=None):
    return parlour.evaluate(Wanderer(), ENV, SEEDS, executor, difficulty="easy")


def test_a_record_for_each_seed_in_order():
    records = evaluate()
    assert [record.seed for record in records] == SEEDS
    assert records[1] == records[3] and len(set(records)) == 4
    assert all(record.reward == record.score > 0 and not record.solved for record in records)


def test_the_same_records_on_threads_and_processes():
    spawn = multiprocessing.get_context("spawn")
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(2, spawn) as processes:
        assert evaluate(threads) == evaluate(processes) == evaluate()


def test_the_same_records_on_a_dask_cluster():
    distributed = pytest.importorskip("distributed")
    # Every part of it listens on this computer alone.
    loopback = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_port": 0}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        distributed.Client(cluster) as client,
    ):
        assert evaluate(client.get_executor()) == evaluate(client) == evaluate()


def test_errors_reach_the_caller():
    with pytest.raises(ValueError, match="Parlour/Pacman-v0"):
        parlour.evaluate(Wanderer(), "Pacman", [1])
    with ThreadPoolExecutor() as threads, pytest.raises(ValueError, match="the action is 9"):
        parlour.evaluate(lambda seen: 9, ENV, SEEDS, threads)
