"""Drives a `Game` through PettingZoo's agent-environment cycle."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from rulewright.analysis.bots import MOST_ANSWERS
from rulewright.engine.errors import Refused
from rulewright.game import Game, Option, Rules
from rulewright.game.game import log_of, seats_of, story_of
from rulewright.pettingzoo.actions import Actions
from rulewright.pettingzoo.features import BOUND, features_of


class Environment(AECEnv):  # type: ignore[misc]
    def __init__(
        self,
        rules: Rules,
        *,
        teams: Sequence[str | Sequence[str]] = (),
        seats: int | None = None,
        settings: Mapping[str, object] | None = None,
        features: int = 1024,
        spare: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self.metadata = {"name": rules.name, "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode, self._features, self._seeds = render_mode, features, Random()
        self._new_game = partial(Game, rules, teams=teams, seats=seats, settings=settings)
        self._actions = Actions(self._new_game, spare)
        self.action_names = self._actions.names
        self.game = self._new_game(0)
        self.possible_agents = [f"player_{seat}" for seat in range(seats_of(self.game))]
        size = self._actions.size
        self.action_spaces = {agent: spaces.Discrete(size) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(-BOUND, BOUND, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (size,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._seeds.seed(int(seed))
        self.game = self._new_game(self._seeds.getrandbits(32) if seed is None else int(seed))
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._arrive()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self.options:
            raise Refused(f"action {action} is not in the mask of {agent}")
        self.game.answer(self.options[int(action)])
        self._arrive()

    def _arrive(self) -> None:
        question, payoffs = self.game.question, self.game.payoffs
        is_endless = question is not None and len(log_of(self.game)) >= MOST_ANSWERS
        self.options: dict[int, Option] = self._actions.offered(question) if question else {}
        self.rewards = dict(zip(self.agents, payoffs or [0] * len(self.agents), strict=True))
        self.terminations = dict.fromkeys(self.agents, question is None)
        self.truncations = dict.fromkeys(self.agents, is_endless)
        self._accumulate_rewards()
        if question is not None:
            self.agent_selection = self.possible_agents[question.player]

    def observe(self, agent: str) -> dict[str, Any]:
        mask = np.zeros(self._actions.size, np.int8)
        if agent == self.agent_selection:
            mask[[*self.options]] = 1
        view = self.game.view(self.possible_agents.index(agent))
        return {"observation": features_of(view, self._features), "action_mask": mask}

    def render(self) -> str | None:
        """The story as a spectator hears it."""
        return "\n".join(story_of(self.game, None)) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """It holds nothing to release."""
