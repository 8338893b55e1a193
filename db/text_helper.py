"""The program that `text_readers.py` starts. It answers each line, a JSON list of wordings, with their gists."""

import gc
import json
import sys

from deckbuilder.language import grammar_version
from deckbuilder.language.gist import Wording
from deckbuilder.language.shape import Shape


def main() -> None:
    # Reading makes no garbage that counting references would miss, and its caches are bounded.
    gc.disable()
    from deckbuilder.language.skimming import gist_of

    for request in sys.stdin.buffer:
        wordings = (Wording(text, name, Shape(*shape)) for text, name, shape in json.loads(request))
        print(json.dumps(list(map(gist_of, wordings)), separators=(",", ":")), flush=True)


# A program that was updated while it ran must not mix two grammars in one library.
if __name__ == "__main__" and sys.argv[1:] == [grammar_version()]:
    main()
