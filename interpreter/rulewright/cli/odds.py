"""`rulewright odds`: the chances of a situation's outcomes, as bars, a table or JSON."""

from collections.abc import Iterator
from contextlib import contextmanager
from fractions import Fraction
from functools import partial
from itertools import accumulate

import click

from rulewright.analysis.odds import May, Odds, Outcome, odds, variations
from rulewright.analysis.odds.document import document_of
from rulewright.analysis.statistics import interval, percent
from rulewright.cli import charts, console, options, progress
from rulewright.engine.errors import Refused
from rulewright.game.rules import Rules
from rulewright.names import fold, listed, spoken

_LONGEST_FRACTION = 24
_MANY_VALUES, _RARE = 16, Fraction(1, 1000)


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
@click.option(
    "--vary",
    "varying",
    multiple=True,
    metavar="KEY",
    help="A row for each value of a key or a card's field: KEY, KEY=A,B, KEY=1..6 or KEY=FACTION.",
)
@click.option("--story", is_flag=True, help="Also show one way that it could go.")
@options.as_json
def command(
    pack: str,
    situation: str,
    pairs: tuple[str, ...],
    mods: tuple[str, ...],
    settings: dict[str, str],
    may: May,
    varying: tuple[str, ...],
    story: bool,
    as_json: bool,
) -> None:
    """Work out the chances of each outcome of a situation, from the rules themselves.

    \b
    rulewright odds mercs-2 attack attacker="CCC Heavy" cover=weak --vary range
    """
    if len(varying) > 1:
        raise Refused("`--vary` takes one key at a time: give the others a value, as KEY=VALUE")
    keys = options.read_pairs(pairs)
    rules = options.load_aloud(pack, *mods)
    weigh = partial(odds, name=situation, may=may, settings=settings)
    if not varying:
        with progress.shown() as report, _suggesting_vary(rules, situation, keys):
            found = weigh(rules, keys=keys, progress=report)
        if as_json:
            console.print_json({"situation": found.situation.name, "may": may} | document_of(found))
        else:
            _print_one(found, keys, may, story)
        return
    key, varied = variations(rules, situation, varying[0], keys)
    keys = {name: value for name, value in keys.items() if fold(name) != fold(key)}
    rows: dict[str, Odds | Refused] = {}
    with progress.shown() as report:

        def report_row(_: str = "", share: float = 0) -> None:
            report(f"Row {len(rows) + 1} of {len(varied)}", (len(rows) + share) / len(varied))

        for label, own_keys, own_rules in varied:
            report_row()
            try:
                rows[label] = weigh(own_rules, keys=own_keys, progress=report_row)
            except Refused as refusal:
                rows[label] = refusal
    weighed = [row for row in rows.values() if isinstance(row, Odds)]
    if not weighed:
        raise Refused(str(rows[varied[0].label]))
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
        _print_heading(weighed[0], keys, key)
        _print_rows(key, rows, weighed)
        console.say(_policy(may))


@contextmanager
def _suggesting_vary(rules: Rules, situation: str, keys: dict[str, str]) -> Iterator[None]:
    """A range, a faction or a card's field is refused as a key, though `--vary` takes it."""
    try:
        yield
    except Refused as refusal:
        for key, value in keys.items():
            others = {own: keys[own] for own in keys if own != key}
            try:
                _, rows = variations(rules, situation, f"{key}={value}", others)
            except Refused:
                continue
            if len(rows) > 1 or any(row.rules is not rules for row in rows):
                raise Refused(f"{refusal}. Did you mean `--vary {key}={value}`?") from None
        raise


def _print_heading(found: Odds, keys: dict[str, str], *varied: str) -> None:
    asked = ", ".join(f"{key} = {value}" for key, value in keys.items())
    console.say((found.situation.name, "bold"), f": {asked}" if asked else "")
    given = set(map(fold, [*keys, *varied]))
    left_out = [key for key in found.situation.keys if fold(key.name) not in given]
    if usual := [f"{key.name} = {key.default}" for key in left_out if key.default != '""']:
        console.say((f"By default: {', '.join(usual)}.", "dim"))


def _print_one(found: Odds, keys: dict[str, str], may: May, story: bool) -> None:
    _print_heading(found, keys)
    lines = [_lines(outcome) for outcome in found.outcomes]
    width = max((len(value) for own in lines for value in own), default=0)
    for outcome, chances in zip(found.outcomes, lines, strict=True):
        average = f" ({words})" if (words := _average(outcome, "mean ")) else ""
        console.say("\n", (spoken(outcome.name), "bold"), average)
        # Many small chances would have no shape at the scale of a few large ones.
        full = max(chances.values()) if len(outcome.chances) > _MANY_VALUES else 1
        for value, chance in chances.items():
            figures = f" {percent(chance):>7}  {_detail(found, chance)}".rstrip()
            console.say(f"  {value:>{width}} ", (charts.bar(float(chance / full)), "cyan"), figures)
    console.say()
    modifiers, told = found.story
    if modifiers:
        console.say("Modifiers: ", ", ".join(f"{amount:+} {why}" for amount, why in modifiers), ".")
    if found.traits:
        console.say("Traits that took part: ", listed(found.traits), ".")
    console.say(_policy(may))
    console.say(_method(found))
    if story:
        console.say("\n", ("One way it could go", "bold"))
        for line in told:
            console.say(f"  {line}")


def _lines(outcome: Outcome) -> dict[str, Fraction]:
    """The rare values at each end of a long list of numbers share a line."""
    values, chances = list(outcome.chances), list(outcome.chances.values())
    if outcome.shape != "number" or len(values) <= _MANY_VALUES:
        return outcome.chances
    low, high = (sum(own < _RARE for own in accumulate(each)) for each in (chances, chances[::-1]))
    low, high = low if low > 1 else 0, len(values) - (high if high > 1 else 0)
    lines = {f"up to {values[low - 1]}": sum(chances[:low], Fraction(0))} if low else {}
    lines |= dict(zip(values[low:high], chances[low:high], strict=True))
    if values[high:]:
        lines[f"{values[high]} or more"] = sum(chances[high:], Fraction(0))
    return lines


def _average(outcome: Outcome, before_a_mean: str = "") -> str:
    if outcome.median:
        return f"median {' to '.join(map(str, dict.fromkeys(outcome.median)))}"
    if outcome.mean is None:
        return ""
    margin = f" ± {outcome.mean_bounds[1] - outcome.mean:.2f}" if outcome.mean_bounds else ""
    return f"{before_a_mean}{float(outcome.mean):.2f}{margin}"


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
            f"{float(weights.remainder):.1e} in all. A mean would depend on the rolls left out."
        )
    return "These chances are exact."


def _policy(may: May) -> str:
    return f"Optional rules are {may} used (--may {may}). Any other choice takes its first option."


def _print_rows(key: str, rows: dict[str, Odds | Refused], weighed: list[Odds]) -> None:
    columns = zip(*(row.outcomes for row in weighed), strict=True)
    names = [
        "mean " * any(each.mean is not None for each in column) + spoken(column[0].name)
        for column in columns
    ]
    sizes = [_size(row.outcomes[0]) for row in weighed]
    table = []
    for value, row in rows.items():
        if isinstance(row, Refused):
            table.append([value, f"- {row}"])
            continue
        bar = charts.bar(_size(row.outcomes[0]) / (max(sizes) or 1), 20)
        note = "" if row.weights.exact else "sampled" if row.weights.samples else "nearly exact"
        table.append([value, *(_summary(row, own) for own in row.outcomes), bar, note])
    console.say()
    charts.print_table([key, *names, "", ""], table)
    console.say()


def _size(outcome: Outcome) -> float:
    middle = outcome.median[0] if outcome.median else outcome.mean
    return max(float(middle or outcome.chances.get("true", 0)), 0)


def _summary(found: Odds, outcome: Outcome) -> str:
    def stated(chance: Fraction) -> str:
        return interval(found.weights.bounds(chance)) if found.weights.samples else percent(chance)

    if outcome.shape == "truth":
        return stated(outcome.chances.get("true", Fraction(0)))
    each = (f"{value} {stated(chance)}" for value, chance in outcome.chances.items())
    return _average(outcome) or ", ".join(each)
