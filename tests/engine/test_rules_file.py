import random
import tomllib

import pytest
from engine.conformance.games import EDITIONS, random_rules

from drawfour import Rules, RulesError
from drawfour.engine.rules_file import MAX_BYTES, parse_rules_file, to_toml

CLEAN = """\
# Ours.
rulebook = "official"
draw_until_playable = true
after_draw = "must-play"
hand_size = 5
blanks = ["swap", "skip-all"]
"""
MEANT = tomllib.loads(CLEAN)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\r\r\n", "\n\n \t\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_however_it_is_saved(encoding, newline):
    text = CLEAN.replace("Ours", "Zoë's").replace("\n", newline)
    assert parse_rules_file(text.encode(encoding)) == MEANT


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.upper(),
        CLEAN.title(),
        CLEAN.replace("_", "-"),
        CLEAN.replace("-", "_"),
        CLEAN.replace("_", " "),
        CLEAN.replace('"', ""),
        CLEAN.replace('"', "'"),
        CLEAN.replace('"official"', "\u201cofficial\u201d"),
        CLEAN.replace("true", "yes").replace("5", '"5"'),
        CLEAN.replace(" = ", "\u00a0=\t"),
        CLEAN.replace("[", "[  # two\n").replace("]", ",\n]"),
        CLEAN.replace('"', "").replace("[", "[  # [two]\n").replace("all]", "all\n]  # done"),
        CLEAN.replace('"', "").replace("[", "").replace("]", ""),
        "\ufeff" + CLEAN.strip(),
    ],
)
def test_however_it_is_typed(text):
    assert parse_rules_file(text) == MEANT


@pytest.mark.parametrize(
    ("line", "reason", "message"),
    [
        ("jumpin = true", "unknown_option", "Did you mean jump_in?"),
        ("a." * 9000 + "a = 1", "bad_file", "one level deep"),
        ('stacking = "hihger"', "bad_value", "Did you mean higher?"),
        ("stacking = true", "bad_value", "one of off, same, higher"),
        ("target = 1,000", "bad_value", "whole number"),
        ("target = " + "9" * 9000, "bad_value", "whole number"),
        ("target = 2024-01-01", "bad_value", "whole number"),
        ("Hand-Size = 6", "bad_file", "already set on line 1"),
        ("hand_size = 6", "bad_file", "already set on line 1"),
        ("[rules]", "bad_file", "no sections"),
        ("jump_in: true", "bad_file", "OPTION = VALUE"),
        ("jump_in =", "bad_file", "OPTION = VALUE"),
        ('blanks = ["swap"', "bad_file", "both its [ and its ]"),
        ("blanks = " + "[" * 9000 + "]" * 9000, "bad_file", "one level deep"),
        ("blanks = {a = 1}", "bad_file", "one level deep"),
        ("blanks = [{" + "a." * 9000 + "a = 1}]", "bad_file", "one level deep"),
        ('"#" = ' + "[" * 9000, "bad_file", "OPTION = VALUE"),
        ("a" + " " * 60_000 + "b", "bad_file", "OPTION = VALUE"),
        ("edition = fl\udce9p", "bad_file", "not text"),
    ],
    ids=lambda value: ascii(value[:20]),
)
def test_a_fault_names_its_line_and_cause(line, reason, message):
    with pytest.raises(RulesError, match=r"^Line 3: ") as caught:
        parse_rules_file(f"hand_size = 5\r\n\r\n{line}\r\n".encode(errors="surrogateescape"))
    assert (caught.value.reason, caught.value.params["line"]) == (reason, 3)
    assert message in str(caught.value)


def test_an_empty_file_is_not_taken_for_the_usual_rules():
    with pytest.raises(RulesError, match="is empty"):
        parse_rules_file(b"\xef\xbb\xbf\r\n")


def test_the_size_limit():
    assert parse_rules_file(b"#" * MAX_BYTES) == {}
    with pytest.raises(RulesError, match="at most 64 KiB"):
        parse_rules_file(b"#" * (MAX_BYTES + 1))


def test_any_rules_are_written_as_real_toml_that_reads_back():
    rng = random.Random(1)
    for edition in EDITIONS * 50:
        rules = random_rules(rng, edition)
        text = to_toml(rules)
        assert parse_rules_file(text) == tomllib.loads(text)
        assert Rules.from_dict(parse_rules_file(text)) == rules


@pytest.mark.parametrize("runs", [2000])
def test_a_garbled_file_gives_rules_or_a_printable_reason(runs):
    rng, read = random.Random(1), 0
    scraps = [bytes([b]) for b in b"[]{}\"'=#,.\n\r\0\x1b\xff\\-_ 09"] + [b"", b'"""', b"\\ud800"]
    for _ in range(runs):
        data = bytearray(CLEAN.encode())
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([0, 1, 5])] = rng.choice(scraps)
        try:
            Rules.from_dict(parse_rules_file(bytes(data)))
            read += 1
        except RulesError as error:
            assert str(error).isprintable()  # noqa: PT017
    assert 0 < read < runs


WITH_CARDS = """\
blanks = ["swap", "plain"]
blank_words = ["Zoë\u2019s swap", "Sing, then draw"]

[cards.7]
copies = 4

[cards.wild-storm]
copies = 3
effect = "all-draw-2"
reverse = true
words = "We're #1 [\u201creally\u201d] = Zoë"
"""


@pytest.mark.parametrize(
    "text",
    [
        WITH_CARDS.replace("copies", "Copies").replace("cards.wild-storm", "Cards.Wild-Storm"),
        WITH_CARDS.replace("wild-storm", " Wild Storm ").replace("true", "yes"),
        WITH_CARDS.replace('"all-draw-2"', "All Draw 2").replace("= 3", '= "3"'),
        WITH_CARDS.replace("[cards.7]\n", "cards.7.").replace("true", "True"),
        WITH_CARDS.replace("[cards.7]\ncopies = 4", "[cards]\n7 = { copies = 4 }"),
        WITH_CARDS.replace('"Zoë\u2019s swap"', "\u201cZoë\u2019s swap\u201d"),
        "[cards.7]" + "".join(reversed(WITH_CARDS.split("[cards.7]"))),
    ],
)
def test_cards_and_words_however_they_are_typed(text):
    assert parse_rules_file(text.encode("utf-16")) == tomllib.loads(WITH_CARDS)


@pytest.mark.parametrize(
    ("added", "fault", "line"),
    [
        ("copies = 2", "repeated", 12),
        ("Copies = 2", "repeated", 12),
        ("[cards.7]", "repeated", 12),
        ("[cards.x]\ncopies = [1]", "not_a_card", 13),
        ("[cards]\nx = 1", "not_a_card", 13),
        ("[cards.x]\ncopies", "not_a_setting", 13),
        ("[cards.x]\nwords = 'Zo\udceb'", "not_text", 13),
    ],
)
def test_a_fault_among_cards_has_its_line_and_a_code(added, fault, line):
    with pytest.raises(RulesError) as caught:
        parse_rules_file((WITH_CARDS + added).encode(errors="surrogateescape"))
    assert (caught.value.params["fault"], caught.value.params["line"]) == (fault, line)


@pytest.mark.parametrize("words", ['["a", "b", "c", "d"]', f'["{"a" * 121}"]', "[1]", "true"])
def test_the_limits_of_the_words_on_blanks(words):
    with pytest.raises(RulesError, match="Line 1: blank_words must be a list of up to 3 texts"):
        parse_rules_file(f"blank_words = {words}")


def test_any_words_are_written_so_that_they_read_back():
    words = ['\U0001f600 "a" \\ # ]', "", "\x7f\n[cards.x]"]
    text = to_toml(Rules(), words)
    assert parse_rules_file(text)["blank_words"] == tomllib.loads(text)["blank_words"] == words
