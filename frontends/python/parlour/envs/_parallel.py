"""Pac-Man and the ghosts as a PettingZoo environment."""

from typing import Any

from gymnasium.spaces import Box, Discrete

try:
    from pettingzoo import ParallelEnv
except ModuleNotFoundError as error:
    raise ModuleNotFoundError("this needs PettingZoo: pip install pettingzoo") from error

from parlour import _native
from parlour._common import Path, fresh_seed
from parlour.envs._games import PacmanEnv
from parlour.envs._single import Env, Info, Observation, box_of

_Flags = dict[str, bool]


class PacmanParallelEnv(ParallelEnv[str, Observation, Any]):
    """The agents "pacman", "blinky", "pinky", "inky" and "clyde", who all act in each step.

    A ghost's action is the way that it takes if it comes to a junction in that step, and its reward
    is the opposite of Pac-Man's. A ghost that is given no action, or one that is not open, follows
    its own rule. An eaten ghost stays among the agents.
    """

    metadata = {**Env.metadata, "name": "parlour_pacman_v0", "is_parallelizable": True}  # noqa: RUF012

    def __init__(self, **options: Any) -> None:
        single = PacmanEnv(**options)
        self.render_mode = single.render_mode
        self._chase = _native.Chase(single._options)
        self._state: _native.State | None = None
        self._next_seed = fresh_seed()

        self.possible_agents = self._chase.agents()
        self.agents = []
        spaces = {agent: self._chase.space(agent) for agent in self.possible_agents}
        self.observation_spaces = {agent: box_of(*spaces[agent][:2]) for agent in spaces}
        self.observation_names = {agent: tuple(spaces[agent][2]) for agent in spaces}
        self.action_spaces = {agent: Discrete(len(single.action_names)) for agent in spaces}
        self.action_names = single.action_names

        self._planes = _native.Chase({**single._options, "obs": "planes"})
        self.state_space: Box = box_of(*self._planes.space("pacman")[:2])

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        """Starts the episode of `seed`. Without one, the seed follows from the last episode's."""
        seed = self._next_seed if seed is None else seed
        self._state = self._chase.begin(seed)
        self._next_seed = _native.next_seed(seed)
        self.agents = list(self.possible_agents)
        return self._observations(), self._infos()

    def step(
        self, actions: dict[str, Any]
    ) -> tuple[dict[str, Observation], dict[str, float], _Flags, _Flags, dict[str, Info]]:
        """Plays until Pac-Man reaches a cell."""
        if self.game.done:
            return {}, {}, {}, {}, {}

        self._state, rewards, terminated, truncated = self._chase.step(self.game, dict(actions))
        result = (
            self._observations(),
            dict(zip(self.agents, rewards, strict=True)),
            dict.fromkeys(self.agents, terminated),
            dict.fromkeys(self.agents, truncated),
            self._infos(),
        )
        if self.game.done:
            self.agents = []
        return result

    def state(self) -> Observation:
        """The whole game as planes, for a critic that sees more than the agents do."""
        return self._planes.observe(self.game, "pacman")

    def render(self) -> Any:
        """The game as a picture or as text, by `render_mode`."""
        if self.render_mode is None:
            return None
        return str(self.game) if self.render_mode == "ansi" else self.game.picture()

    @property
    def game(self) -> _native.State:
        """The game as a state for search."""
        if self._state is None:
            raise RuntimeError("there is no episode yet; call reset() first")
        return self._state

    def save_replay(self, path: Path) -> None:
        """Writes this episode so far, for `parlour pacman replay` or the site."""
        self.game.save_replay(path)

    def _observations(self) -> dict[str, Observation]:
        return {agent: self._chase.observe(self.game, agent) for agent in self.agents}

    def _infos(self) -> dict[str, Info]:
        shared = {"score": self.game.score, "is_success": self.game.won}
        return {
            agent: {"action_mask": self._chase.mask(self.game, agent), **shared}
            for agent in self.agents
        }
