"""Takes a stack's packs in order, and applies each one's edits to the entries before it.

A pack may override what it requires, since its author has seen that. Two packs that know nothing of
each other may not change the same thing, because the order on a command line would then decide.
"""

from itertools import islice
from typing import NamedTuple

from rulewright.diagnostics import Related, Report, Span
from rulewright.names import closest, fold, suggest
from rulewright.packs import limits
from rulewright.packs.manifest import apply_manifest, satisfies, stated_unit
from rulewright.packs.merge import Touch, clashing, touches
from rulewright.packs.model import Action, Change, Edit, Entry, Pack, Stack, namesake_key
from rulewright.packs.nodes import Mapping, Row, key_of, shown

# Removing comes first so that a pack can free a name and use it again.
_ORDER: tuple[Action, ...] = ("removed", "added", "replaced", "patched", "disabled")
_VERBS = {
    "added": "defines",
    "patched": "patches",
    "replaced": "replaces",
    "removed": "removes",
    "disabled": "disables",
}
_GAME_WIDE_KEYS = ("players", "teams")
_RULES_HINT = "these are changed in a `rules: |` block, by lines that start `disable` or `replace`"
_CONFLICT_HINT = (
    "use only one of them, or list one under the other's `requires` to let the other win"
)


class _Applied(NamedTuple):
    pack: Pack
    edit: Edit
    touches: list[Touch]


def layer(stack: Stack, report: Report) -> None:
    """Fills in a stack from its `packs`."""
    stack.incomplete |= any(pack.incomplete for pack in stack.packs)
    layers = _Layers(stack, report)
    for place, pack in enumerate(stack.packs):
        for earlier in stack.packs[:place]:
            _compare_manifests(earlier, pack, report)
        _report_declared_conflicts(pack, stack, report)
        pack.unit = _unit_of(pack, stack)
        if pack.manifest is not None:
            apply_manifest(pack.manifest, stack)
        added = {edit.section for edit in pack.edits if edit.action == "added"}
        changed = {edit.section for edit in pack.edits} - added
        for key in pack.section_keys:
            if key not in changed:
                stack.section_keys.setdefault(key_of(key.text), []).append(key)
                stack.sections.setdefault(key_of(key.text), {})
        for edit in sorted(pack.edits, key=lambda edit: _ORDER.index(edit.action)):
            layers.apply(pack, edit)


def _unit_of(pack: Pack, stack: Stack) -> str:
    """What the nearest pack states, whichever other mods there are and in whatever order."""
    lineage = [own for own in stack.packs if own is pack or own.name in pack.ancestors]
    lineage.sort(key=lambda own: (-len(own.ancestors), own.name))
    stated = (stated_unit(own.manifest) for own in (*lineage, stack.packs[0]))
    return next(filter(None, stated), pack.unit)


def _report_declared_conflicts(pack: Pack, stack: Stack, report: Report) -> None:
    others = {fold(other.name): other for other in stack.packs if other is not pack}
    for conflict in pack.conflicts:
        other = others.get(fold(conflict.name))
        if other and satisfies(other.version, conflict.versions):
            message = f"`{pack.name}` says that it cannot be used with `{conflict}`"
            related = [Related(other.span, "that pack is here")]
            report.error("pack-conflict", message, conflict.span, "use only one of them", related)


def _compare_manifests(earlier: Pack, later: Pack, report: Report) -> None:
    if later.related_to(earlier) or earlier.manifest is None or later.manifest is None:
        return
    for key in _GAME_WIDE_KEYS:
        first, second = earlier.manifest.get(key), later.manifest.get(key)
        if first and second and first.span.text.split() != second.span.text.split():
            message = f"the packs `{earlier.name}` and `{later.name}` both set `{key}`"
            related = [Related(first.span, f"`{earlier.name}` sets it here")]
            report.error("pack-conflict", message, second.span, _CONFLICT_HINT, related)


def report_clashes(entry: Entry, pack: Pack, row: Row, report: Report) -> None:
    """A row may not change what an unrelated pack does, or what its own pack patches."""

    def touched(layer: Mapping) -> list[Touch]:
        if isinstance(layer, Row):
            return [Touch(path, cell) for path, cell in layer.overrides.items()]
        return list(touches(layer))

    for other, layer in entry.layers[1:]:
        if layer is row or (other is not pack and other.related_to(pack)):
            continue
        for ours, theirs in clashing(touched(row), touched(layer)):
            what = f"both change `{'.'.join(ours.path)}` of {shown(entry.name)}"
            related = [Related(theirs.span, f"`{other.name}` patches it here")]
            if other is pack:
                message, hint = f"this sheet and a patch {what}", "keep one of the changes"
                report.error("duplicate-entry", message, ours.span, hint, related)
            else:
                message = f"the packs `{other.name}` and `{pack.name}` {what}"
                report.error("pack-conflict", message, ours.span, _CONFLICT_HINT, related)


class _Layers:
    def __init__(self, stack: Stack, report: Report) -> None:
        self.stack, self.report = stack, report
        self.history: dict[tuple[str, str], list[_Applied]] = {}
        self.misses = 0  # Each one searches every name for a suggestion.

    def apply(self, pack: Pack, edit: Edit) -> None:
        section, name = key_of(edit.section.text), edit.name.text
        key = (section, self.stack.entry_key(section, name, pack))
        entry = self.stack.sections.get(section, {}).get(key[1])
        if (
            edit.action == "added"
            and entry
            and entry.home.name in pack.ancestors
            and entry.pack is not pack
        ):
            if isinstance(edit.body, Row):
                edit = edit._replace(action="patched")
            else:
                self.report_namesake(edit, entry)
                key, entry = (section, namesake_key(name, pack)), None
        new = _Applied(pack, edit, list(touches(edit.body)) if edit.action == "patched" else [])
        if self.misses > limits.MESSAGES or self.repeats(new, key):
            return
        if any(self.conflicts(new, earlier) for earlier in self.history.get(key, [])):
            return
        if edit.action == "added":
            if entry is not None:
                self.report_repeat(edit, entry.span)
                return
            # One that takes a removed entry's place is what earlier packs mean by the name.
            home = self.history[key][0].pack if key in self.history else pack
            entry = Entry(edit.section.text, name, edit.name.span, pack, home, [])
            self.stack.sections[key[0]][key[1]] = entry
            self.stack.removed.pop(key, None)
        elif entry is None:
            self.misses += not self.stack.incomplete
            self.report_missing(edit, key)
            return
        self.change(entry, pack, edit, key)
        self.history.setdefault(key, []).append(new)
        paths = tuple(dict.fromkeys(".".join(touch.path) for touch in new.touches))
        self.stack.changes.append(
            Change(pack, edit.action, entry.section, entry.name, edit.name.span, paths)
        )

    def change(self, entry: Entry, pack: Pack, edit: Edit, key: tuple[str, str]) -> None:
        match edit.action:
            case "added" | "replaced":
                entry.pack, entry.layers, entry.disabled = pack, [(pack, edit.body)], False
                entry.name, entry.span = edit.name.text, edit.name.span
            case "patched" if isinstance(edit.body, Row):
                entry.layers.append((pack, edit.body))
            case "patched":
                pairs = {key: pair for key, pair in edit.body.pairs.items() if key != "name"}
                entry.layers.append((pack, Mapping(edit.body.span, pairs)))
            case "disabled":
                entry.disabled = True
            case "removed":
                del self.stack.sections[key[0]][key[1]]
                self.stack.removed[key] = edit.name.span

    def repeats(self, new: _Applied, key: tuple[str, str]) -> bool:
        """Whether a pack does the same to an entry twice, leaving file names to say which wins."""
        action = new.edit.action
        for earlier in self.history.get(key, []):
            if earlier.pack is new.pack and isinstance(earlier.edit.body, Row):
                if isinstance(new.edit.body, Row) or action == "replaced":
                    self.report_repeat(new.edit, earlier.edit.name.span)
                    return True
                continue  # `report_clashes` compares a patch with the row, once that is read.
            if earlier.pack is not new.pack or earlier.edit.action != action or action == "added":
                continue
            if action in ("patched", "replaced"):
                message = f"this pack {_VERBS[action]} {shown(new.edit.name.text)} twice"
                hint = "write both changes in one place"
                related = [Related(earlier.edit.name.span, f"first {action} here")]
                self.report.error("duplicate-entry", message, new.edit.name.span, hint, related)
            return True
        return False

    def conflicts(self, later: _Applied, earlier: _Applied) -> bool:
        if later.pack.related_to(earlier.pack):
            return False
        first, second = earlier.edit.action, later.edit.action
        name = shown(later.edit.name.text)

        def report(what: str, span: Span, other: Span) -> None:
            message = f"the packs `{earlier.pack.name}` and `{later.pack.name}` {what}"
            related = Related(other, f"`{earlier.pack.name}` {_VERBS[first]} it here")
            self.report.error("pack-conflict", message, span, _CONFLICT_HINT, [related])

        if first == second == "patched":
            clashes = list(islice(clashing(later.touches, earlier.touches), limits.MESSAGES))
            for touch, other in clashes:
                shared = ".".join(touch.path[: len(other.path)])
                report(f"both change `{shared}` of {name}", touch.span, other.span)
            return bool(clashes)
        if first == second and first in ("removed", "disabled"):
            # They agree. A second removal has nothing left to do.
            return first == "removed"
        if (first == "added") != (second == "added") or {first, second} == {"patched", "disabled"}:
            return False
        if first == second:
            what = f"both {_VERBS[first].removesuffix('s')} {name}"
        else:
            what = f"disagree: one {_VERBS[first]} {name}, and the other {_VERBS[second]} it"
        report(what, later.edit.name.span, earlier.edit.name.span)
        return True

    def report_repeat(self, edit: Edit, earlier: Span) -> None:
        message = f"there are two entries named {shown(edit.name.text)} in `{edit.section.text}`"
        hint = "rename or delete one; case, spaces and mere punctuation do not tell names apart"
        first = [Related(earlier, "first defined here")]
        self.report.error("duplicate-entry", message, edit.name.span, hint, first)

    def report_namesake(self, edit: Edit, entry: Entry) -> None:
        name, other = shown(edit.name.text), [Related(entry.span, "the other is defined here")]
        message = f"`{entry.home.name}` has {name} already, which this one does not change"
        hint = "to change that one, move this under `patch:` or `replace:`; otherwise rename it"
        self.report.warning("redefined-entry", message, edit.name.span, hint, other)

    def report_missing(self, edit: Edit, key: tuple[str, str]) -> None:
        name, span, hint, related = shown(edit.name.text), edit.name.span, None, []
        if key in self.stack.removed:
            message = f"{name} has been removed, so it cannot be {edit.action}"
            related = [Related(self.stack.removed[key], "removed here")]
        elif self.stack.incomplete:
            return  # It may well be in the part that could not be read.
        elif key[0] not in self.stack.sections:
            message = f"no pack has a section {shown(edit.section.text)} to change"
            span, hint = edit.section.span, self.section_hint(edit.section.text)
        else:
            message = f"there is no {name} in {shown(edit.section.text)} to be {edit.action}"
            hint = self.hint_for(edit.name.text, key)
        self.report.error("no-such-entry", message, span, hint, related)

    def hint_for(self, name: str, key: tuple[str, str]) -> str | None:
        known = [entry.name for entry in self.stack.sections[key[0]].values()]
        if home := self.stack.home_of(name):
            entry, field = home
            place = f"{entry.section}: {{{entry.name}: {{{field}: {{{name}: ...}}}}}}"
            return f"it is written inside each entry that has it, so name that: `{place}`"
        if closest(name, known) is None:
            for entries in self.stack.sections.values():
                if key[1] in entries:
                    return f"it is in `{entries[key[1]].section}`"
        return suggest(name, known)

    def section_hint(self, section: str) -> str:
        for entries in self.stack.sections.values():
            if entry := entries.get(key_of(section)):
                return f"name its section first: `{entry.section}: {{{section}: ...}}`"
        if key_of(section) in ("rules", "actions", "phases", "steps", "values", "events"):
            return _RULES_HINT
        known = [keys[0].text for keys in self.stack.section_keys.values()]
        return suggest(section, known) or "list the game under `requires`"
