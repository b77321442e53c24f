"""The workbench in a real browser, while its packs are edited."""

from pathlib import Path

import pytest

from rulewright.game.rules import analysed, rules_from
from rulewright.printing.deck import Deck

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
pytest.importorskip("watchfiles", reason="the `web` extra is not installed")

MOD = """\
format: 1
name: tweak
version: "1.2"
requires: [capital-offensive]
rules: |
  rule thick_skin: modify Character.defence by +1
examples: |
  example "Schlock is <b>hard</b> to hit":
    given skirmish
    expect schlock.defence = 3
"""


@pytest.fixture
def edit(serve, page, tmp_path, monkeypatch, quick_collections):
    """Opens the table on a mod, and gives a function that saves it with one change."""
    monkeypatch.chdir(tmp_path)
    path = Path("tweak.yaml")
    path.write_text(MOD)
    model = analysed([path], examples=False)
    _, address = serve(Deck(rules_from(model), model), [str(path)])
    page.goto(address)
    return lambda old, new: path.write_text(MOD.replace(old, new))


def answer(page, times):
    for _ in range(times):
        page.locator(".options button").first.click()
        page.wait_for_selector("body:not(.busy)")


def test_a_mod_is_edited_in_the_middle_of_a_game_well_and_badly(page, edit):
    bar, report = page.locator("footer"), page.get_by_label("The last save")
    expect(bar).to_contain_text("+ tweak 1.2")
    page.get_by_label("Seed").fill("1")
    page.get_by_role("button", name="Start the game").click()
    answer(page, 3)
    expect(page.locator(".options button").first).to_be_visible()
    story = page.locator(".transcript").inner_text()

    page.get_by_label("A save", exact=True).set_input_files("tweak.yaml")
    page.get_by_role("button", name="Leave it").click()
    expect(page.locator(".notice")).to_contain_text("weak.yaml")

    edit("by +1", "by +5")
    expect(bar).to_contain_text("thick_skin: changed")
    expect(page.locator(".notice")).to_be_hidden()
    expect(bar).to_contain_text("1 of 1 example fails")
    page.locator(".headline").press("Enter")
    expect(report).to_contain_text("+ modify Character.defence by +5")
    expect(report).to_contain_text("Every answer fits")

    edit("defence by", "<i>fence by")
    expect(report).to_contain_text("the last good rules play on")
    expect(report.locator(".quote")).to_contain_text(["tweak.yaml:6"])
    expect(report.locator(".marked code")).to_contain_text("Character.<i>fence by +1")
    assert page.locator(".transcript").inner_text() == story

    edit("rules: |\n", "rules: |\n  before Setup, first: win players\n")
    expect(report).to_contain_text("The replay had to stop")
    expect(page.locator(".result")).to_be_visible()
    page.get_by_role("button", name="Go back to the game as it was").click()
    expect(bar).to_contain_text("the game has its own copy")
    assert page.locator(".transcript").inner_text() == story

    page.get_by_role("button", name="Copy as an example").click()
    expect(page.get_by_role("dialog")).to_contain_text("It passes as it stands")
    assert page.get_by_label("The example").input_value().startswith('example "')


def test_a_failing_example_opens_at_its_line_and_follows_its_mending(page, edit):
    edit("by +1", "by +2")
    page.get_by_role("link", name="1 of 1 example fails").click()
    page.get_by_role("link", name="Schlock is <b>hard</b> to hit").click()
    expect(page.locator(".panel .marked")).to_have_text("10  expect schlock.defence = 3")
    expect(page.locator(".panel")).to_contain_text("+2 thick skin = 4")
    expect(page.locator(".stage .piece")).to_have_count(4)
    page.locator(".roster li", has_text="Schlock").hover()
    page.locator(".card .stats div", has_text="defence").click()
    expect(page.locator("dialog details[open]")).to_contain_text("tweak.yaml:6")
    page.keyboard.press("Escape")
    edit("", "")
    expect(page.locator(".verdict")).to_contain_text("Passes")


@pytest.mark.parametrize("device", ["keyboard", "touch"])
def test_a_card_is_found_and_tried_and_its_odds_follow_moves_and_saves(page, edit, device):
    held = []
    page.route("**/workbench/cards", lambda route: held.append(route), times=1)
    page.get_by_role("link", name="Workbench").click()
    page.get_by_label("Search the cards").press_sequentially("schlock")
    expect(page.locator(".search")).to_contain_text("Reading the cards")
    if device == "keyboard":
        page.keyboard.press("Enter")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    if device == "touch":
        expect(page.locator(".gallery a").first).to_have_attribute("aria-label", "Schlock")
        page.locator(".gallery a").first.tap()
    expect(page.locator(".proof .printed")).to_contain_text("Schlock")
    hits = page.locator(".outcome").first.locator("summary b")
    expect(hits).to_contain_text("on average")
    first = hits.inner_text()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    if device == "keyboard":
        edit("by +1", "by -1")
        expect(page.locator(".was").first).to_have_text(f"was {first.split()[0]}")
        page.locator(".stage svg").focus()
        for key in ("Space", "ArrowRight", "ArrowUp"):
            page.keyboard.press(key)
        expect(page.locator(".transcript")).to_contain_text("attacks Drone at (3, 2)")
    else:
        box, figure = (page.locator(own).last.bounding_box() for own in (".surface", ".movable"))
        start = {"x": figure["x"] + figure["width"] / 2, "y": figure["y"] + figure["height"] / 2}
        end = {"x": box["x"] + box["width"] - 10, "y": box["y"] + 10}
        finger = page.context.new_cdp_session(page)
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            finger.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
        expect(page.locator(".transcript")).to_contain_text("attacks Drone at (8, 8)")
        expect(hits).to_have_text("0.00 on average")
        expect(page.get_by_label("Across")).to_have_attribute("placeholder", "Placed")
        page.get_by_role("button", name="Put back").click()
        expect(page.get_by_label("Across")).to_have_value("1")
        page.get_by_label("Target").select_option("Elf")
        expect(page.locator(".refusal")).to_have_text("Schlock and Elf are on the same side.")
