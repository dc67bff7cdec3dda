"""Scores an agent on a list of seeds."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from concurrent.futures import Executor


class Record(NamedTuple):
    """How one episode went."""

    seed: int
    reward: float
    """The sum of its rewards."""
    score: float
    """Its score, as the judge counts it."""
    steps: int
    solved: bool
    truncated: bool
    """Whether it was cut short by a limit."""


def evaluate(
    policy: Callable[[Any], Any],
    env_id: str,
    seeds: Iterable[int],
    executor: Executor | None = None,
    **options: Any,
) -> list[Record]:
    """Plays an episode for each seed, and returns their records in the order of `seeds`.

    `policy` is given each observation, and returns an action. `options` go to `gymnasium.make`.

    With an `executor`, such as a process pool or a Dask client, the episodes are spread over its
    workers, and the records stay the same. If the policy has a memory or random numbers, make it an
    object that holds them, since each episode then gets its own copy. A function cannot be copied,
    so all the episodes would share whatever it changes.
    """
    if executor is None:
        return [_play(policy, env_id, seed, options) for seed in seeds]

    futures = [executor.submit(_play, policy, env_id, seed, options) for seed in seeds]
    try:
        return [future.result() for future in futures]
    except BaseException:
        for future in futures:
            future.cancel()
        raise


def _play(policy: Callable[[Any], Any], env_id: str, seed: int, options: dict[str, Any]) -> Record:
    # A worker may be a new process, in which nothing is registered yet.
    import copy

    from parlour.envs import _make

    policy = copy.deepcopy(policy)
    with _make(env_id, **options) as env:
        observation, info = env.reset(seed=seed)
        total, steps, terminated, truncated = 0.0, 0, False, False

        while not (terminated or truncated):
            observation, reward, terminated, truncated, info = env.step(policy(observation))
            total += float(reward)
            steps += 1
    return Record(int(seed), total, info["score"], steps, info["is_success"], truncated)
