"""What a handle may be, and when two are the same.

This needs only `unicodedata`. precis-i18n lets scripts be mixed and refuses a common Thai vowel, and
`regex` can test for a script that is named to it, but cannot say which one a letter is in.
"""

import re
import unicodedata
from urllib.parse import unquote

from fifteentwo.computer.levels import LEVELS
from fifteentwo.rules.moves import Refusal

_SHORTEST, _LONGEST = 3, 20
_MOST_MARKS = 4  # on one letter. Burmese needs four, and more would spill over the lines around it.

_ACCENTS = "\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff\u20d0-\u20ff\ufe20-\ufe2f"
_IN_ANY_SCRIPT = re.compile(f"[-_0-9{_ACCENTS}]")
# A word is the same without its accents, its Hebrew or Arabic points, or the stroke that stretches Arabic.
# Without a vowel sign of Devanagari or Thai it is another word, so those are kept.
_POINTS = "\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u0640\u064b-\u065f\u0670"
_OPTIONAL = re.compile(f"[{_ACCENTS}{_POINTS}]")
# Letters and marks that draw nothing: fillers, a joiner and the variation selectors.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef]"
)
# A character's name begins with its script, but for these. The Tai scripts pass for one script.
_SCRIPT_OF_WORD = {"IDEOGRAPHIC": "CJK", "EXTENDED": "ARABIC"}
# Japanese, Korean and Chinese are each written in more than one.
_WRITTEN_TOGETHER = ({"CJK", "HIRAGANA", "KATAKANA"}, {"CJK", "HANGUL"}, {"CJK", "BOPOMOFO"})


def folded(text: str) -> str:
    """The form in which handles, and any other names, are compared."""
    text = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold())
    text = _OPTIONAL.sub("", text).replace("ı", "i")  # The capital of both is I.
    return " ".join("".join(each for each in text if each.isspace() or not _is_invisible(each)).split())


def handle_in_link(text: str) -> str | None:
    """With any punctuation that was pasted after it. None if the text is no link to a profile."""
    _, is_link, path = text.rpartition("/player/")
    return unquote(path.partition("?")[0].partition("#")[0]) if is_link else None


def checked_handle(text: str) -> str:
    """The handle as it is stored and shown. Refuses with `bad_request`."""
    handle = unicodedata.normalize("NFC", "".join(map(_plain, text)))
    if len(_OPTIONAL.sub("", handle)) < _SHORTEST or len(handle) > _LONGEST:
        raise Refusal("bad_request", f"A handle has {_SHORTEST} to {_LONGEST} characters.")
    if not re.fullmatch(f"(?:LM{{0,{_MOST_MARKS}}}|[N_])+", "".join(map(_kind, handle))):
        raise Refusal("bad_request", "A handle has only letters, digits, - and _.")
    scripts = set(map(_script, _IN_ANY_SCRIPT.sub("", handle)))
    if len(scripts) > 1 and not any(scripts <= together for together in _WRITTEN_TOGETHER):
        raise Refusal("bad_request", "A handle is written in one script.")
    if folded(handle) in LEVELS:
        raise Refusal("bad_request", "That is the name of a computer's level.")
    return handle


def _plain(character: str) -> str:
    """A full-width, mathematical or raised letter becomes the ordinary one.

    NFKC of the whole text would also make letters of ™, and take apart a Thai vowel.
    """
    form = unicodedata.decomposition(character).partition(" ")[0]
    is_variant = form in ("<wide>", "<font>") or (character.isalpha() and form != "<compat>")
    return unicodedata.normalize("NFKC", character) if is_variant else character


def _kind(character: str) -> str:
    """L for a letter, M for a mark, N for a digit, _ for a separator, and ? for anything else."""
    category = unicodedata.category(character)
    if character in "-_":
        return "_"
    is_allowed = category[0] == "L" or category in ("Mn", "Mc", "Nd")
    return category[0] if is_allowed and not _is_invisible(character) else "?"


def _script(character: str) -> str:
    word = re.split("[ -]", unicodedata.name(character, "").removeprefix("COMBINING "))[0]
    return _SCRIPT_OF_WORD.get(word, word)


def _is_invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") or bool(_BLANK.match(character))
