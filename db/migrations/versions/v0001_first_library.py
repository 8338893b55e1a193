"""The first library."""

from alembic import op
from sqlalchemy import Boolean, Column, Float, Integer, LargeBinary, String

revision = "0001"
down_revision = None


def _text(*names: str) -> list[Column[str]]:
    return [Column(name, String, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "source",
        Column("id", Integer, primary_key=True),
        *_text("name", "path", "language"),
        Column("position", Integer, nullable=False),
    )
    op.create_table(
        "version",
        Column("source_id", Integer, primary_key=True),
        Column("key", String, primary_key=True, index=True),
        Column("card_id", String, nullable=False, index=True),
        Column("passcode", Integer, index=True),
        Column("alias", Integer),
        *_text("likeness", "data"),
    )
    op.create_table(
        "edit",
        Column("card_id", String, primary_key=True),
        Column("edition", String, primary_key=True),
        *_text("changes", "copy_of_card"),
    )
    op.create_table("archetype", Column("code", Integer, primary_key=True), *_text("name"))
    op.create_table(
        "entry",
        Column("id", Integer, primary_key=True),
        Column("card_id", String, nullable=False, index=True),
        *_text("hidden_in", "sort_name", "kind", "type", "attribute"),
        *(Column(figure, Integer) for figure in ("level", "attack", "defense")),
        *_text("data"),
    )
    op.create_index("ix_entry_figures", "entry", ["attack", "defense", "level"])
    op.create_index("ix_entry_order", "entry", ["sort_name", "card_id", "hidden_in"])
    op.create_table(
        "name",
        Column("entry_id", Integer, primary_key=True),
        Column("spelling", String, primary_key=True),
        *_text("folded", "shown"),
    )
    for column in ("spelling", "folded"):
        op.create_index(f"ix_name_{column}", "name", [column, "entry_id"])
    op.create_table("term", Column("tag", String, primary_key=True), *_text("label"))
    op.create_table("deck", Column("id", String, primary_key=True), *_text("name", "data"))
    op.create_table(
        "banlist",
        Column("name", String, primary_key=True),
        Column("whitelist", Boolean, nullable=False),
        *_text("limits"),
    )
    op.create_table(
        "deck_state",
        Column("deck_id", String, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("saved", Float, nullable=False),
        *_text("name", "data"),
    )
    op.create_table(
        "bin",
        Column("kind", String, primary_key=True),
        Column("key", String, primary_key=True),
        *_text("name"),
        Column("deleted", Float, nullable=False),
    )
    op.create_table("picture", Column("card_id", String, primary_key=True), Column("data", LargeBinary, nullable=False))
    op.create_table(
        "owned",
        Column("id", Integer, primary_key=True),
        Column("card_id", String, nullable=False, index=True),
        Column("passcode", Integer),
        *_text("name"),
        Column("count", Integer, nullable=False),
    )
    op.create_table(
        "review",
        Column("id", String, primary_key=True),
        Column("card_id", String, nullable=False, index=True),
        *_text("data"),
    )
    op.create_table("received", Column("key", String, primary_key=True), *_text("fingerprint"))
    op.create_table(
        "card_change",
        Column("number", Integer, primary_key=True),
        Column("undone", Boolean, nullable=False),
        *_text("description", "data"),
        Column("picture", LargeBinary),
    )
    op.create_table("house_rules", Column("id", String, primary_key=True), *_text("settings"))
    op.create_table("setting", Column("key", String, primary_key=True), *_text("value"))
    # The words are folded before they get here, so the tokenizer only has to split at spaces.
    op.execute(
        "CREATE VIRTUAL TABLE words USING fts5(name, text, tags, tokenize = \"ascii tokenchars ':|'\", prefix = '1 2')"
    )
