"""Clicks, taps and keys that once did the wrong thing, and what the page once left unsaid."""

import pytest

from clicking import labels, press, reached, settle, sit_down
from rulewright import Game
from rulewright.game.game import log_of
from rulewright.game.scene import choices_of, scene_of
from rulewright.web.replay import write_page

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect


@pytest.fixture
def in_range(duel):
    """It is Ann's turn, and she can fire at Bob."""
    game = Game(duel.rules, 1)
    for answer in ("bold", "No", "meek", "No", "Walk", "28, 20", "Wait"):
        game.answer(answer)
    return game


def test_a_double_click_and_a_held_key_each_answer_once(page, serve, duel):
    host, address = serve(duel)
    sit_down(page, host, address, game := Game(duel.rules, 1))
    page.get_by_role("button", name="bold").hover()
    for count in (1, 2):  # the second click falls on the next question
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        expect(page.locator(".panel h2")).to_have_text("Shout?")
        page.locator(".options button").first.hover()
    settle(page)
    assert len(log_of(game)) == 1
    page.locator(".options button").last.focus()
    for _ in range(3):
        page.keyboard.down("Enter")
        expect(page.locator(".panel h2")).to_have_text("Pass the screen")
    settle(page)
    assert host.match.is_curtained


def test_a_game_in_progress_is_not_left_unasked(page, serve, duel, in_range):
    host, address = serve(duel)
    sit_down(page, host, address, in_range)
    for name in ("New game", "Start the game", "Cancel"):
        press(page, name)
    assert host.match.game is in_range
    for name in ("Start the game", "Leave it"):
        press(page, name)
    expect(page.locator(".panel h2")).to_have_text("Which vow?")


def test_a_tab_from_before_a_restart_gets_the_form(page, serve, duel, in_range):
    host, address = serve(duel)
    sit_down(page, host, address, in_range)
    host.__init__(duel)
    press(page, "Wait")
    expect(page.get_by_role("button", name="Start the game")).to_be_visible()


def test_a_team_is_picked_from_its_cards_and_remembered(page, serve, deck_of):
    host, address = serve(deck_of("mercs-2"))
    page.goto(address)
    page.get_by_label("Team 1").select_option("KemVar")
    expect(page.locator(".face h3").first).to_contain_text("KemVar")
    page.get_by_label("Round limit").fill("3")
    press(page, "Browse cards for seat 1")
    page.keyboard.insert_text("kemvar snipe")
    page.keyboard.type("r")
    page.keyboard.press("ArrowDown")
    expect(page.locator("dialog .face")).to_have_count(1)
    expect(page.locator("dialog .face")).to_contain_text("armor")
    for name in ("Add KemVar Sniper", "Done"):
        press(page, name)
    expect(page.get_by_label("Remove KemVar Sniper")).to_have_count(1)
    page.reload()
    expect(page.get_by_label("Round limit")).to_have_value("3")
    press(page, "Start the game")
    assert host.match.save().setup.teams[0] == "KemVar,KemVar Sniper"


def test_the_keyboard_sees_odds_and_picks_any_point(page, serve, duel, in_range):
    host, address = serve(duel)
    sit_down(page, host, address, in_range)
    page.get_by_role("button", name="Fire").press("Enter")
    expect(page.locator(".odds")).to_contain_text("Ann: aim+2 Keen")
    expect(page.locator(".previews circle")).to_have_count(1)
    expect(page.locator(".card h2")).to_have_text("Bob")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Walk").press("Enter")
    expect(page.locator(".panel")).to_contain_text("Press T")
    for key in ("t", *["ArrowUp"] * 3, "ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".panel h2")).to_contain_text("Bob")
    assert log_of(in_range)[-1] == pytest.approx((27100, 22700), abs=100)  # 9 mm a step
    expect(page.locator(".options button").first).to_be_focused()


@pytest.mark.parametrize("device", ["touch"])
def test_a_tap_shows_the_template_before_it_commits(page, serve, duel, in_range, device):
    host, address = serve(duel)
    in_range.answer("Fire")
    sit_down(page, host, address, in_range)
    given = len(log_of(in_range))
    for tapped in (".options button", ".piece.offered .base"):
        page.tap(tapped)
        expect(page.locator(".tip .odds")).to_contain_text("67%")
        expect(page.locator(".previews circle")).to_have_count(1)
        assert len(log_of(in_range)) == given
        page.tap("h1")
    page.tap(".piece.offered .base")
    page.get_by_role("button", name="Confirm").tap()
    expect(page.locator(".transcript li").last).to_contain_text("Ann fires")
    expect(page.locator(".transcript li").last).to_be_in_viewport()


@pytest.mark.parametrize("device", ["mouse", "touch", "keyboard"])
def test_a_caption_and_the_odds_open_to_their_lines(page, serve, duel, in_range, device):
    host, address = serve(duel)
    in_range.answer("Fire")
    sit_down(page, host, address, in_range)
    given, sheet = len(log_of(in_range)), page.get_by_role("dialog")
    if device == "keyboard":
        page.locator(".roster li").first.press("n")
        sheet.locator("summary").first.press("Enter")
    else:
        getattr(page, "tap" if device == "touch" else "click")(".roster data")
    expect(sheet.locator("[open] mark")).to_have_text("2")
    expect(sheet.locator("[open] figcaption")).to_contain_text("duel.yaml:11")
    page.keyboard.press("Escape")
    option, odds = page.locator(".options button").first, page.locator(".odds .fate")
    show, open_ = {
        "mouse": (option.hover, lambda: option.click(button="right")),
        "touch": (option.tap, odds.tap),
        "keyboard": (option.focus, lambda: page.keyboard.press("n")),
    }[device]
    show()
    odds.wait_for()
    open_()
    expect(sheet.locator("[open] code")).to_have_text("modify aim(who = bearer) by amount")
    expect(sheet).to_contain_text("2/3")
    assert len(log_of(in_range)) == given


def test_a_fatal_square_is_marked_and_takes_a_second_click(page, serve, deck_of):
    host, address = serve(deck_of("capital-offensive"))
    game = reached(host.deck.rules, lambda game: any("fatal" in each for each in labels(game)))
    sit_down(page, host, address, game)
    given = len(log_of(game))
    expect(page.locator(".spot.hazard")).to_have_count(
        sum("fatal" in each for each in labels(game))
    )
    page.locator(".spot.hazard").first.click(force=True)
    expect(page.locator(".tip button")).to_contain_text("fatal")
    assert len(log_of(game)) == given


def test_either_of_two_identical_dice_can_be_clicked(page, serve, deck_of):
    host, address = serve(deck_of("mercs-conflict"))
    game = reached(
        host.deck.rules,
        lambda game: game.question.player == 1 and "Choose a die to roll" in labels(game),
    )
    game.answer("Choose a die to roll")
    sit_down(page, host, address, game)
    expect(page.locator(".card h2")).to_have_text(scene_of(game, 1).sides[1].thing.label)
    offered = {choice.thing for choice in choices_of(game)}
    lit = page.locator(".zone .offered").all()
    twin = next(die for die in lit if int(die.get_attribute("data-thing")) not in offered)
    expect(twin).to_be_in_viewport()
    with page.expect_response("**/api/answer"):
        twin.click()


def test_riders_can_each_be_pointed_at_and_a_vehicle_offers_boarding(page, serve, deck_of):
    host, address = serve(deck_of("europas-ruiner"))
    game = reached(host.deck.rules, lambda game: "Board" in labels(game), teams=["Anarkister"] * 2)
    sit_down(page, host, address, game)
    pieces = scene_of(game, None).table.pieces
    assert len({piece.at for piece in pieces}) < len(pieces)
    on_top = """() => [...document.querySelectorAll(".figures .base")].every((base) => {
        const { x, y, width, height } = base.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === base;
    })"""
    assert page.evaluate(on_top)
    vehicles = [piece for piece in pieces if piece.shows_facing]
    expect(page.locator(".nose")).to_have_count(len(vehicles))
    lit = next(piece for piece in pieces if piece.thing == scene_of(game, None).spotlight)
    near = min(vehicles, key=lambda each: abs(complex(*each.at) - complex(*lit.at)))
    page.click(f'.piece[data-thing="{near.thing.id}"] .base')
    expect(page.locator(".tip button").first).to_contain_text("Board")


def test_an_example_does_not_show_what_players_may_not_measure(page, serve, duel):
    host, address = serve(duel)
    sit_down(page, host, address, Game(duel.rules, 1, settings={"by_eye": True}))
    press(page, "Copy as an example")
    expect(page.get_by_role("dialog")).to_contain_text("It passes as it stands")
    expect(page.get_by_label("The example")).to_be_hidden()
    press(page, "Show it")
    expect(page.get_by_label("The example")).to_be_visible()
    assert "point(" in page.get_by_label("The example").input_value()


def test_a_replay_shows_each_shot_and_death_for_as_long_as_it_takes_to_read(
    page, deck_of, tmp_path
):
    rules = deck_of("capital-offensive").rules

    def has_just_lost_someone(game):
        return (
            game.rounds > 0
            and any(" defends with " in line for line in game.transcript[-2:-1])
            and ("is down to" not in game.transcript[-1] and "Hits: 0" not in game.transcript[-2])
        )

    write_page(game := reached(rules, has_just_lost_someone), tmp_path / "replay.html")
    page.clock.install()
    page.goto((tmp_path / "replay.html").as_uri())
    expect(page.locator(".transcript li").first).to_be_visible()
    press(page, "End")
    expect(page.locator(".fallen")).to_have_count(1)
    expect(page.locator(".arrow").first).to_be_attached()
    expect(page.locator(".transcript .fresh").last).to_have_text(game.transcript[-1])
    press(page, "Back")
    letters = len("".join(page.locator(".fresh").all_text_contents()))
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 3600)  # never yet in the past
    page.get_by_role("button", name="Play").dispatch_event("click")
    page.clock.run_for(700 + 20 * letters)
    assert page.locator(".fallen").count() == 0
    page.clock.run_for(10 * letters)
    assert page.locator(".fallen").count() == 1
