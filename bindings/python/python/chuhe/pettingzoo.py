"""A game as a PettingZoo environment. It needs `pettingzoo`."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from . import learning
from ._native import Game

__all__ = ["Environment"]

_AGENTS = {"red": "player_0", "black": "player_1"}
_MODES = ["ansi", "human"]

Observation = dict[str, NDArray[Any]]


class Environment(AECEnv[str, Observation, int | None]):  # type: ignore[misc]
    """Plays on from `start`, by default a new game of xiangqi. Red is "player_0".

    An observation holds `learning.planes` and `learning.mask`, which is empty for the agent that
    waits. The winner's reward is 1 and the loser's -1. An illegal action raises `IllegalMoveError`.
    `game` is the game as it stands.
    """

    metadata = {"name": "chuhe_v0", "render_modes": _MODES, "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, start: Game | None = None, *, render_mode: str | None = None) -> None:
        super().__init__()
        self._start = Game() if start is None else start.copy()
        if self._start.is_over():
            raise ValueError("the game is already over")
        if render_mode not in (None, *_MODES):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.render_mode = render_mode
        self.possible_agents = list(_AGENTS.values())
        shape, count = learning.planes(self._start).shape, len(learning.mask(self._start))
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, shape, np.uint8),
                action_mask=spaces.Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self.game = self._start.copy()
        self.agents = self.possible_agents[:]
        self.agent_selection = _AGENTS[self.game.turn]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> Observation:
        mask = learning.mask(self.game) & (agent == _AGENTS[self.game.turn])
        return {"observation": learning.planes(self.game), "action_mask": mask.view(np.int8)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("the game goes on, so an action is needed")
        self.game.play(learning.move_of(self.game, action))
        self.agent_selection = _AGENTS[self.game.turn]
        if outcome := self.game.outcome():
            for side, agent in _AGENTS.items():
                if outcome.winner:
                    self.rewards[agent] = 1 if side == outcome.winner else -1
                self.terminations[agent] = True
                self.infos[agent] = {"outcome": outcome}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        if self.render_mode == "human":
            print(self.game)
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass
