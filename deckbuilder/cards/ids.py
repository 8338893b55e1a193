"""The ids of custom cards, and which of them two people may have for different cards."""

import hashlib
import re
import uuid

_VERSION_5_UUID = re.compile("[0-9a-f]{12}5[0-9a-f]{19}")


def id_in_source(name: str, salt: str) -> str:
    """The same each time that the source is imported, and like a random one anywhere else."""
    return uuid.UUID(bytes=hashlib.sha256(f"{salt}/{name}".encode()).digest()[:16], version=4).hex


def id_from_name(name: str) -> str:
    """As libraries of schema 0001 gave it, to anybody's card of that name."""
    return uuid.uuid5(uuid.NAMESPACE_OID, name).hex


def may_be_shared(card_id: str) -> bool:
    """Whether the id comes from a name or a passcode, which another person may have chosen too."""
    return bool(_VERSION_5_UUID.fullmatch(card_id)) or not re.fullmatch("[0-9a-f]{32}", card_id)
