"""The pages in a real browser. The `page` fixture fails a test on any console message."""

import re

import pytest

from clicking import GAMES, labels, pixel, press
from rulewright import Game
from rulewright.analysis.bots import make_bot
from rulewright.game.game import log_of
from rulewright.game.scene import choices_of, scene_of
from rulewright.match import Match
from rulewright.printing.job import Job
from rulewright.printing.page import cards_page
from rulewright.web.replay import write_page

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect


def active(game):
    scene = scene_of(game, None)
    return next(piece for piece in scene.table.pieces if piece.thing == scene.spotlight)


def before_a_move_and_a_shot(rules):
    """A game whose active figure can move to the point, and from there shoot."""
    for seed in range(20):
        game, bot = Game(rules, seed), make_bot("random", seed)
        while game.question and game.rounds < 3:
            if {"Move", "Hold", "Turn on the spot"} <= {*labels(game)}:
                trial = game.clone()
                trial.answer("Move")
                point = choices_of(trial)[0].point
                trial.answer(trial.question.options[0])
                if "Shoot" in labels(trial) and "Hold" not in labels(trial):
                    return game, point
            bot.play(game)
    raise AssertionError("no such position came up")


def test_a_mercs_activation_by_clicks(page, serve, deck_of):
    host, address = serve(deck_of("mercs-2"))
    game, point = before_a_move_and_a_shot(host.deck.rules)
    host.match = Match(game, ["human", "human"])
    scene, start = scene_of(game, None), active(game)
    page.goto(address)
    expect(page.locator(".card h2")).to_have_text(start.thing.label)

    press(page, "Turn on the spot")
    east = start.at[0] < scene.table.width / 2
    page.mouse.click(*pixel(page, scene, (start.at[0] + (9000 if east else -9000), start.at[1])))
    expect(page.locator(".transcript")).to_contain_text(f"{start.thing.label} turns to face")
    assert active(game).facing != start.facing
    press(page, "Undo")
    assert active(game) == start

    press(page, "Move")
    page.mouse.click(*pixel(page, scene, (1500 if not east else scene.table.width - 1500, 30000)))
    expect(page.locator(".tip .no")).to_contain_text("More than 4in away")
    assert active(game) == start
    page.mouse.click(*pixel(page, scene, point))
    expect(page.locator(".options")).to_contain_text("Shoot")
    assert active(game).at == point

    press(page, "Shoot")
    if "weapon" in game.question.prompt:
        press(page, labels(game)[0])
    target = page.locator(".piece.offered .base").first
    target.hover()
    expect(page.locator(".tip .odds")).to_contain_text(re.compile(r"\d+%|Whatever the dice"))
    told = game.transcript
    target.click()
    expect(page.locator(".transcript li").nth(len(told))).to_contain_text(start.thing.label)
    assert any("fires the" in line for line in game.transcript[len(told) :])

    shown = page.locator(".transcript li").count()
    page.reload()
    expect(page.locator(".transcript li")).to_have_count(shown)
    while game.transcript != told:
        press(page, "Undo")
    expect(page.locator(".transcript li")).to_have_count(len(told))


def test_a_bot_replies_and_a_save_comes_back(page, serve, deck_of, tmp_path):
    host, address = serve(deck_of("tic-tac-toe"))
    page.goto(address)
    press(page, "Start the game")
    page.locator(".offered").nth(4).click()
    expect(page.locator(".offered")).to_have_count(7)
    with page.expect_download() as download:
        page.get_by_role("link", name="Save").click()
    download.value.save_as(tmp_path / "game.json")
    assert Game.open(tmp_path / "game.json").transcript == host.match.game.transcript
    page.keyboard.press("Control+z")
    expect(page.locator(".offered")).to_have_count(9)
    with host.at_rest():  # which keeps the reply waiting
        page.get_by_label("A save").set_input_files(tmp_path / "game.json")
        expect(page.locator(".notice")).to_have_text("Opening the game…")
    expect(page.locator(".offered")).to_have_count(7)
    expect(page.locator(".notice")).to_be_hidden()


def test_secrets_a_menu_on_the_board_and_text_as_text(page, serve, duel):
    host, address = serve(duel)
    page.goto(address)
    page.get_by_label("Player 2").select_option("human")
    press(page, "Start the game")
    for vow in ("bold", "meek"):
        expect(page.locator("main")).not_to_contain_text("bold")
        page.get_by_role("button", name="show me").click()
        press(page, vow)
        press(page, "No")
    game = host.match.game
    scene = scene_of(game, None)
    page.mouse.move(*pixel(page, scene, (24000, 22000)))
    page.mouse.wheel(0, -150)
    page.wait_for_selector(".zoomed")
    page.mouse.click(*pixel(page, scene, (24000, 22000)))
    page.locator(".tip button", has_text="Walk").click()
    expect(page.locator(".transcript")).to_contain_text("Ann walks. </script><img src=x>")
    assert log_of(game)[-1] == pytest.approx((24000, 22000), abs=200)
    expect(page.locator(".card")).to_contain_text("<img src=x> & co")
    press(page, "Stumble")
    expect(page.locator(".notice")).to_contain_text("divides by zero")
    assert page.locator("img").count() == 0


def test_a_replay_is_one_file_that_keeps_secrets(page, duel, tmp_path):
    game = Game(duel.rules, 1, settings={"traps": True})
    for answer in ("bold", "No", "meek", "No", "Walk", "28, 20"):
        game.answer(answer)
    write_page(game, tmp_path / "replay.html")
    assert "Trap" not in (tmp_path / "replay.html").read_text("utf-8")
    page.goto((tmp_path / "replay.html").as_uri())
    expect(page.locator(".transcript li")).to_have_count(2)  # it skips the sealed vows
    before = page.locator(".piece").first.bounding_box()
    press(page, "End")
    expect(page.locator(".transcript li")).to_have_text(game.transcript)
    assert page.locator(".piece").first.bounding_box()["x"] > before["x"]
    assert page.locator("img").count() == 0


@pytest.mark.parametrize("pack", [game for game in GAMES if game != "tic-tac-toe"])
def test_every_card_is_true_to_size_and_fits(page, deck_of, pack, tmp_path):
    deck = deck_of(pack)
    html = cards_page(Job.of(deck, deck.cards_in(deck.display.sections)), "a4")
    assert deck.report.diagnostics == []
    (tmp_path / "cards.html").write_text(html, "utf-8")
    page.emulate_media(media="print")
    page.goto((tmp_path / "cards.html").as_uri())
    box = page.locator(".side").first.bounding_box()
    pixels = [side / 2540 * 96 for side in deck.display.size]
    assert sorted([box["width"], box["height"]]) == pytest.approx(sorted(pixels), abs=0.1)
    spilling = """boxes => boxes
        .filter(x => x.scrollHeight > x.clientHeight + 1 || x.scrollWidth > x.clientWidth + 1)
        .map(x => x.parentNode.textContent)"""
    assert page.locator(".words, h2").evaluate_all(spilling) == []
    assert page.locator(".crowded").count() == 0


def test_hands_are_cards_and_any_copy_can_be_clicked(page, serve, deck_of):
    host, address = serve(deck_of("night-market"))
    game = Game(host.deck.rules, 1)
    game.answer("End the turn")
    game.answer("Barter")  # the second seat holds two Silks
    host.match = Match(game, ["random", "human"])
    page.goto(address)
    hands = page.locator(".spread:not(.pile)")
    expect(hands.first.locator("li")).to_have_text(["a card"] * 5)
    expect(page.locator(".pile")).to_have_count(1)
    hands.nth(1).locator(".offered", has_text="Silk").nth(1).click()
    expect(page.locator(".transcript li").last).to_have_text("Player 2 gives up Silk.")
