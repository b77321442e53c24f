"""Keeps the games without a change in the cache, so that each comparison plays only its own.

A stored game is the very game that would be played, so a cache that is lost costs only time.
"""

import os
import pickle
import sys
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from itertools import count

from rulewright.analysis.sim.cluster import code_digest
from rulewright.analysis.sim.job import Job
from rulewright.analysis.sim.playing import Outcome, count_games, thawed
from rulewright.analysis.sim.tally import Tally
from rulewright.paths import cache_dir, write_whole

_KEPT = 20
_DIGEST_SIZE = 32


class Baseline:
    def __init__(self, job: Job) -> None:
        played = job.matches[0], job.players, job.seed, job.alternate
        key = repr((played, code_digest(), sys.version)).encode(errors="replace")
        self._file = cache_dir() / "baselines" / sha256(key).hexdigest()[:32]
        self._games = self._recalled()
        self.job = replace(job, stored=len(self._games))

    @property
    def unplayed(self) -> list[int]:
        """The game numbers that still have something to play."""
        return [number for number in range(1, self.job.baseline + 1) if self.job.unplayed(number)]

    def completed(self, fresh: Tally) -> Tally:
        """Stores the fresh games, and counts them together with those that were stored."""
        job, tally = self.job, Tally()
        frozen = {(number, 0): game for number, game in enumerate(self._games, 1)} | fresh.records
        self._keep(frozen)
        for number in range(1, job.baseline + 1):
            keys = [(number, each.match) for each in job.fixtures(number)]
            keys = keys if number <= job.games else keys[:1]
            if not all(key in frozen for key in keys):
                continue
            games = [(match, thawed(frozen[number, match])) for _, match in keys]
            count_games(job, number, games, tally)
            if not any(game.fault for _, game in games):
                tally.records[number] = [Outcome(game.winners, game.luck) for _, game in games]
        return tally

    def _recalled(self) -> list[bytes]:
        with suppress(OSError):
            content = self._file.read_bytes()
            if sha256(body := content[_DIGEST_SIZE:]).digest() == content[:_DIGEST_SIZE]:
                with suppress(OSError):
                    self._file.touch()  # the one unused for longest is dropped first
                return list(pickle.loads(body))
        return []

    def _keep(self, frozen: dict[tuple[int, int], bytes]) -> None:
        missing = next(number for number in count(1) if (number, 0) not in frozen)
        if missing == len(self._games) + 1:
            return
        body = pickle.dumps([frozen[number, 0] for number in range(1, missing)])
        with suppress(OSError):
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            write_whole(self._file, sha256(body).digest() + body)
            for old in sorted(self._file.parent.iterdir(), key=os.path.getmtime)[:-_KEPT]:
                old.unlink()
