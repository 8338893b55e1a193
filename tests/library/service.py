"""A server on this machine that answers as YGOPRODeck's API is described to."""

import gzip
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


def monster(passcode, name, **given):
    usual = {"type": "Effect Monster", "desc": "Draw 1 card.", "race": "Beast", "attribute": "FIRE", "level": 4}
    return {"id": passcode, "name": name, **usual, "atk": 100, "def": 200, "card_images": [{"id": passcode}], **given}


CARDS = [
    monster(
        900002, "Ember Fox", archetype="Ember", card_images=[{"id": each} for each in (900002, 900001, 900002, 55)]
    ),
    monster("910000", "Moss Ogre", type="Normal Monster", desc="It is damp.", atk="1900", level="4", **{"def": -1}),
    monster(920000, "Wire Mite", type="Link Monster", level=0, linkval=2, linkmarkers=["Top", "Left"], **{"def": 0}),
    monster(930000, "Swing Beetle", type="XYZ Pendulum Effect Monster", scale=3),
    {"id": 940000, "name": "Tin Sword", "type": "Spell Card", "race": "Equip", "desc": "It gleams."},
]
MISC_INFO = {
    "Ember Fox": {"formats": ["GOAT", "TCG", "OCG"]},
    "Swing Beetle": {"formats": ["OCG"], "question_atk": 1},
    "Tin Sword": {"formats": ["TCG", "Speed Duel"]},
}


class Service(BaseHTTPRequestHandler):
    """Each request takes the next of the server's `faults`, if any are left."""

    def do_GET(self):
        query = {key: int(value) if value.isdigit() else value for key, value in parse_qsl(urlsplit(self.path).query)}
        self.server.requests.append((time.monotonic(), query["offset"]))
        end = query["offset"] + query["num"]
        meta = {"total_rows": len(CARDS)} | ({"next_page_offset": end} if end < len(CARDS) else {})
        cards = CARDS[query["offset"] : end]
        if query.get("misc") == "yes":
            cards = [each | {"misc_info": [MISC_INFO.get(each["name"], {})]} for each in cards]
        body = json.dumps({"data": cards, "meta": meta}).encode()
        self.server.last_request = self.path, self.headers
        fault = self.server.faults.pop(0) if self.server.faults else None
        if fault == "silence":
            self.server.over.wait(30)
        elif fault != "hang up":
            status, sent = fault if isinstance(fault, tuple) else (200, gzip.compress(body))
            self.send_response(status)
            self.send_header("Content-Length", str(len(sent)))
            if not isinstance(fault, tuple):
                self.send_header("Content-Encoding", "gzip")
            self.end_headers()
            self.wfile.write(sent[:40] if fault == "cut short" else sent)

    def log_message(self, *_):
        pass


def serving(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Service) as server:
        server.faults, server.requests, server.over = [], [], threading.Event()
        server.url = f"http://127.0.0.1:{server.server_port}/api/v7/cardinfo.php"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.over.set()
        server.shutdown()
