"""What a screen needs before it can open, read from the client's source."""

import posixpath
import re
from typing import NamedTuple

from fifteentwo.web.routes.versions import Version

_MAIN, _EMBED = "main.js", "embed.js"
# An entry of SCREENS in main.js: its name, its parts of the words, and its module.
_SCREEN = re.compile(r'([\w"]+): \{\s+parts: \[(.*?)\],\s+load: .*?import\("\./(.+?)"', re.DOTALL)
_IMPORT = re.compile(r'^(?:import|export) (?:[\w\s{},*$]+ from )?"(\..+?)"', re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)(?!\.)')  # not `import("./x.js").Type`, in a comment
_STYLES = re.compile(r'^await loadStyles\("(.+?)"\)', re.MULTILINE)
_WORDS = re.compile(r"loadWords\(\[(.*?)\]")


class Needs(NamedTuple):
    modules: list[str]
    styles: list[str]
    word_parts: list[str]
    later_modules: list[str]  # those that the screen's own module imports once it is open


def needs_of(screen: str, version: Version) -> Needs:
    first, later, word_parts = [_MAIN], [], ["common"]
    for name, parts, module in _SCREEN.findall(version.text(_MAIN)):
        if name.strip('"') == screen:
            first.append(module)
            later += _named_in(module, _LATER_IMPORT, version)
            word_parts += re.findall(r"\w+", parts)
    modules = _with_imports(first, version)
    later = [module for module in _with_imports(later, version) if module not in modules]
    return Needs(modules, _styles_of(modules, version), word_parts, later)


def needs_of_embed(version: Version) -> Needs:
    modules = _with_imports([_EMBED], version)
    word_parts = re.findall(r"\w+", " ".join(_WORDS.findall(version.text(_EMBED))))
    return Needs(modules, _styles_of(modules, version), word_parts, [])


def _styles_of(modules: list[str], version: Version) -> list[str]:
    return [f"styles/{name}.css" for module in modules for name in _STYLES.findall(version.text(module))]


def _with_imports(modules: list[str], version: Version) -> list[str]:
    found = list(modules)
    for module in found:  # The list grows as it is read.
        found += [path for path in _named_in(module, _IMPORT, version) if path not in found]
    return found


def _named_in(module: str, statement: re.Pattern[str], version: Version) -> list[str]:
    paths = (posixpath.normpath(f"{module}/../{name}") for name in statement.findall(version.text(module)))
    return list(dict.fromkeys(paths))
