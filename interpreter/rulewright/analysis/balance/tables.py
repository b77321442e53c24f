"""Lays a balance report out, for the terminal and the web page to draw."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from rulewright.analysis.balance.effects import FAIR, Effect
from rulewright.analysis.sim.report import Document
from rulewright.analysis.sim.tables import MOST_NAMED, Bar, Figures, circumstances, rates, some
from rulewright.analysis.statistics import roughly
from rulewright.names import counted, listed, spoken

_TICK = 0.2  # the chart reaches to a multiple of this


def summary(report: Document) -> str:
    rivals = report["against"] or ["the same cards"]
    against = listed(rivals) if len(rivals) <= MOST_NAMED else counted(len(rivals), "team")
    parts = [counted(report["games"], "game"), " against ".join(report["players"])]
    text = f"{', '.join(parts)}, seed {report['seed']}. Opponents came from {against}."
    failed = f" Failed games, which are left out: {report['errors']:,}." * bool(report["errors"])
    return text + circumstances(report) + failed


def headline(report: Document) -> str:
    """The answer, in a few sentences."""
    if "changes" in report:
        return _advice(report["cards"][0], report["changes"])
    cards, teams = report["cards"], report["teams"]
    sentences = [*_outliers(cards)] or ["No card has been shown to be too strong or too weak."]
    if all(card["verdict"] == "fair" for card in cards):
        sentences = ["Every card is fair."]
    if names := [card["name"] for card in cards if card["verdict"] == "unmeasured"]:
        sentences.append(f"Unmeasured: {some(names)}.")
    for team in teams if len(teams) == 1 else ():
        low, high = team["interval"]
        sentences.append(f"{team['name']} wins {low:.0%} to {high:.0%} of its games.")
    return " ".join(sentences)


def _outliers(cards: Sequence[Document]) -> Iterator[str]:
    for verdict, ordered in ("strong", cards), ("weak", cards[::-1]):
        found = [card for card in ordered if card["verdict"] == verdict]
        if named := [f"{card['name']} ({_points(card['effect'])})" for card in found]:
            yield f"Too {verdict}: {some(named)}."


def _advice(card: Document, changes: Sequence[Document]) -> str:
    name, verdict, points = card["name"], card["verdict"], _points(card["effect"])
    if verdict == "fair":
        return f"{name} is fair ({points}): leave it as it is."
    states = {"unknown": "has no verdict yet", "unmeasured": "is unmeasured"}
    state = states.get(verdict, f"is too {verdict}")
    if not changes:
        return f"{name} {state} ({points}), and there were too few games to try a change."
    best = changes[0]
    if abs(best["after"]["effect"]) >= abs(card["effect"]):
        return f"{name} {state} ({points}), and no change that was tried brings it nearer to fair."
    low, high = best["interval"]
    verb = (
        "Change" if (low > 0 or high < 0) and verdict in ("strong", "weak") else "The best guess:"
    )
    after = _points(best["after"]["effect"])
    return f"{name} {state} ({points}). {verb} {_change(best)}, which leaves it at {after}."


def running_answer(effects: Mapping[str, Effect]) -> str:
    known = [(effect, card) for card, effect in effects.items() if effect.is_known]
    ends = dict.fromkeys([max(known), min(known)] if known else [])
    return ", ".join(f"{card} {_points(own.size)} ±{own.spread * 100:.0f}" for own, card in ends)


def tables(report: Document) -> Iterator[Figures]:
    cards, changes = report["cards"], report.get("changes", [])
    shown = [*cards, *(change["after"] for change in changes)]
    ends = [abs(end) for each in shown if _is_known(each) for end in each["interval"]]
    reach = _TICK * ceil(max(ends, default=1) / _TICK)
    yield _cards(cards, reach, is_tuned="changes" in report)
    if changes:
        yield _changes(changes, reach)
    if report["teams"]:
        note = "With line-ups drawn at random. Every card can be fair in a faction that is not."
        yield rates("Factions", report["teams"], note)


def _cards(cards: Sequence[Document], reach: float, *, is_tuned: bool) -> Figures:
    rows = [
        [card["name"], card["verdict"], f"{card['fielded']:,}", *_cells(card)] for card in cards
    ]
    note = (
        "A card's effect is how many more games in 100 its team wins with it than with other cards "
        "in its place. The dot is the best guess, and the line is how far off it may be: "
        "in 19 reports of 20, every line holds the truth. "
        f"A fair card is surely within {FAIR * 100:.0f} points."
    )
    headings = ["card", "verdict", "games", "effect", "interval"]
    bars, notes = [_bar(card, reach) for card in cards], [note, *_notes(cards)]
    if not is_tuned and any(card["verdict"] in ("strong", "weak") for card in cards):
        notes.append(
            "To learn which number to change, run this again with --tune and a card's name."
        )
    return Figures("Cards", headings, rows, bars, 2, "\n".join(notes), "effects", reach)


def _notes(cards: Sequence[Document]) -> Iterator[str]:
    for reason in "every line-up has it", "no line-up had it":
        if names := [card["name"] for card in cards if card.get("reason") == reason]:
            yield f"Unmeasured, since {reason}: {some(names)}."
    for card in cards:
        if card.get("reason") == "unused":
            idle = listed([*map(spoken, card["unused"])], "or")
            yield f"{card['name']} is unmeasured: the bot made next to no use of {idle}."
    if names := [card["name"] for card in cards if _is_overshadowed(card)]:
        yield f"Judged without the skew that the strong or weak cards give them: {some(names)}."
    if needs := sorted(card["more_games"] for card in cards if card["more_games"]):
        least, most = roughly(needs[0]), roughly(needs[-1])
        if least == most:
            need = f"a verdict needs about {most} more games"
        else:
            need = f"the next verdict needs about {least} more games, and the last {most}"
        yield f"If the effects are as they look, {need}."


def _changes(changes: Sequence[Document], reach: float) -> Figures:
    rows = [
        [_change(change), f"{change['games']:,}", *_cells(change), *_cells(change["after"])]
        for change in changes
    ]
    headings = ["change", "games", "its effect", "interval", "card after it", "interval"]
    bars = [_bar(change["after"], reach) for change in changes]
    note = "Each was played by itself. The chart shows the card after the change, and 0 is fair."
    return Figures("Changes", headings, rows, bars, 1, note, "effects", reach)


def _change(change: Document) -> str:
    field = f"number {change['item']} in " * bool(change["item"]) + spoken(change["field"])
    field += f" of {change['part']}" * bool(change["part"])
    old, new = (f"{change[key]}{change['unit'] or ''}" for key in ("old", "new"))
    return f"{field} from {old} to {new}"


def _is_overshadowed(card: Document) -> bool:
    plain = Effect(card["effect"], tuple(card["interval"])).verdict
    return card["verdict"] not in (plain, "unmeasured")


def _is_known(entry: Document) -> bool:
    return Effect(entry["effect"], tuple(entry["interval"])).is_known


def _cells(entry: Document) -> list[str]:
    if not _is_known(entry):
        return ["-", "-"]
    return [_points(entry["effect"]), " to ".join(map(_points, entry["interval"]))]


def _bar(entry: Document, reach: float) -> Bar:
    at, low, high = ((1 + each / reach) / 2 for each in (entry["effect"], *entry["interval"]))
    return Bar(at, (low, high) if _is_known(entry) else None, entry["verdict"])


def _points(change: float) -> str:
    return f"{points:+}" if (points := round(change * 100)) else "0"
