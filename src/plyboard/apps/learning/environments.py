"""An `Episode` as a PettingZoo environment, and as a Gymnasium one."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from plyboard.apps.learning.episode import Episode
from plyboard.core import checks
from plyboard.errors import IllegalMoveError
from plyboard.game import Game
from plyboard.rules import Status

_RENDER_MODES = ("ansi", "human", "svg")
_LARGEST_VALUE = 1e9
_SOLO_REWARDS = {"won": 1, "lost": -1}


class _BaseEnv:
    """What both kinds of environment share."""

    def __init__(self, episode: Episode, render_mode: str | None) -> None:
        self._episode = episode
        self.render_mode = render_mode and checks.one_of("render_mode", render_mode, _RENDER_MODES)
        self.metadata = {
            "name": f"plyboard_{episode.game.name}",
            "render_modes": list(_RENDER_MODES),
            "render_fps": 2,
            "is_parallelizable": False,
        }

    @property
    def game(self) -> Game[Any]:
        """The game of this episode. Play on it through `step` only."""
        return self._episode.game

    @property
    def planes(self) -> tuple[str, ...]:
        """The name of each plane of an observation."""
        return self._episode.planes.names

    def render(self) -> Any:
        """The board as text (`ansi`) or a picture (`svg`), or printed (`human`)."""
        if self.render_mode == "human":
            print(self.game)
        if self.render_mode == "svg":
            return self.game.svg()
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to free."""

    def _observation_space(self) -> spaces.Dict:
        planes = spaces.Box(-_LARGEST_VALUE, _LARGEST_VALUE, self._episode.planes.shape, np.float32)
        mask = spaces.Box(0, 1, (self._episode.size,), np.int8)
        return spaces.Dict({"observation": planes, "action_mask": mask})


class MultiplayerEnv(_BaseEnv, AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """At the end each winner gets 1 and each loser -1. A masked action raises."""

    def __init__(self, episode: Episode, render_mode: str | None) -> None:
        super().__init__(episode, render_mode)
        self.possible_agents = list(episode.game.players)
        self.observation_spaces = {who: self._observation_space() for who in self.possible_agents}
        self.action_spaces = {who: spaces.Discrete(episode.size) for who in self.possible_agents}
        self.reset()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._episode.reset(seed)
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.agent_selection = self.agents[0]
        self._report()

    def observe(self, agent: str) -> dict[str, Any]:
        return self._episode.observe(agent)

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._episode.step(action)
        self._report()
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _report(self) -> None:
        episode, agents = self._episode, self.agents
        status = episode.game.status()
        self.rewards = _rewards(status, agents)
        self.terminations = dict.fromkeys(agents, status.is_over)
        self.truncations = dict.fromkeys(agents, episode.truncated)
        self.infos = {who: episode.info() for who in agents}
        if not status.is_over:
            self.agent_selection = episode.game.turn


def _rewards(status: Status, players: list[str]) -> dict[str, float]:
    if not status.winners:
        return dict.fromkeys(players, 0.0)
    return {player: 1.0 if player in status.winners else -1.0 for player in players}


class SoloEnv(_BaseEnv, gymnasium.Env[Any, Any]):
    """The reward is the score gained, plus 1 for a win or -1 for a loss.

    Gymnasium's tools ignore masks, so a masked action only wastes a ply, and says so in `info`.
    """

    def __init__(self, episode: Episode, render_mode: str | None) -> None:
        super().__init__(episode, render_mode)
        self.observation_space = self._observation_space()
        self.action_space = spaces.Discrete(episode.size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        self._episode.reset(seed)
        return self._episode.observe(self.game.turn), self._episode.info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is allowed now. sb3-contrib's `MaskablePPO` asks by this name."""
        return self._episode.mask(self.game.turn).astype(np.bool_)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        episode, before = self._episode, self.game.status()
        masked = False
        try:
            episode.step(action)
        except IllegalMoveError:
            episode.waste_ply()
            masked = True
        status = self.game.status()
        ending = 0 if before.is_over else _SOLO_REWARDS.get(status.state, 0)
        if self.render_mode == "human":
            self.render()
        reward = float(sum(status.scores) - sum(before.scores) + ending)
        info = episode.info() | {"masked": masked}
        observation = episode.observe(self.game.players[0])
        return observation, reward, status.is_over, episode.truncated, info
