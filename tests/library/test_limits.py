"""Past a limit comes a quick refusal, here under a cap on memory and processor time."""

import json
import sqlite3
import struct
import subprocess
import sys
import zipfile
import zlib
from contextlib import closing
from itertools import islice

import pytest

from deckbuilder.files import MAX_JSON_VALUES, MAX_ROWS, MAX_TEXT_BYTES
from tests.library import fuzzing
from tests.library.samples import write, write_cdb

MEMORY, SECONDS = 768 * 2**20, 10
UNDER_A_CAP = f"""
import json, resource, sys, time
from pathlib import Path
from deckbuilder.errors import InputError
from deckbuilder.formats.pictures import read_picture
from deckbuilder.formats.reading import read_file
resource.setrlimit(resource.RLIMIT_AS, ({MEMORY}, {MEMORY}))
for path in map(Path, sys.argv[1:]):
    resource.setrlimit(resource.RLIMIT_CPU, (int(time.process_time()) + {SECONDS}, resource.RLIM_INFINITY))
    try:
        (read_picture if path.suffix == ".png" else read_file)(path)
        print(json.dumps("was read"), flush=True)
    except InputError as error:
        print(json.dumps(str(error)), flush=True)
"""


def sparse(path, start, size):
    with path.open("wb") as file:
        file.write(start)
        file.truncate(size)
    return path


def bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number in range(257):
            archive.writestr("xl/workbook.xml" + "~" * number, bytes(2**20))
    return path


def long_workbook(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/workbook.xml", "")
        archive.writestr("xl/worksheets/sheet1.xml", "<row><c><v>1</v></c></row>" * 2 * MAX_ROWS)
    return path


def huge_picture(path):
    header = b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0)
    chunks = (
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in (header, b"IDAT")
    )
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks))
    return path


def long_database(path):
    with closing(sqlite3.connect(write_cdb(path, []))) as database, database:
        numbers = f"WITH RECURSIVE n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n WHERE id <= {MAX_ROWS})"
        database.execute(f"{numbers} INSERT INTO datas (id) SELECT id FROM n")
    return path


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's resource limits")
def test_refusals(tmp_path):
    cases = {
        sparse(tmp_path / "big.txt", b"1 A\n", 8 * MAX_TEXT_BYTES): "128 MB that a text file may have",
        sparse(tmp_path / "big.cdb", b"SQLite format 3\0", 2**30): "512 MB that a card database may have",
        sparse(tmp_path / "big.png", b"\x89PNG", 2**30): "32 MB that a picture may have",
        huge_picture(tmp_path / "wide.png"): "50 megapixels",
        bomb(tmp_path / "bomb.xlsx"): "unpacks to more than the 256 MB",
        long_workbook(tmp_path / "long.xlsx"): "500,000 rows",
        long_database(tmp_path / "long.cdb"): "500,000 cards",
        write(tmp_path / "long.csv", "name,count\n" + "A,1\n" * (MAX_ROWS + 1)): "500,000 rows",
        write(tmp_path / "wide.csv", "name,count" + ",x" * 300): "200 columns",
        write(tmp_path / "cell.csv", "name,count\n" + "A" * 10**6 + ",1"): "a cell of more than 131,072",
        write(tmp_path / "blank.txt", "\n" * 10**7 + "1 A"): "2,000,000 lines",
        write(tmp_path / "copies.txt", "999999999x Ember Fox"): "1,000 copies",
        write(tmp_path / "many.txt", "1000 Ember Fox\n" * 10**5): "20,000 cards",
        write(tmp_path / "many.ydk", "#main\n" + "900001\n" * 10**6): "20,000 cards",
        write(tmp_path / "many.json", json.dumps({"main": [{"name": "A", "count": 1000}] * 99})): "20,000 cards",
        write(tmp_path / "link.txt", "ydke://" + "AQEB" * 10**6 + "!!!"): "20,000 cards",
        write(tmp_path / "links.txt", "ydke://!!!\n" * 10**5): "1,000 links",
        write(tmp_path / "lists.conf", "!A\n1 0\n" * 10**5): "2,000 ban lists",
        write(tmp_path / "values.json", "[[]" + ",[]" * MAX_JSON_VALUES + "]"): "5,000,000 values",
        write(tmp_path / "deep.json", "[" * 10**6): "50 levels",
        write(tmp_path / "deeper.json", "[" * 60 + "]" * 60): "50 levels",
        write(tmp_path / "deep.toml", "extends = " + "[" * 10**5): "50 levels",
        write(tmp_path / "dots.toml", "a" + ".a" * 10**5 + " = 1"): "50 levels",
        write(tmp_path / "big.toml", "#" * 10**7): "2 MB that a TOML file may have",
    }
    done = subprocess.run([sys.executable, "-c", UNDER_A_CAP, *cases], capture_output=True, text=True, check=False)
    messages = [json.loads(line) for line in done.stdout.splitlines()]
    assert done.returncode == 0, (list(cases)[len(messages)], done.stderr[-500:])
    assert [message for message, cause in zip(messages, cases.values(), strict=True) if cause not in message] == []


@pytest.mark.parametrize("target", fuzzing.SAMPLES)
def test_a_moment_of_fuzzing(shared, tmp_path, target):
    faults = [
        each for each in islice(fuzzing.fuzz(shared, tmp_path, target, seed=1), 60) if each[1] not in ("", "slow")
    ]
    assert faults == []
