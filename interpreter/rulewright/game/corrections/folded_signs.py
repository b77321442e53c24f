"""Names used to be compared by their letters and digits alone, so `Strike` found `Strike+`.

Each such use is spelt as the name that it found.
"""

import re
import unicodedata
from collections.abc import Iterator

from rulewright.game.corrections.rewriting import Rewrite
from rulewright.game.rules import Sources
from rulewright.game.setup import Setup
from rulewright.names import fold
from rulewright.syntax import tree

_PROSE = ("name", "text", "source", "ruling", "assumption", "textonly")
_PARAMETERS = re.compile(r"[ (]")


def restate(sources: Sources) -> Sources:
    rewrite = Rewrite(sources)
    names = _Names(rewrite)
    fields = (node for node in rewrite.nodes if isinstance(node, tree.Field))
    texts = {fold(own.name.text) for own in fields if own.type and own.type.name.text == "Text"}
    words = [word for key, word in rewrite.scalars() if key not in _PROSE and key not in texts]
    for edit in (edit for pack in rewrite.stack.packs for edit in pack.edits):
        words += [edit.name] * (edit.action != "added")
    for word in words:
        if (meant := names.respelt(word.text)) != word.text:
            rewrite.replace_scalar(word, meant)
    for node in rewrite.nodes:
        match node:
            case tree.Name(capitalised=True) if found := names.found_by(node.text):
                rewrite.replace(node.span, f"`{found}`")
            case tree.Call(callee=tree.Name(text="named"), arguments=[*_, last]):
                match last.value:
                    case tree.Text(parts=[str(text)]) if found := names.found_by(text):
                        rewrite.replace(last.value.span, f'"{found}"')
    return rewrite.sources()


def retype(sources: Sources, setup: Setup) -> Setup:
    names = _Names(Rewrite(sources))

    def respelt(typed: str) -> str:
        each = (names.found_by(word) or word for word in typed.split(","))
        return names.found_by(typed) or ",".join(each)

    settings = tuple((key, respelt(value)) for key, value in setup.settings)
    return Setup(tuple(map(respelt, setup.teams)), setup.seats, settings)


class _Names:
    def __init__(self, rewrite: Rewrite) -> None:
        declared = [*_declared(rewrite)]
        self._today = {*map(fold, declared)}
        self._then = {_old_key(name): name for name in reversed(declared)}

    def found_by(self, text: str) -> str | None:
        """The name that a text found then, and does not today."""
        is_name = fold(text) not in self._today and re.search(r"[^\W\d]", text)
        return self._then.get(_old_key(text)) if is_name else None

    def respelt(self, text: str) -> str:
        """The longest name that starts it counts, and the rest are parameters."""
        for cut in (len(text), *[at.start() for at in _PARAMETERS.finditer(text[:200])][::-1]):
            if fold(text[:cut]) in self._today:
                break
            rest = text[cut:]
            if (found := self.found_by(text[:cut])) and not rest.strip()[:1].isalpha():
                return found + rest
        return text


def _declared(rewrite: Rewrite) -> Iterator[str]:
    for pack in rewrite.stack.packs:
        yield from (edit.name.text for edit in pack.edits if edit.action == "added")
    yield from (word.text for key, word in rewrite.scalars() if key == "name")
    for node in rewrite.nodes:
        if isinstance(node, tree.Field | tree.Group | tree.Kind | tree.Event):
            yield node.name.text
        elif isinstance(node, tree.Scale):
            yield from (step.text for step in node.members)


def _old_key(name: str) -> str:
    spelled = unicodedata.normalize("NFC", name).casefold().replace("&", "and")
    return "".join(filter(str.isalnum, spelled))
