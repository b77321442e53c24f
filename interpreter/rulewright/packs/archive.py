"""Takes a stack, and gives it as JSON for saves and worker processes, or as a zip to share.

Both hold the packs' text and nothing compiled from it, so both are read back with every check.
Only the zip holds attachments, and sheets as their files: the JSON lists a sheet's cells.
"""

import io
from collections import Counter
from pathlib import Path
from typing import Any, TypeGuard

import yaml

from rulewright.diagnostics import Report
from rulewright.names import fold
from rulewright.packs import limits
from rulewright.packs.attachments import Attachment
from rulewright.packs.decoding import decode, whole_file
from rulewright.packs.files import (
    CARRIED,
    MANIFEST,
    PackFiles,
    is_manifest,
    is_pack_file,
    is_sheet,
    is_yaml,
)
from rulewright.packs.finder import Finder, read_stack
from rulewright.packs.manifest import FORMAT
from rulewright.packs.model import Pack, Stack
from rulewright.packs.sheets.listing import Listing
from rulewright.paths import write_whole

_FIXED_DATE = (1980, 1, 1, 0, 0, 0)
_UNIX = 3
_ORDINARY_FILE = 0o100644 << 16


def snapshot(stack: Stack) -> dict[str, Any]:
    """Every source in the stack. It is the same wherever the packs were read from."""
    return {
        "packs": [
            {
                "name": pack.name,
                "bundled": pack.bundled,
                "files": [[relative, source.text] for relative, source in pack.files.items()],
            }
            for pack in stack.packs
        ],
        "named": [pack.name for pack in stack.named],
    }


def restore(data: object, report: Report) -> Stack:
    """The stack of a snapshot, which may have been damaged since. No pack is read from disk."""
    if not _is_snapshot(data):
        message = "the copy of the packs in this save is damaged"
        report.error("bad-snapshot", message, whole_file("saved packs"), "open an earlier save")
        return Stack(incomplete=True)
    finder = Finder(report, on_disk=False)
    packs = [finder.register(finder.read(_saved_files(saved, report))) for saved in data["packs"]]
    named = (finder.by_name.get(fold(name)) for name in data["named"])
    finder.stack.named = [pack for pack in named if pack]
    return finder.finish([pack for pack in packs if pack])


def write_bundle(stack: Stack, path: Path) -> None:
    """Writes the named packs as one zip, with what they require unless Rulewright ships it."""
    import zipfile

    if sum(file.size for pack in stack.packs for file in _attached(pack)) > limits.ATTACHED_BYTES:
        most = limits.ATTACHED_BYTES // limits.MEGABYTE
        raise OSError(0, f"its pictures and other files would take more than {most} MB", str(path))
    members = _bundle_members(stack)
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted(members.items()):
            info = zipfile.ZipInfo(name, _FIXED_DATE)
            info.create_system, info.external_attr = _UNIX, _ORDINARY_FILE
            # Stored, because deflated bytes differ between builds of zlib.
            archive.writestr(info, content)
    _require_opens(buffer.getvalue(), stack, path)
    write_whole(path, buffer.getvalue())


def _require_opens(bundle: bytes, stack: Stack, path: Path) -> None:
    """Reads it back, away from its sources. Packs can each be within limits, and together not."""
    from tempfile import TemporaryDirectory

    report = Report()
    with TemporaryDirectory() as folder:
        (copy := Path(folder, "bundle.zip")).write_bytes(bundle)
        reopened = read_stack([copy], report)
    problems = [each.message for each in report.diagnostics if each.severity == "error"]
    ours, theirs = (
        Counter(file.text for pack in each.packs for file in pack.files.values())
        for each in (stack, reopened)
    )
    if problems or ours - theirs:
        reason = problems[0] if problems else "some of its files would not be read"
        raise OSError(0, f"the bundle would not open: {reason}", str(path))


def _bundle_members(stack: Stack) -> dict[str, bytes]:
    required = {name for pack in stack.named for name in pack.ancestors}
    tops = [pack for pack in stack.named if pack.name not in required]
    if len(tops) == 1:
        members = _as_folder(tops[0], "")
        carried = [pack for pack in stack.packs if pack is not tops[0]]
    else:
        # A zip is one pack, so several are carried by a new one that only requires them.
        names = [pack.name for pack in tops]
        name = "-and-".join(names)[:73] + "-bundle"
        manifest = {"format": FORMAT, "name": name, "requires": names}
        text = yaml.safe_dump(
            manifest, allow_unicode=True, sort_keys=False, width=limits.FILE_BYTES
        )
        members, carried = {MANIFEST: text.encode()}, stack.packs
    for pack in carried:
        if not pack.bundled:
            members |= _as_folder(pack, f"{CARRIED}/{pack.name}/")
    return members


def _as_folder(pack: Pack, prefix: str) -> dict[str, bytes]:
    names = [MANIFEST, *list(pack.files)[1:]]
    texts = [each for each in zip(names, pack.files.values(), strict=True) if not is_sheet(each[0])]
    members = {prefix + file.name: file.read() for file in _attached(pack)}
    return members | {prefix + name: file.text.encode() for name, file in texts}


def _attached(pack: Pack) -> list[Attachment]:
    return [file for file in (pack.attachments or {}).values() if file.travels]


def _saved_files(saved: dict[str, Any], report: Report) -> PackFiles | None:
    folder = f"{saved['name']}/" if is_manifest(saved["files"][0][0]) else ""
    files = PackFiles({}, bundled=saved["bundled"])
    for relative, text in saved["files"]:
        if (source := decode(folder + relative, text, report)) is None:
            return None
        files.sources[relative] = (
            Listing(source.name, source.text) if is_sheet(relative) else source
        )
    return files


def _is_snapshot(data: object) -> TypeGuard[dict[str, Any]]:
    match data:
        case {"packs": list(packs), "named": list(named)} if 0 < len(packs) <= limits.STACK_PACKS:
            names = [pack["name"] for pack in packs if _is_saved_pack(pack)]
            return len(names) == len(packs) and all(name in names for name in named)
    return False


def _is_saved_pack(saved: object) -> bool:
    match saved:
        case {"name": str(), "bundled": bool(), "files": list(files)} if files:
            return (
                len(files) <= limits.PACK_FILES
                and all(map(_is_saved_file, files))
                and is_yaml(files[0][0])
                and len({relative for relative, _ in files}) == len(files)
                and sum(len(text) for _, text in files) <= limits.PACK_BYTES
            )
    return False


def _is_saved_file(saved: object) -> bool:
    match saved:
        case [str(relative), str(text)]:
            inside = not {"", ".."} & set(relative.split("/"))
            is_known = is_pack_file(relative) or is_sheet(relative)
            return inside and is_known and len(text) <= limits.FILE_BYTES
    return False
