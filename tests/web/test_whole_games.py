"""Each bundled game from its form to its result, and the odds tip beside the transcript."""

import re
from itertools import chain, islice
from random import Random

import pytest

from clicking import GAMES, settle, sit_down
from rulewright import Game
from rulewright.analysis.bots import make_bot
from rulewright.game import run_of
from rulewright.game.game import log_of, submit
from rulewright.game.questions import index_of
from rulewright.game.scene import choices_of, scene_of
from rulewright.match import Match
from rulewright.match.history import is_sealed

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect

SHORT = {
    "capital-offensive": ("mouse", {"Round limit": "1"}),
    "europas-ruiner": ("mouse", {"Round limit": "1", "Force size": "2", "Game points": "0"}),
    "mercs-1": ("mouse", {"Round limit": "1"}),
    "mercs-2": ("mouse", {"Round limit": "1"}),
    "mercs-conflict": ("keyboard", {"Last round": "1"}),
    "night-market": ("mouse", {}),
    "tic-tac-toe": ("touch", {}),
}
# Where to click for an option: on the board if it is there to be hit, or else in the panel.
AIM = """([index, thing]) => {
    const drawn = `.stage [data-option="${index}"]`;
    const lit = `.middle .offered[data-thing="${thing}"]`;
    for (const node of document.querySelectorAll(`${drawn}, ${lit}, [data-answer="${index}"]`)) {
        if (node.closest(".panel")) node.scrollIntoView({ block: "nearest" });
        const base = node.querySelector(".base") ?? node;
        const { x, y, width, height } = base.getBoundingClientRect();
        const centre = [x + width / 2, y + height / 2];
        if (node.contains(document.elementFromPoint(...centre))) return centre;
    }
}"""
UNREADABLE = """() => {
    const spills = (node) => node.scrollWidth > node.clientWidth + 1;
    const boxes = ".roster li, .middle h2, .stats div, .card, .panel, .middle";
    const cut = [...document.querySelectorAll(boxes)].filter(spills);
    const sides = document.querySelector(".sides");
    if (sides.scrollHeight > sides.clientHeight + 1) cut.push(sides);
    if (document.documentElement.scrollHeight > innerHeight) cut.push(document.body);
    return cut.map((node) => node.textContent);
}"""


def catch_up(page, host):
    """Cheaper than loading it again: a page that has fallen behind gets the state for an undo."""
    host._revision += 1
    page.keyboard.press("Control+z")
    settle(page)


def by_keyboard(page, index):
    seen = set()
    while (focused := page.evaluate("document.activeElement.dataset.answer")) != str(index):
        assert focused is not None and focused not in seen, "the focus is lost"
        seen.add(focused)
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")


@pytest.mark.parametrize(("pack", "device"), [(pack, SHORT[pack][0]) for pack in GAMES])
def test_a_whole_game(page, serve, deck_of, pack, device):
    host, address = serve(deck_of(pack))
    page.goto(address)
    page.get_by_label("Player 2").select_option("human")
    for label, value in {"Seed": "1", **SHORT[pack][1]}.items():
        page.get_by_label(label).fill(value)
    page.get_by_role("button", name="Start the game").press("Enter")
    page.wait_for_selector("body:not(.busy) .panel button")
    match, bot = host.match, make_bot("random", 1)
    while match.ask:
        if match.is_curtained:
            page.keyboard.press("Enter") if device == "keyboard" else page.click(".panel .primary")
            settle(page)
        wanted, given = index_of(bot.choose(match.game)), len(log_of(match.game))
        [choice] = [each for each in choices_of(match.game) if each.index == wanted]
        if choice.label == "Go back":  # which the page takes for an undo
            match.answer(wanted)
            catch_up(page, host)
            continue
        is_hazard = choice.square and choice.square in scene_of(match.game, None).grid.hazards
        with page.expect_response("**/api/answer"):
            if device == "keyboard":
                by_keyboard(page, wanted)
            elif device == "touch":
                page.wait_for_timeout(300)  # or else it is a double tap
                page.touchscreen.tap(*page.evaluate(AIM, [wanted, choice.thing]))
            else:
                page.mouse.click(*page.evaluate(AIM, [wanted, choice.thing]))
            if is_hazard:
                page.click(".tip button")
        settle(page)
        assert log_of(match.game)[given:] == [wanted] or choice.thing, choice
        if given % 10 == 0:
            assert page.evaluate(UNREADABLE) == []
    expect(page.locator(".result")).to_have_text(re.compile("Victory for|A draw"))
    expect(page.locator(".panel .hint").last).to_have_text(match.transcript[-1].strip())
    expect(page.locator(".transcript li")).to_have_count(len(match.transcript))
    expect(page.locator(".notice")).to_be_hidden()


READ_TIP = """(odds) => ({
    rolls: [...odds.querySelectorAll(".roll")].map((roll) => [
        roll.querySelector("p").textContent,
        [...roll.querySelectorAll("em")].map((chip) => chip.textContent).join(" "),
    ]),
    fates: [...odds.querySelectorAll(".fate")].map((fate) => [
        fate.querySelector("h3 span").textContent,
        [...fate.querySelectorAll("li b")].map((chance) => chance.textContent),
    ]),
    assumed: odds.querySelector(".assumed")?.textContent ?? "",
})"""
TERMS = r"\d+ (?P<terms>[+-]\d.*) = -?\d+"


def rolls_told(lines):
    """Whose each roll with modifiers was, what it was for, and those modifiers."""
    attacker = None
    for line in lines:
        if found := re.match(r"(.+) (fires|strikes at|throws) ", line):
            attacker = found[1]
        elif found := re.match(rf"(.+) checks (\w+): {TERMS}", line):
            yield f"{found[1]}: check roll ({found[2]})", found["terms"]
        elif found := re.match(rf"Strength {TERMS}", line):
            yield f"{attacker}: attack strength", found["terms"]
        elif found := re.match(rf"{TERMS}, needs", line):
            yield f"{attacker}: attack roll", found["terms"]


def shots(rules, teams):
    """Copies of a game that each wait for the target of a shot which is rolled at once."""
    game, chance = Game(rules, 0, teams=teams), Random(0)
    while game.question:
        if game.question.prompt == "Shoot: choose the target" and not is_sealed(game):
            yield game.clone()
        options = game.question.options
        shooting = [option for option in options if str(option) == "Shoot"]
        game.answer(chance.choice(shooting or options))


def told_of_the_shot(game, since, shooter):
    """Plays it out as the odds assume: whatever may be used is, once a die has been rolled."""
    while (ask := run_of(game).ask) and ask.topic != "action" and ask.decline is not None:
        has_rolled = any(", needs " in line for line in game.transcript[since:])
        submit(game, 0 if has_rolled or ask.seat != shooter else len(ask.values))
    lines = game.transcript[since:]
    return lines[: next((n for n, line in enumerate(lines) if line.startswith("# ")), None)]


def test_the_tip_agrees_with_the_transcript(page, serve, deck_of):
    host, address = serve(deck_of("mercs-2"))
    teams = [("USCR", "Keizai Waza"), ("CCC", "USCR")]
    compared, uses = [], []
    for game in chain(*(islice(shots(host.deck.rules, pair), 6) for pair in teams)):
        if host.match:
            host.match = Match(game, ["human", "human"])
            catch_up(page, host)
        else:
            sit_down(page, host, address, game)
        target, since, shooter = choices_of(game)[0], len(game.transcript), game.question.player
        figure = page.locator(f'.piece[data-thing="{target.thing}"] .base')
        figure.hover(force=True)
        page.wait_for_selector(".odds .fate")
        tip = page.locator(".odds").evaluate(READ_TIP)
        assert target.label.startswith(tip["fates"][0][0])
        for _, chances in tip["fates"]:
            assert (
                sum(int(each[:-1].replace("<1", "0").replace(">99", "100")) for each in chances)
                == 100
            )
        with page.expect_response("**/api/answer"):
            figure.click(force=True)
        settle(page)
        lines = told_of_the_shot(game, since, shooter)
        promised = {(whose.split(", with ")[0], terms) for whose, terms in tip["rolls"]}
        compared += (rolled := list(rolls_told(lines)))
        assert set(rolled) <= promised, lines
        for used in filter(None, (re.match(r"  (.+) uses (.+)\.", line) for line in lines)):
            uses.append(used[2])
            assert f"{used[2]} ({used[1]})" in tip["assumed"]
    assert len(compared) > 20 and any("check roll" in whose for whose, _ in compared) and uses
