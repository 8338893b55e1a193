"""Where things came from, so that an import can tell an update from a replacement; and undoing imports."""

import json
import uuid

from alembic import op
from sqlalchemy import Boolean, Column, Float, Integer, String, text

from deckbuilder.cards.names import spelling

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    for table, column in (
        ("source", "salt"),
        ("deck", "spelling"),
        ("owned", "origin"),
        ("banlist", "origin"),
        ("house_rules", "origin"),
    ):
        op.add_column(table, Column(column, String, nullable=False, server_default=""))
    op.add_column("banlist", Column("details", String, nullable=False, server_default="{}"))
    op.add_column("review", Column("made_here", Boolean, nullable=False, server_default="0"))
    op.create_index("ix_deck_spelling", "deck", ["spelling"])
    op.create_table("redirect", Column("old", Integer, primary_key=True), Column("new", Integer, nullable=False))
    op.create_table(
        "import_record",
        Column("number", Integer, primary_key=True),
        Column("name", String, nullable=False),
        Column("made", Float, nullable=False),
    )
    op.create_table(
        "import_row",
        Column("number", Integer, primary_key=True),
        Column("table_name", String, primary_key=True),
        Column("key", String, primary_key=True),
        Column("old", String),
        Column("new", Integer),
        sqlite_with_rowid=False,
    )
    run = op.get_bind().execute
    run(text("UPDATE source SET salt = lower(hex(randomblob(16)))"))
    for deck_id, name in run(text("SELECT id, name FROM deck")).all():
        run(text("UPDATE deck SET spelling = :spelling WHERE id = :id"), {"spelling": spelling(name), "id": deck_id})
    # Nothing says who judged a card that came in a pack. Taking it for this library's verdict is the safe mistake.
    delivered = "SELECT 1 FROM received WHERE key IN ('card:imported:' || card_id, 'card:manga:' || card_id)"
    run(text(f"UPDATE review SET made_here = EXISTS ({delivered})"))
    run(text("INSERT INTO setting (key, value) VALUES ('library id', :id)"), {"id": json.dumps(uuid.uuid4().hex)})
    run(text("UPDATE setting SET value = json_remove(value, '$.grammar') WHERE key = 'stamps'"))
