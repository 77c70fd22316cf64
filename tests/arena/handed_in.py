"""A class's bots, as messy as they are handed in."""

BOT = """\
class {name}:
    def choose(self, view):
        {thinking}
        return view.moves[0].with_uno() if view.turn == view.seat else None
"""


def bot(name="Mine", thinking="pass", before=""):
    return f"{before}\n{BOT.format(name=name, thinking=thinking)}"


def with_helper(who, importing):
    """It forfeits unless it gets its own helper, late imports and data file."""
    check = f"import late; assert helper.WHO == late.WHO == open('data.txt').read() == {who!r}"
    return {
        f"{who}/bot.py": bot(thinking=check, before=importing),
        f"{who}/helper.py": f"WHO = {who!r}",
        f"{who}/late.py": f"WHO = {who!r}",
        f"{who}/data.txt": who,
    }


PLAYING = {
    **with_helper("Ada King", "import helper"),
    **with_helper("Roe, Bo-Jo", "from . import helper"),
    "José Núñez.py": "\ufeff" + bot(thinking="print('¡hola!', end='')").replace("\n", "\r\n"),
    "=cmd.py": bot(before="from drawfour.bots import Bot\nif __name__ == '__main__': input()"),
    "colorsys.py": bot(before="import colorsys; colorsys.ONE_THIRD"),
    "hard.py": bot(thinking="raise KeyError('\\x1b[2J\\ud800')"),
}
REFUSED = {
    "asks.py": ("name = input()", "EOFError: EOF when reading a line, at line 1 of asks.py"),
    "empty.py": ("", "empty.py has no class with a method choose(view)."),
    "exits.py": ("import sys\nsys.exit(1)", "at line 2 of exits.py). Code that tries the bot out"),
    "lost/main.py": (bot(), "There is no file lost/bot.py."),
    "packed.zip": ("PK", "packed.zip is neither a .py file nor a folder with a bot.py."),
    "two.py": (bot("Old") + bot("New"), "several bots: New, Old. Name one, as in two.py:New."),
    "typo.py": ("\nclass Mine\n", "SyntaxError: expected ':' (typo.py, line 2)"),
}
LITTER = ["__MACOSX/._ada.py", "._ada.py", ".DS_Store", "__pycache__/a.pyc", "Thumbs.db"]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())


def hand_in(folder):
    refused = {name: text for name, (text, _) in REFUSED.items()}
    write(folder, PLAYING | refused | dict.fromkeys(LITTER, "\0"))
