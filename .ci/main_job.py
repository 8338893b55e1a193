"""The main job with an installed Deckbuilder, in the current folder. The argument is a folder of real data, if any."""

import json
import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pypdfium2
from PIL import Image

LIBRARY = Path("library.db").resolve()
os.environ |= {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(Path.cwd()), "XDG_STATE_HOME": str(Path.cwd())}


def deckbuilder(*arguments, status=0, typed=""):
    command = [Path(sys.executable).with_name("deckbuilder"), "--library", LIBRARY, *arguments]
    run = subprocess.run(command, input=typed, capture_output=True, text=True)
    assert run.returncode == status, (arguments, run.returncode, run.stderr)
    return json.loads(run.stdout) if "--json" in arguments else run.stdout


def from_the_command_line(data):
    if data.is_dir():
        assert deckbuilder("import", data / "catalogues/english.cdb", "--json")["added"] > 14_000
        deck_file = data / "decks/classic/Kaiba.ydk"
    else:
        print(f"{data} is absent, so a built-in deck stands in for the real catalogue and deck")
        deck_file = Path("Kaiba.ydk")
        deck_file.write_text(deckbuilder("convert", "White Lightning", "--to", "ydk"), encoding="utf-8")
    deckbuilder("import", deck_file)
    [found] = deckbuilder("search", "dark magician", "--limit", "1", "--json")
    assert found["passcode"] == 46986414
    deckbuilder("deck", "add", "Kaiba", found["name"])
    sections = deckbuilder("convert", "Kaiba", "--to", "json")
    cards = [
        entry["name"] for entries in json.loads(sections).values() for entry in entries for _ in range(entry["count"])
    ]
    assert found["name"] in cards
    assert deckbuilder("validate", "Kaiba", "--rules", "super-expert", "--json")["legal"]
    assert not deckbuilder("validate", "Kaiba", "--rules", "roleplay", "--json", status=1)["legal"]
    deckbuilder("print", "Kaiba", "-o", "proxies.pdf")
    assert len(pypdfium2.PdfDocument("proxies.pdf")) == -(-len(cards) // 9)
    Image.new("RGBA", (697, 1016), "red").save("scan.png")
    scan = ("--style", "scan", "--picture", "Kuriboh", "scan.png")
    deckbuilder("print", "--card", "Kuriboh", *scan, "--as", "png", "-o", "card.png")
    assert Image.open("card.png").getpixel((300, 500)) == (255, 0, 0)
    match = deckbuilder(
        "simulate", "Kaiba", "King of Games", "--rules", "super-expert", "--games", "4", "--seed", "1", "--json"
    )
    assert sum(match["wins"]) + match["draws"] == 4


def a_duel():
    """A person makes a few moves and saves. The duel goes on from the file, to its end."""
    decks = ("Kaiba", "King of Games", "--rules", "super-expert", "--seed", "1")
    deckbuilder("play", *decks, "--save", "begun.duel", typed="1\n" * 8)
    begun = deckbuilder("replay", "begun.duel", "--json")
    assert begun["steps"] >= 8 and not begun["over"]
    deckbuilder("play", "--from", "begun.duel", "--save", "ended.duel", typed="1\n" * 2000)
    ended = deckbuilder("replay", "ended.duel", "--json")
    assert ended["over"] and ended["winners"] and ended["log"][: len(begun["log"])] == begun["log"]


def in_the_window():
    from PySide6.QtCore import QTimer

    from deckbuilder.ui.app import prepare
    from deckbuilder.ui.pages import PAGES

    application, launch = prepare(LIBRARY)
    launch.ready.connect(lambda: launch.window.workspace.when_open(application.quit))
    QTimer.singleShot(120_000, lambda: application.exit(1))
    assert application.exec() == 0
    for page in PAGES:
        assert not launch.window.show_page(page).grab().isNull()
    launch.window.close()
    launch.close()


if __name__ == "__main__":
    assert "site-packages" in find_spec("deckbuilder").origin
    assert not any(map(find_spec, ("db", "ui", "print"))), "a folder was installed outside the package"
    from_the_command_line(Path(sys.argv[1]))
    a_duel()
    in_the_window()
    print("the main job works")
