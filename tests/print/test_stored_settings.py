from deckbuilder.print.settings import remembered

# Never change this: it stands for the settings that users have saved.
FORMAT_1 = {
    "format": 1,
    "paper": "letter",
    "orientation": "landscape",
    "card_size": "63x88",
    "margin": 7.0,
    "gap": 2.0,
    "bleed": 1.0,
    "cut": "lines",
    "cut_width": 0.2,
    "style": "ink-saver",
    "properties": True,
    "pictures": "pictures",
    "backs": "long-edge",
    "back_picture": "back.png",
    "back_offset": [0.5, -1.0],
    "dpi": 600,
}


def test_settings_of_the_first_format_still_open(library):
    library.set_setting("print settings", FORMAT_1)
    opened = remembered(library).model_dump(mode="json") | {"format": 1}
    assert {key: opened[key] for key in FORMAT_1} == FORMAT_1
