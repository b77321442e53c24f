"""Every form of the language gives the tree that it should, with exact spans."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from rulewright import syntax
from rulewright.diagnostics import Excerpt, Report, Source
from rulewright.syntax import tree as t
from rulewright.syntax.expectation import USAGE
from rulewright.syntax.grammar import grammar

ROOT = Path(__file__).parents[2]

EXPRESSIONS = {
    "1 + 2 * -3": "(1 + (2 * Unary(- 3)))",
    "(1 + 2) * 3 - 4 - 5": "((((1 + 2) * 3) - 4) - 5)",
    "a or b and not c = d": "(a or (b and Unary(not (c = d))))",
    "a otherwise 1..n + 1": "(a otherwise (1 .. (n + 1)))",
    "a not in b": "Unary(not (a in b))",
    "a is not open": "Unary(not (a is open))",
    "a has no Burning": "Unary(not (a has Burning))",
    "a is no and no": "((a is no) and no)",
    "[true, false, none,]": "ListOf([True False None])",
    "[4in, 2.5in, 30mm, 1.5cm]": "ListOf([Length(10160) Length(6350) Length(3000) Length(1500)])",
    "f(a, b = c = d, (e = g),)": "Call(f [a b=(c = d) (e = g)])",
    "a.b.Burning": "Member(Member(a b) Burning)",
    "xs as x where x sorted by y": "Query(sorted by Query(where xs x x) y)",
    "xs each if a then 1 else 2": "Query(each xs Conditional(a 1 2))",
    "if a then 1 else if b then 2 else 3": "Conditional(a 1 Conditional(b 2 3))",
    "all Big Thing highest by highest": "Query(highest by All(Big Thing) highest)",
    "during Attack.roll(a = b) and c": "(During(Pattern(Attack roll [a=b])) and c)",
    "first(list).at + round + d10": "((Member(Call(first [list]) at) + round) + d10)",
    "android + nothing + på_väg": "((android + nothing) + på_väg)",
    "pa\u030a": "på",
    "House 4 Engineer + SGR 7": "(House 4 Engineer + SGR 7)",
    "[Attack & Move, Act 2 & Go]": "ListOf([Attack & Move Act 2 & Go])",
    "From Hell's Hot Fire = Ärlig Överlevare": "(From Hell's Hot Fire = Ärlig Överlevare)",
    r'"a{b}{c + 1}{{\"\\}}#"': 'Text([a b (c + 1) {"\\}#])',
    '"a"\n  "{b}"': "Text([a   b])",
    '"{xs each "{it}#"}!"': "Text([Query(each xs Text([it #])) !])",
    '"{value}"': "Text([value])",
}

LINES = {
    "kind A is B on C as d in e": "Kind(A B C d e)",
    "kind A:\n  dice: Number\n  source: B\n  round: list of list of C = []": (
        "Kind(A [Field(field dice Number) Field(field source B) Field(field round C** ListOf())])"
    ),
    "kind A:\n  stats:\n    value: Number": "Kind(A [Group(stats [Field(field value Number)])])",
    "track a = 1\nsetting b: Truth": "Field(track a 1) Field(setting b Truth)",
    "scale A:\n  a, b,\n  list": "Scale(A [a b list])",
    "value f(a: A = 1): B =\n  if a then 1\n  else 2": (
        "Value(f [Parameter(a A 1)] B Conditional(a 1 2))"
    ),
    'action A(b in c showing "x", d = e) tagged f, ties, once per Round': (
        "Event(action A [Parameter(b c Text([x])) Parameter(d e)] [f ties] [Clause(per 1 Round)])"
    ),
    "phase A after B: step draw before c: draw": (
        "Event(phase A after B [Step(draw before c [Command(draw)])])"
    ),
    'requires ok: value > 3\n  else "no"': "Requirement(ok (value > 3) Text([no]))",
    "round:\n  phase A": "Flow(round [Event(phase A)])",
    "rule r: modify a.at at least 1\n  if b\n  , not stacking": (
        "Rule(r [Modify(Member(a at) at least 1 b [Clause(not stacking)])])"
    ),
    "modify a by -b during C and d": "Modify(a by Unary(- b) (During(Pattern(C)) and d))",
    "deny [A, B] to c if d, even out of play": "Switch(deny [A B] c d [Clause(even out of play)])",
    "waive A.b(c) if d": "Permission(waive Pattern(A b [c]) d)",
    "forbid a if b because c": "Permission(forbid Pattern(a) b c)",
    "forbid a because c if b": "Permission(forbid Pattern(a) b c)",
    "extend scale A: b": "Extend(A [Scale(A [b])])",
    "replace value a = 1": "Replace(Value(a 1))",
    "replace A.b: stop": "Replace(A Step(b [Command(stop)]))",
    "disable A.b": "Disable(A b)",
    'ruling: "a {b}"\n  "c"': "Note(ruling a {b} c)",
    'source:\n  "a"': "Note(source a)",
    'example "{a}": dice 1, first(b)': "Example({a} [Command(dice [1 Call(first [b])])])",
    "situation s: outcome a = 1": "Situation(s [Outcome(a 1)])",
    "instead of A, may, first, self.n times per Game: cancel": (
        "Handler(Moment(instead of Pattern(A)) "
        "[Clause(may) Clause(first) Clause(per Member(self n) Game)] [Command(cancel)])"
    ),
    "after next(n) A if b, while c: stop": (
        "Handler(Moment(after n Pattern(A) b) [Clause(while c)] [Command(stop)])"
    ),
    "give A(2) to b until after 2nd C": "Create(A [2] b Until(Moment(after 2 Pattern(C))))",
    "create f(xs) until before next C": "Create(Call(f [xs]) Until(Moment(before 1 Pattern(C))))",
    "create first(xs)(at = b)": "Create(Call(first [xs]) [at=b])",
    'let a = offer [b, C](d), or "x"': "Let(a Offer([b C] [d] [Clause(or Text([x]))]))",
    "set set to 1\nadd 1 to b\ntake 2 from c": "Change(set set 1) Change(add b 1) Change(take c 2)",
    "for x in xs: if c: do Y": "For(for x xs [If(c [Do(Pattern(Y))])])",
    "together for p in ps: stop": "For(together p ps [Command(stop)])",
    "turns for p in ps, lowest by k, ties together: stop": (
        "For(turns p ps [Clause(lowest by k) Clause(ties together)] [Command(stop)])"
    ),
    "repeat 2 times: while a: stop": "Loop(repeat 2 [Loop(while a [Command(stop)])])",
    "if a: stop\nelse if b: draw\nelse: cancel": (
        "If(a [Command(stop)] [If(b [Command(draw)] [Command(cancel)])])"
    ),
    "rule r:\n  choose a in b, by c:\n    stop\n\n # aside\t\n  else: draw": (
        "Rule(r [Choose(a b [Clause(by c)] [Command(stop)] [Command(draw)])])"
    ),
    "value a = [\n1,\nb\n]\nvalue c = 2 # end": "Value(a ListOf([1 b])) Value(c 2)",
}


@pytest.mark.parametrize(("text", "tree"), EXPRESSIONS.items())
def test_expression(sketch, text, tree):
    assert sketch(f"expect {text}") == f"Expect({tree})"


@pytest.mark.parametrize(("text", "tree"), LINES.items())
def test_line(sketch, text, tree):
    assert sketch(text) == tree


@pytest.mark.parametrize("word", sorted(syntax.SOFT_KEYWORDS))
def test_a_soft_keyword_is_a_name_elsewhere(sketch, word):
    text = "W: A\nstep W: set W to f(W = W.W) + W\nvalue W(W: A) = W"
    assert sketch(text.replace("W", word)) == sketch(text.replace("W", "zzz")).replace("zzz", word)


def test_the_keyword_lists_are_the_grammars_and_the_manuals():
    spellings = grammar().terminals
    assert set(filter(str.isalpha, spellings)) == syntax.HARD_KEYWORDS | syntax.SOFT_KEYWORDS
    manual = (ROOT / "docs/language.md").read_text(encoding="utf-8")
    assert set(re.findall(r"cannot be names: `(.*?)`", manual, re.S)[0].split()) == (
        syntax.HARD_KEYWORDS
    )


def test_the_manuals_samples_and_the_hints_parse(read):
    manual = (ROOT / "docs/language.md").read_text(encoding="utf-8")
    samples = [text.replace("...", "stop") for text in re.findall(r"```\n(.*?)```", manual, re.S)]
    samples += [re.sub(":$", ": stop", usage) for usage in USAGE.values()]
    samples += [(ROOT / "interpreter/rulewright/compiler/prelude.rules").read_text("utf-8")]
    for sample in samples:
        nodes, diagnostics = read(sample)
        assert nodes
        assert diagnostics == []


def test_spans_are_places_in_the_file_that_holds_the_excerpt():
    rules = '# Lucky\nafter Big Hit, may:\n  say "a \\" {(b + 1) * c.d}"\n'
    source = Source("pack.yaml", "rules: |\n" + "".join(f"    {x}\n" for x in rules.split("\n")))
    (handler,) = syntax.parse(Excerpt(source, rules, line=2, indent=4), Report())
    shown = handler.body[0].operands[0].parts[1]
    assert handler.span[1:] == (3, 5, 4, 33)
    assert handler.moment.span.text == "after Big Hit"
    assert handler.clauses[0].span.text == "may"
    assert shown.span.text == "(b + 1) * c.d"
    assert shown.right.name.span.text == "d"


def test_skipped_examples_take_their_notes_along(read):
    nodes, diagnostics = read('source: "p. 1"\nexample "a":\n  $$$\nvalue b = 1', examples=False)
    assert [type(node) for node in nodes] == [t.Value]
    assert diagnostics == []


def test_threads_can_parse_at_once(sketch):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sketch, [*LINES] * 3)) == [*LINES.values()] * 3
