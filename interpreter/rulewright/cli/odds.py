"""`rulewright odds`: the chances of a situation's outcomes, as bars, a table or JSON."""

from fractions import Fraction

import click

from rulewright.analysis.odds import May, Odds, Outcome, odds, variations
from rulewright.analysis.odds.document import document_of
from rulewright.analysis.statistics import interval, percent
from rulewright.cli import charts, console, options
from rulewright.engine.errors import Refused
from rulewright.names import fold, listed, spoken

_LONGEST_FRACTION = 24


@click.command()
@options.pack
@click.argument("situation")
@click.argument("pairs", metavar="[KEY=VALUE]...", nargs=-1)
@options.mods
@options.settings
@click.option(
    "--may",
    type=click.Choice(["never", "always"]),
    default="always",
    help="Whether the players use optional rules. Default: always.",
)
@click.option("--vary", metavar="KEY", help="A row for each value: KEY, KEY=A,B or KEY=1..6.")
@click.option("--story", is_flag=True, help="Also show one way that it could go.")
@options.as_json
def command(
    pack: str,
    situation: str,
    pairs: tuple[str, ...],
    mods: tuple[str, ...],
    settings: dict[str, str],
    may: May,
    vary: str | None,
    story: bool,
    as_json: bool,
) -> None:
    """Work out the chances of each outcome of a situation, from the rules themselves.

    \b
    rulewright odds mercs-2 attack attacker="CCC Heavy" cover=weak --vary range
    """
    keys = options.read_pairs(pairs)
    rules = options.load_aloud(pack, *mods)
    if vary is None:
        found = odds(rules, situation, keys, may=may, settings=settings)
        if as_json:
            console.print_json({"situation": found.situation.name, "may": may} | document_of(found))
        else:
            _print_one(found, keys, may, story)
        return
    key, values = variations(rules, situation, vary)
    keys = {name: value for name, value in keys.items() if fold(name) != fold(key)}
    rows: dict[str, Odds | Refused] = {}
    for value in values:
        try:
            rows[value] = odds(rules, situation, keys | {key: value}, may=may, settings=settings)
        except Refused as refusal:
            rows[value] = refusal
    weighed = [row for row in rows.values() if isinstance(row, Odds)]
    if not weighed:
        raise Refused(str(rows[values[0]]))
    if as_json:
        each = {
            value: document_of(row) if isinstance(row, Odds) else {"refused": str(row)}
            for value, row in rows.items()
        }
        exact = all(row.weights.exact for row in weighed)
        name = weighed[0].situation.name
        console.print_json(
            {"situation": name, "may": may, "exact": exact, "vary": key, "rows": each}
        )
    else:
        _print_heading(weighed[0], keys)
        _print_rows(key, rows, weighed)
        console.say(_policy(may))


def _print_heading(found: Odds, keys: dict[str, str]) -> None:
    asked = ", ".join(f"{key} = {value}" for key, value in keys.items())
    console.say((found.situation.name, "bold"), f": {asked}" if asked else "")


def _print_one(found: Odds, keys: dict[str, str], may: May, story: bool) -> None:
    _print_heading(found, keys)
    given = set(map(fold, keys))
    left_out = [key for key in found.situation.keys if fold(key.name) not in given]
    if usual := [f"{key.name} = {key.default}" for key in left_out]:
        console.say((f"By default: {', '.join(usual)}.", "dim"))
    width = max((len(value) for each in found.outcomes for value in each.chances), default=0)
    for outcome in found.outcomes:
        mean = "" if outcome.mean is None else f" (mean {float(outcome.mean):.2f})"
        console.say("\n", (spoken(outcome.name), "bold"), mean)
        for value, chance in outcome.chances.items():
            figures = f" {percent(chance):>7}  {_detail(found, chance)}".rstrip()
            console.say(f"  {value:>{width}} ", (charts.bar(float(chance)), "cyan"), figures)
    console.say()
    modifiers, lines = found.story
    if modifiers:
        console.say("Modifiers: ", ", ".join(f"{amount:+} {why}" for amount, why in modifiers), ".")
    if found.traits:
        console.say("Traits that took part: ", listed(found.traits), ".")
    console.say(_policy(may))
    console.say(_method(found))
    if story:
        console.say("\n", ("One way it could go", "bold"))
        for line in lines:
            console.say(f"  {line}")


def _detail(found: Odds, chance: Fraction) -> str:
    if found.weights.samples:
        return interval(found.weights.bounds(chance))
    return str(chance) if found.weights.exact and len(str(chance)) <= _LONGEST_FRACTION else ""


def _method(found: Odds) -> str:
    weights = found.weights
    if weights.samples:
        return (
            "Not exact: the dice can fall in too many ways. These are the results of "
            f"{weights.samples:,} plays, with 95% intervals."
        )
    if weights.remainder:
        return (
            "Not exact: the rolling can go on and on. Each chance may be too low, by at most "
            f"{float(weights.remainder):.1e} in all."
        )
    return "These chances are exact."


def _policy(may: May) -> str:
    return f"Optional rules are {may} used (--may {may}). Any other choice takes its first option."


def _print_rows(key: str, rows: dict[str, Odds | Refused], weighed: list[Odds]) -> None:
    names = ["mean " * (each.shape == "number") + spoken(each.name) for each in weighed[0].outcomes]
    sizes = [_size(row.outcomes[0]) for row in weighed]
    table = []
    for value, row in rows.items():
        if isinstance(row, Refused):
            table.append([value, f"- {row}"])
            continue
        bar = charts.bar(_size(row.outcomes[0]) / (max(sizes) or 1), 20)
        note = "" if row.weights.exact else "sampled" if row.weights.samples else "nearly exact"
        table.append([value, *map(_summary, row.outcomes), bar, note])
    console.say()
    charts.print_table([key, *names, "", ""], table)
    console.say()


def _size(outcome: Outcome) -> float:
    return max(float(outcome.mean or outcome.chances.get("true", 0)), 0)


def _summary(outcome: Outcome) -> str:
    if outcome.mean is not None:
        return f"{float(outcome.mean):.2f}"
    if outcome.shape == "truth":
        return percent(outcome.chances.get("true", 0))
    return ", ".join(f"{value} {percent(chance)}" for value, chance in outcome.chances.items())
