"""Turns a tally into the figures that every format shows. This document is `sim --json`."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from typing import Any

from rulewright.analysis.sim.job import Job, Matchup, unpacked
from rulewright.analysis.sim.tally import Tally
from rulewright.analysis.statistics import SLIGHT, games_for, paired, wilson
from rulewright.game.rules import program_of, sources_of, versions_of
from rulewright.game.setup import Setup

Document = dict[str, Any]


def report(job: Job, tally: Tally) -> Document:
    document = {
        **conditions(job.matches[0].packs, job.matches[0].setup),
        "seed": job.seed,
        "players": list(job.players),
        "alternate": job.alternate,
        "complete": tally.numbers == job.games,
        **_results(job, tally, None if job.design == "matrix" else 0),
        "failures": failures(tally, [match.title for match in job.matches]),
    }
    if job.baseline:
        document["baseline"] = len(tally.records)
    if job.design == "pair":
        changed = _results(job, tally, 1) | {"packs": _changed_packs(*job.matches)}
        document |= {"changed": changed, "difference": _difference(job, tally)}
    if job.design == "matrix":
        document["matrix"] = _pairings(job, tally)
    never_fired = document.get("changed", document)["never_fired"]
    return document | {"idle_in_mods": _of_mods(job.matches[-1], never_fired)}


def _of_mods(match: Matchup, entries: list[Document]) -> list[str]:
    """The author's own rules, which are most likely what the games were played to try."""
    rules = unpacked(match.packs)
    _, *mods = versions_of(rules)
    own = {(each.category, each.name) for each in program_of(rules).features if each.pack in mods}
    return [entry["name"] for entry in entries if (entry["category"], entry["name"]) in own]


def conditions(sources: bytes, setup: Setup) -> Document:
    rules = unpacked(sources)
    packs = [{"name": name, "version": version} for name, version in versions_of(rules).items()]
    return {"title": rules.title, "packs": packs, "settings": dict(setup.settings)}


def _changed_packs(before: Matchup, after: Matchup) -> list[Document]:
    old, new = (
        {pack["name"]: pack["files"] for pack in sources_of(unpacked(match.packs))["packs"]}
        for match in (before, after)
    )
    packs = conditions(after.packs, after.setup)["packs"]
    return [pack | {"differs": old.get(pack["name"]) != new[pack["name"]]} for pack in packs]


def failures(tally: Tally, titles: Sequence[str]) -> list[Document]:
    return [
        {
            "game": failure.number,
            "match": titles[failure.match],
            "foreseen": failure.is_foreseen,
            "message": str(failure.diagnostic),
        }
        for failure in tally.failures
    ]


def rate(count: int, total: int) -> Document:
    return {"rate": count / total if total else 0.0, "interval": list(wilson(count, total))}


def _results(job: Job, tally: Tally, match: int | None) -> Document:
    def total(measure: str) -> int:
        return sum(tally.of(measure, match).values())

    seats = range(len(job.players))
    finished = total("games") - total("errors")
    wins, seat_wins = tally.of("wins", match), tally.of("seat wins", match)
    lengths = {rounds: count for (rounds,), count in tally.of("rounds", match).items()}
    return {
        "games": total("games"),
        "wins": [wins[contender,] for contender in seats],
        "draws": total("draws"),
        "errors": total("errors"),
        "teams": _standings(job, tally) if match is None else _teams(job, tally, match, finished),
        "seats": [{"wins": seat_wins[n,], **rate(seat_wins[n,], finished)} for n in seats],
        "roles": _roles(tally, match),
        "length": {
            "mean_rounds": sum(rounds * n for rounds, n in lengths.items()) / (finished or 1),
            "mean_answers": total("answers") / (finished or 1),
            "rounds": {str(rounds): count for rounds, count in lengths.items()},
        },
        "cards": _cards(tally, match),
        "gaps": [{"secret": gap, "games": n} for (gap,), n in tally.of("gaps", match).items()],
        **_payoffs(job, tally, match, finished),
        **_rules(tally, match),
    }


def _roles(tally: Tally, match: int | None) -> list[Document]:
    wins = tally.of("role wins", match)
    return [
        {"name": name, "wins": wins[name,], **rate(wins[name,], played)}
        for (name,), played in tally.of("role", match).items()
    ]


def _payoffs(job: Job, tally: Tally, match: int | None, finished: int) -> Document:
    """Only for a game that declares them."""
    totals, squares = tally.of("payoff", match), tally.of("payoff squared", match)
    if match is None or not totals:
        return {}
    teams = [
        {"name": name, "player": bot, **_mean(totals[n,], squares[n,], finished)}
        for n, (name, bot) in enumerate(zip(job.matches[match].names, job.players, strict=True))
    ]
    seats = [total / finished for total in tally.of("seat payoff", match).values()]
    return {"payoffs": teams, "seat_payoffs": seats}


def _mean(total: int, squares: int, count: int) -> Document:
    mean = total / count
    margin = 1.96 * sqrt((count * squares - total**2) / (count - 1)) / count if count > 1 else None
    return {"mean": mean, "interval": None if margin is None else [mean - margin, mean + margin]}


def _teams(job: Job, tally: Tally, match: int, finished: int) -> list[Document]:
    wins, played = tally.of("wins", match), job.matches[match]
    return [
        {"name": name, "picks": picks, "player": bot, "wins": wins[n,], **rate(wins[n,], finished)}
        for n, (name, picks, bot) in enumerate(
            zip(played.names, played.setup.teams, job.players, strict=True)
        )
    ]


def _pairings(job: Job, tally: Tally) -> list[Document]:
    counts = tally.counts
    return [
        {
            "teams": list(match.names),
            "games": counts[n, "games"] - counts[n, "errors"],
            "wins": [counts[n, "wins", 0], counts[n, "wins", 1]],
            "draws": counts[n, "draws"],
        }
        for n, match in enumerate(job.matches)
    ]


def _standings(job: Job, tally: Tally) -> list[Document]:
    wins, games = Counter[str](), Counter[str]()
    for pairing in _pairings(job, tally):
        for name, won in zip(pairing["teams"], pairing["wins"], strict=True):
            wins[name] += won
            games[name] += pairing["games"]
    teams = [
        {"name": name, "games": n, "wins": wins[name], **rate(wins[name], n)}
        for name, n in games.items()
    ]
    return sorted(teams, key=lambda team: -team["rate"])


def _cards(tally: Tally, match: int | None) -> list[Document]:
    survived, dealt, taken = (
        tally.of(measure, match) for measure in ("survived", "damage_dealt", "damage_taken")
    )
    return [
        {
            "team": about[0],
            "name": about[1],
            "fielded": fielded,
            "survival": survived[about] / fielded,
            "damage_dealt": dealt[about] / fielded,
            "damage_taken": taken[about] / fielded,
        }
        for about, fielded in tally.of("fielded", match).items()
    ]


def _rules(tally: Tally, match: int | None) -> Document:
    used, fired = tally.of("used", match), tally.of("fired", match)
    rules, idle = [], []
    for key, games in tally.of("present", match).items():
        about = dict(zip(("category", "name"), key, strict=True))
        rules.append({**about, "in_play": games, "games": used[key], "times": fired[key]})
        idle += [] if fired[key] else [about]
    return {"rules": rules, "never_fired": idle}


def _difference(job: Job, tally: Tally) -> list[Document]:
    pairs, rows = tally.counts[0, "pairs"], []
    for contender, name in enumerate(job.matches[0].names):
        gained, lost = (tally.counts[0, measure, contender] for measure in ("gained", "lost"))
        bounds = paired(gained, lost, pairs)
        needed = partial(games_for, games=pairs + 2, bounds=bounds)
        row = {"name": name, "pairs": pairs, "gained": gained, "lost": lost}
        row |= _judged((gained - lost) / (pairs or 1), bounds, pairs, needed)
        rows.append(
            row | ({"adjusted": _adjusted(job, tally, contender, row)} if job.baseline else {})
        )
    return rows


def _adjusted(job: Job, tally: Tally, contender: int, plain: Document) -> Document:
    from rulewright.analysis.sim.adjusting import adjusted

    if (found := adjusted(job, tally, contender)) is None:
        return {key: plain[key] for key in ("change", "interval", "clear", "more_games")}
    return _judged(found.change, found.interval, found.pairs, found.pairs_for)


def _judged(
    change: float, bounds: tuple[float, float], pairs: int, needed: Callable[[float], int]
) -> Document:
    """More games would show a change of this size, or else that any is slight."""
    is_clear = bounds[0] > 0 or bounds[1] < 0
    more = 0 if is_clear else max(needed(max(abs(change), SLIGHT)) - pairs, 0)
    if not is_clear and bounds[1] - bounds[0] > 2 * SLIGHT:
        more = max(more, 1)
    return {"change": change, "interval": list(bounds), "clear": is_clear, "more_games": more}
