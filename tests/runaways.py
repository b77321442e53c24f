"""Rules that never stop, each doing as much as it can for its steps."""

from textwrap import indent

DECLARED = """
kind Tok:
  track size = 1
  track lines: list of Text = []
  track numbers: list of Number = []
kind Pawn is Piece
kind Wall is Terrain
kind Badge on Tok in badges
kind Link on Thing in links
track n = 0
track truth = false
track words = ""
track numbers: list of Number = []
track spot: Point = point(0in, 0in)
value origin = point(0in, 0in)
value disc = shape(around(origin, 5in, 64), origin, 0)
"""


def forever(work, first="", declared=""):
    body = f"{first}\nwhile n >= 0:\n{indent(work, '  ')}\ndraw"
    return f"{DECLARED}{declared}\nround:\n  phase Go:\n{indent(body, '    ')}\n"


def many(template, count, between="\n"):
    return between.join(template.format(n=n, m=n + 1) for n in range(count))


def long_text(seed="x"):
    return f'let t = "{seed * 9}"\nrepeat 10 times: set t to "{{t}}{{t}}"\n'


def walls(count, outline="around(point(x * 1in, 0in), 3in, 64)", height="x * 1mm"):
    return f"for x in 1..{count}: create Wall(outline = {outline}, height = {height})\n"


def grid(size):
    return f"set grid_columns to {size}\nset grid_rows to {size}\n"


PAWNS = (
    "let a = create Pawn(at = point(-9in, 0in), height = 2in)\n"
    "let b = create Pawn(at = point(90in, 0in), height = 1mm, diameter = 9in)\n"
)
SHUFFLE = "add 1 to n\nset a.at to point(-9in - n * 1mm, 0in)\n"
BADGES = "let k = create Tok\nrepeat 900 times: give Medal to k\n"
YAML = "badges:\n  Medal: {again: stack}\nlinks:\n  Chain: {again: stack}\n"

RUNAWAYS = {
    "an empty loop": forever("add 1 to n"),
    "a long loop": forever(many("set n to n + {n} - {n}", 300)),
    "a long test": forever("if " + many("n = -{m}", 50, " or ") + ": stop"),
    "a long branch": forever("if n >= 0:\n" + many("  let v{n} = n * 2", 300)),
    "a long query": forever("set numbers to (1..999) where " + many("it > -{m}", 50, " and ")),
    "a long value": forever("set n to v", declared="value v = " + many("n * {n}", 50, " + ")),
    "small values": forever("set n to v + v", declared="value v = abs(n) + abs(n) + n + n + n + n"),
    "a long event": forever("do Long", declared="event Long:\n" + many("  set n to {n}", 300)),
    "empty events": forever(
        "do Idle", declared="event Idle: stop\n" + many("after Idle: stop", 99)
    ),
    "a long modifier": forever(
        "set truth to v > 0",
        declared="value v = 1\nmodify v by +1 if " + many("n > -{m}", 50, " and "),
    ),
    "wide rows": forever("add 1 to n", declared=many("track t{n} = 0", 1500)),
    "explanations": forever(
        "set words to explain(v)", declared="value v = 1\n" + many("modify v by +1", 300)
    ),
    "nested explanations": forever(
        "set words to explain(w30)",
        declared="value w0 = 1\n" + many("value w{m} = w{n} + 1 - 1", 30),
    ),
    "a written list": forever(f"set truth to n in [{many('{m}', 2000, ', ')}]"),
    "doubling in a list": forever("set numbers to numbers each (it + it)", "set numbers to [1]"),
    "fractions": forever("let x = n * 1.5 * 1.5 / 3 * 1.25 * 0.5"),
    "long fractions": forever("let x = 1.5 * (" + many("7 / 9999999{n}7", 20, " + ") + ")"),
    "fractional modifiers": forever(
        "let x = v", declared="value v = 5\n" + many("modify v times 9999{n}7 / 9999{n}1", 20)
    ),
    "doubling a field": forever(
        "let j = create Tok(size = k.size + k.size)\nset k to j", "let k = create Tok"
    ),
    "doubling a square": forever(
        "set s to square(column_of(s) + column_of(s), 1)", "let s = square(1, 1)"
    ),
    "doubling a point": forever("set spot to point(x_of(spot) + x_of(spot) + 1in, 0in)"),
    "walking away": forever("set spot to toward(spot, 0, distance(spot, point(-1in, 0in)))"),
    "taking away": forever("set numbers to a - a", "let a = 1..9000"),
    "taking away lists": forever("set n to count([a] - [b])", "let a = 1..9000\nlet b = 1..9000"),
    "sorting": forever("set numbers to a sorted by remainder(it * 7919, 9001)", "let a = 1..9000"),
    "sorting by lists": forever(
        "set numbers to a sorted by (if it > 4500 then a else b)",
        "let a = 1..9000\nlet b = 1..9000",
    ),
    "comparing text": forever(
        "set truth to a = b or a = b or a = b",
        long_text("\N{GAME DIE}") + 'let a = "{t}1"\nlet b = "{t}2"',
    ),
    "piling up text": forever('create Tok(lines = (1..9000) each "{t}{it}")', long_text()),
    "showing a list": forever('set words to "{copies(t, 9000)}"', long_text()),
    "showing lengths": forever('set words to "{spot} {spot} {spot}"'),
    "long names": forever('add 1 to n\nlet p = named(players, "{t}{n}")', long_text("é")),
    "accents": forever('add 1 to n\nlet p = named(players, "{t}{n}")', long_text("\u0301")),
    "rolling": forever("set numbers to roll_pool(d6, 9000)"),
    "making": forever("create Tok"),
    "making and removing": forever("let k = create Tok\nremove k"),
    "many traits": forever("set truth to k has Badge\nlet b = give Medal to k\nremove b", BADGES),
    "many denials": forever(
        "set truth to k has Chain",
        BADGES + "give Chain to k",
        "extend Badge:\n  deny Chain if n < 0",
    ),
    "many grants": forever(
        "set truth to k has Chain\nadd 1 to n",
        BADGES.replace("900", "60"),
        "extend Badge:\n  grant Chain if n < 0",
    ),
    "deep holders": forever(
        "let p = top.player",
        "let top: Thing = create Tok\nrepeat 900 times:\n  let more = give Chain to top\n"
        "  set top to more",
    ),
    "sealed shares": forever("together for x in 1..999:\n  together for y in 1..999: let z = 1"),
    "trying actions": forever(
        "set truth to Act(first(players)) is allowed",
        declared="action Act(who: Player, a in 1..999, b in 1..999):\n"
        '  requires small: a + b < 0 else "no"\n  stop',
    ),
    "shapes in shapes": forever("set truth to inside(a, a)", "let a = disc"),
    "shapes on shapes": forever(
        "add 1 to n\nlet d = distance(a, shape(ring, point(9in, 9in + n * 1mm), 0))",
        "let a = disc\nlet ring = around(origin, 5in, 64)",
    ),
    "redrawing": forever("add 1mm to w.height", walls(1) + "let w = first(all Wall)"),
    "rings": forever("add 1 to n\nlet r = around(origin, n * 1mm, 360)"),
    "sectors": forever("add 1 to n\nlet r = sector(origin, 9in + n * 1mm, 0, 359)"),
    "looking over walls": forever(SHUFFLE + "set truth to sees(a, b, all Wall)", PAWNS + walls(9)),
    "looking at walls": forever(SHUFFLE + "let o = obscuring(a, b, all Wall)", PAWNS + walls(9)),
    "looking through a crowd": forever(
        SHUFFLE + "set truth to sees(a, b, all Pawn)",
        PAWNS + "for x in 1..900: create Pawn(at = point(x * 2mm, x * 1mm), height = 1in)",
    ),
    "looking past a crowd": forever(
        SHUFFLE + "set truth to sees(a, b, all Pawn)",
        PAWNS + "for x in 1..900: create Pawn(at = point(x * 2mm, 50in), height = 1in)",
    ),
    "sliding": forever(
        SHUFFLE + "set spot to slide(a, 0, 9000in, all Wall)", PAWNS + walls(9, height="9in")
    ),
    "touching": forever("add 1 to n\nset spot to touching(circle(origin, 9in + n * 1mm), disc)"),
    "never fitting": forever(
        "add 1 to n\nlet o = onto(circle(point(n * 1mm, 0in), 15mm), slot)",
        "let slot = shape([origin, point(29.99mm, 0in), point(29.99mm, 9in), point(0in, 9in)],"
        " origin, 0)",
    ),
    "cutting": forever("let c = cut(first(all Wall), point(-9in, 0in), 1in)", walls(1)),
    "every square": forever("let s = squares()", grid(1000)),
    "routes": forever("let r = route(square(1, 1), square(0, 0), [])", grid(100_000)),
    "neighbours": forever("add 1 to n\nlet r = neighbours(square(n, 5), true)", grid(10**9)),
    "long sight": forever(
        "set truth to grid_sees(square(1, 1), square(999, 999), [], [])", grid(999)
    ),
}
