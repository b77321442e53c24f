"""Takes the terminals that Lark would have accepted, and gives plain words, never their names."""

from collections.abc import Set

from rulewright.names import listed
from rulewright.syntax.grammar import grammar

_DESCRIPTIONS = {
    "NAME": "a lower-case name",
    "CAPITALISED": "a capitalised name",
    "PLAIN_TEXT": "text in double quotes",
    "ORDINAL": "a count such as `2nd`",
    "TEXT_END": "`}`",
    "_NL": "the end of the line",
}
# After a whole expression, any of these could carry it on. Listing them would help nobody.
_OPERATORS = frozenset(
    {"(", ".", "..", "+", "-", "*", "/", "=", "!=", "<", "<=", ">", ">=", "and", "as", "each"}
    | {"has", "highest", "in", "is", "lowest", "not", "or", "otherwise", "sorted", "where"}
)
_PHRASES = {"at": ["at least", "at most"], "instead": ["instead of"], "list": ["list of"]}

# A sample of each kind of line, by its first word.
USAGE = {
    usage.partition(" ")[0]: usage
    for usage in (
        "action Play(who: Player, card in who.hand) tagged main:",
        "add 1 to score",
        "after Gain(who = bearer) if amount > 1, once per Round:",
        "before Gain(who = bearer) if amount > 1, once per Round:",
        'choose card in hand, asking "Which card?":',
        "create Token(at = spot) until after next Round",
        "deny Slow to bearer if condition",
        "disable name",
        "do Gain(who, amount = 2)",
        "event Gain(who: Player, amount: Number = 1):",
        'example "what it shows":',
        "for card in hand:",
        'forbid Play(who = bearer) if condition because "reason"',
        "give Slow to target until after next Round",
        "grant Slow to bearer if condition",
        "instead of Gain(who = bearer) if amount > 1:",
        "kind Name is Parent on Holder as field in section:",
        "let name = value",
        'may "Draw a card", by who:',
        "modify score by +1 if condition",
        'offer [Play, Pass](who = bearer), or "Do nothing"',
        "outcome name = value",
        "repeat 3 times:",
        'requires name: condition else "reason"',
        "rule name: modify score by +1",
        "scale Size: small, medium, large",
        "set score to 3",
        "setting name: Truth = true",
        "situation name(who: Player):",
        "step name after other:",
        "take 1 from score",
        "together for player in players:",
        "track name: Number = 0",
        "turns for player in players, repeating:",
        "value name(who: Player) = 3",
        "waive Play.requirement(who = bearer) if condition",
    )
}


def expectation(expected: Set[str]) -> str:
    """Describes the terminals in `expected`."""
    if "LET" in expected:
        return "a rule or a statement"
    if "ONCE" in expected:
        return "a clause such as `may`, `once per Round` or `not stacking`"
    if "LENGTH" in expected:
        return "a value, such as a name, a number or quoted text"
    if "LIST" in expected:
        return "a type, such as `Number` or `list of Text`"
    if "KIND" in expected:
        return "a declaration, such as a `rule`, `value` or `event`"
    terminals = grammar().terminals
    spellings = {spelling for spelling in terminals if terminals[spelling] in expected}
    if "and" in spellings:
        spellings -= _OPERATORS
    elif spellings & {"at", "times"} and "." in spellings:
        spellings -= {".", "("}
    phrases = (_PHRASES.get(spelling, [spelling]) for spelling in sorted(spellings))
    choices = [f"`{phrase}`" for group in phrases for phrase in group]
    if {"NAME", "CAPITALISED"} <= expected:
        choices.insert(0, "a name")
        expected = expected - {"NAME", "CAPITALISED"}
    choices += [_DESCRIPTIONS[terminal] for terminal in _DESCRIPTIONS if terminal in expected]
    return listed(choices, "or")
