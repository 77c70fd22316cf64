"""`drawfour replay FILE --browser`."""

from cli.running import opened
from playwright.sync_api import expect
from record.two_rounds import two_rounds


def test_a_forfeit_is_named_and_any_round_and_seat_can_be_reviewed(page, tmp_path):
    two_rounds().save(tmp_path / "game.jsonl")
    with opened(tmp_path, "replay", tmp_path / "game.jsonl", "--browser") as (link, _):
        page.goto(link)
        expect(page.get_by_text("<b>Bo forfeits here: took more than 5 s")).to_be_visible()
        page.get_by_label("Round", exact=True).select_option("1")
        page.wait_for_url("**/r/1?seat=1")
        page.get_by_role("button", name="Seat and hands").click()
        expect(page.get_by_label("Show all hands")).to_be_checked()
        page.get_by_role("radio", name="Ada").check()
        page.get_by_role("button", name="Done").click()
        expect(page.get_by_text("Seat of Ada")).to_be_visible()
        page.get_by_role("button", name="Review").click()
        page.get_by_role("dialog", name="Review: Ada").get_by_text("You won").wait_for()
