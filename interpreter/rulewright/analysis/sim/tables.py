"""Lays a report out as titled tables, for the terminal and the web page to draw."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from rulewright.analysis.sim.report import Document
from rulewright.analysis.statistics import SLIGHT, interval, percent, roughly
from rulewright.engine.program import CORE
from rulewright.names import counted, listed, spoken

MOST_NAMED = 6
_MOST_LENGTHS = 16


class Bar(NamedTuple):
    share: float
    bounds: tuple[float, float] | None = None
    tone: str = ""  # an effect's verdict


class Figures(NamedTuple):
    title: str
    headings: list[str]
    rows: list[list[str]]
    bars: list[Bar]  # one a row, or none at all
    names: int = 1  # how many columns hold names, before the figures
    note: str = ""
    form: Literal["plain", "long", "grid", "effects"] = "plain"
    reach: float = 0  # the effect at each end of the chart, whose middle is no effect


def summary(report: Document) -> str:
    parts = [counted(report["games"], "game") + " of each version" * ("changed" in report)]
    parts += [" against ".join(report["players"]), f"seed {report['seed']}"]
    parts += ["sides alternating" if report["alternate"] else "sides fixed"]
    idle = some([*map(spoken, report["idle_in_mods"])])
    return f"{', '.join(parts)}.{circumstances(report)}" + f" Never used: {idle}." * bool(idle)


def some(names: Sequence[str]) -> str:
    rest = [f"{len(names) - MOST_NAMED} more"] * (len(names) > MOST_NAMED)
    return listed([*names[:MOST_NAMED], *rest])


def circumstances(report: Document) -> str:
    """The sentences that say what else the figures depend on."""
    game, *mods = map(_pack, report["packs"])
    settings = listed([f"{key}={value}" for key, value in report["settings"].items()])
    text = f" Played {game}" + f" with {listed(mods)}" * bool(mods)
    text += f", and set {settings}." if settings else ", on its usual settings."
    secrets = listed([gap["secret"] for gap in report["gaps"]], "or")
    gaps = f" The bots could not look past {secrets}." * bool(secrets)
    return text + " Stopped early." * (not report["complete"]) + gaps


def _pack(pack: Document) -> str:
    return f"{pack['name']} {pack['version'] or ''}".strip()


def tables(report: Document) -> Iterator[Figures]:
    if "changed" not in report:
        yield _wins(report, "Wins")
        yield from _payoffs(report, "")
        if "matrix" in report:
            yield _matrix(report)
        yield from _cards({"": report})
        yield from _details(report, "")
        return
    yield _difference(report)
    yield _wins(report, "Wins before the change")
    yield _wins(report["changed"], "Wins after the change")
    yield from _payoffs(report, " before the change")
    yield from _payoffs(report["changed"], " after the change")
    yield from _cards({" before the change": report, " after the change": report["changed"]})
    yield from _details(report["changed"], " after the change")


def _details(results: Document, suffix: str) -> Iterator[Figures]:
    if results["games"] == results["errors"]:
        return
    if results["roles"]:
        yield rates(f"Wins by role{suffix}", results["roles"])
    yield rates(f"Wins by seat{suffix}", results["seats"])
    yield _lengths(results["length"], suffix)
    yield from _rules(results, suffix)


def rates(title: str, entries: list[Document], note: str = "") -> Figures:
    rows = []
    for number, entry in enumerate(entries, 1):
        name, player = entry.get("name", f"Seat {number}"), entry.get("player")
        figures = f"{entry['wins']:,}", percent(entry["rate"]), interval(entry["interval"])
        rows.append([f"{name} ({player})" if player else name, *figures])
    bars = [Bar(entry["rate"], tuple(entry["interval"])) for entry in entries]
    return Figures(title, ["", "wins", "rate", "95% interval"], rows, bars, note=note)


def _wins(results: Document, title: str) -> Figures:
    note = f"Draws: {results['draws']:,}."
    if results["errors"]:
        note += f" Failed games, which the rates leave out: {results['errors']:,}."
    return rates(title, results["teams"], note)


def _payoffs(results: Document, suffix: str) -> Iterator[Figures]:
    rows = []
    for team in results.get("payoffs", ()):
        bounds = " to ".join(f"{bound:+.2f}" for bound in team["interval"] or ())
        rows.append([f"{team['name']} ({team['player']})", f"{team['mean']:+.2f}", bounds or "-"])
    if rows:
        note = f"By seat: {listed([f'{mean:+.2f}' for mean in results['seat_payoffs']])}."
        yield Figures(f"Payoffs{suffix}", ["", "mean", "95% interval"], rows, [], note=note)


def _difference(report: Document) -> Figures:
    rows, judged = [], [team.get("adjusted", team) for team in report["difference"]]
    for team, best in zip(report["difference"], judged, strict=True):
        lean = "stronger" if best["change"] > 0 else "weaker"
        figures = f"{best['change']:+.1%}", interval(best["interval"], "+")
        counts = f"{team['gained']:,}", f"{team['lost']:,}"
        rows.append([team["name"], *figures, *counts, lean if best["clear"] else "no clear change"])
    teams = zip(report["teams"], report["changed"]["teams"], strict=True)
    swaps = [_trade(old, new) for old, new in teams if old["picks"] != new["picks"]]
    note = "Each seed was played with and without the change."
    note += "".join([*swaps, *_revisions(report)])
    if "baseline" in report:
        note += f" The figures allow for luck, and for a baseline of {report['baseline']:,} games."
    if more := max(best["more_games"] for best in judged):
        note += f" A verdict needs about {roughly(more)} more games, if the change is as it looks."
    elif not any(best["clear"] for best in judged):
        note += f" These games are enough to measure it to {SLIGHT * 100:.0f} points."
    headings = ["", "change in win rate", "95% interval", "wins gained", "wins lost", "verdict"]
    return Figures("What the change does", headings, rows, [], note=note)


def _revisions(report: Document) -> Iterator[str]:
    before = {pack["name"]: _pack(pack) for pack in report["packs"]}
    for pack in report["changed"]["packs"]:
        old, new = before.pop(pack["name"], None), _pack(pack)
        if old is None:
            yield f" The change adds {new}."
        elif pack["differs"]:
            yield f" The change plays {'another copy' if old == new else new} in place of {old}."
    yield from (f" The change leaves out {gone}." for gone in before.values())


def _trade(old: Document, new: Document) -> str:
    before, after = (Counter(team["picks"].split(",")) for team in (old, new))
    come, gone = (listed([*cards.elements()]) for cards in (after - before, before - after))
    return f" {old['name']} fields {come} in place of {gone}." if come and gone else ""


def _matrix(report: Document) -> Figures:
    names = [team["name"] for team in report["teams"]]
    shares = {}
    for pairing in report["matrix"]:
        for side, teams in enumerate((pairing["teams"], pairing["teams"][::-1])):
            if pairing["games"]:
                shares[tuple(teams)] = f"{pairing['wins'][side] / pairing['games']:.0%}"
    rows = [
        [f"{number:2} {name}", *(shares.get((name, rival), "-") for rival in names)]
        for number, name in enumerate(names, 1)
    ]
    headings = ["", *(str(number) for number in range(1, len(names) + 1))]
    note = "How often each row beat each column."
    return Figures("Pairings", headings, rows, [], note=note, form="grid")


def _lengths(length: Document, suffix: str) -> Figures:
    counts = {int(rounds): games for rounds, games in length["rounds"].items()}
    width = (max(counts) - min(counts)) // _MOST_LENGTHS + 1
    bins = {
        str(low) if width == 1 else f"{low} to {low + width - 1}": sum(
            games for rounds, games in counts.items() if low <= rounds < low + width
        )
        for low in range(min(counts), max(counts) + 1, width)
    }
    rows = [[rounds, f"{games:,}"] for rounds, games in bins.items()]
    bars = [Bar(games / max(bins.values())) for games in bins.values()]
    note = (
        f"On average {length['mean_rounds']:.1f} rounds and {length['mean_answers']:,.0f} answers."
    )
    return Figures(f"Game length{suffix}", ["rounds", "games"], rows, bars, note=note)


def _cards(versions: dict[str, Document]) -> Iterator[Figures]:
    """A table for each version, under its title's suffix, with all the bars on one scale."""
    dealt = [card["damage_dealt"] for results in versions.values() for card in results["cards"]]
    most = max(dealt, default=0)
    headings = ["team", "card", "fielded", "survived", "damage taken", "damage dealt"]
    for suffix, results in versions.items():
        cards = sorted(results["cards"], key=lambda card: (card["team"], -card["damage_dealt"]))
        rows = [
            [
                *(card["team"], card["name"], f"{card['fielded']:,}", percent(card["survival"])),
                *(f"{card[key]:.2f}" for key in ("damage_taken", "damage_dealt")),
            ]
            for card in cards
        ]
        if cards and most:
            bars = [Bar(max(card["damage_dealt"] / most, 0)) for card in cards]
            note = "Damage is for one copy in one game."
            yield Figures(f"Cards{suffix}", headings, rows, bars, 2, note)
        elif cards:
            yield Figures(f"Cards{suffix}", headings[:4], [row[:4] for row in rows], [], 2)


def _rules(results: Document, suffix: str) -> Iterator[Figures]:
    headings = ["", "section", "games in play", "times a game", "games it fired in"]
    for title, is_core in ("Abilities and other traits", False), ("Actions and named rules", True):
        rules = [rule for rule in results["rules"] if (rule["category"] in CORE) == is_core]
        rows, bars = [], []
        for rule in sorted(rules, key=lambda rule: -rule["games"] / rule["in_play"]):
            if rule["times"]:
                games, share = rule["in_play"], rule["games"] / rule["in_play"]
                figures = f"{games:,}", f"{rule['times'] / games:,.1f}", percent(share)
                rows.append([spoken(rule["name"]), spoken(rule["category"]), *figures])
                bars.append(Bar(share))
        idle = [spoken(rule["name"]) for rule in rules if not rule["times"]]
        note = f"In play, but never fired: {listed(idle)}." if idle else "All of them fired."
        if rules:
            form: Literal["plain", "long"] = "long" if is_core else "plain"
            yield Figures(title + suffix, headings, rows, bars, 2, note, form)
