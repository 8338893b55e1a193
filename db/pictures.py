"""Pictures: the user's own, kept in the library, and those in another program's folder, left where they are."""

from pathlib import Path

from deckbuilder.db.database import Database, column_of, get_setting, set_setting, touch, value_of
from deckbuilder.errors import InputError
from deckbuilder.formats.pictures import checked_picture

_FOLDERS = "picture folders"


class Pictures:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, card_id: str) -> bytes | None:
        """The picture that the user gave a card, as the file was."""
        with self._database.reading() as connection:
            data = value_of(connection.execute("SELECT data FROM picture WHERE card_id = ?", (card_id,)))
        return None if data is None else bytes(data)

    def card_ids(self) -> frozenset[str]:
        with self._database.reading() as connection:
            return frozenset(column_of(connection.execute("SELECT card_id FROM picture")))

    def set(self, card_id: str, data: bytes, where: str = "the picture") -> None:
        row = (card_id, checked_picture(data, where))
        with self._database.writing() as connection:
            connection.execute("INSERT OR REPLACE INTO picture (card_id, data) VALUES (?, ?)", row)
            touch(connection, "pictures")

    def remove(self, card_id: str) -> None:
        with self._database.writing() as connection:
            connection.execute("DELETE FROM picture WHERE card_id = ?", (card_id,))
            touch(connection, "pictures")

    def folders(self) -> list[Path]:
        """Folders of `<passcode>.jpg` files, as EDOPro keeps them. The last one added is looked in first."""
        with self._database.reading() as connection:
            return [Path(folder) for folder in get_setting(connection, _FOLDERS, [])]

    def add_folder(self, folder: Path) -> None:
        if not folder.is_dir():
            raise InputError(f"{folder}: is not a folder")
        with self._database.writing():
            self._set_folders(list(dict.fromkeys([folder.resolve(), *self.folders()])))

    def remove_folder(self, folder: Path) -> None:
        with self._database.writing():
            self._set_folders([each for each in self.folders() if each != folder.resolve()])

    def _set_folders(self, folders: list[Path]) -> None:
        with self._database.writing() as connection:
            set_setting(connection, _FOLDERS, [str(folder) for folder in folders])
            touch(connection, "pictures")
