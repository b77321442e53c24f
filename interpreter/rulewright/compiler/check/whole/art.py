"""Finds the picture that each entry's `art:` names, and then the files that nothing has named."""

from __future__ import annotations

from functools import cache

from rulewright.compiler.model.symbols import Model
from rulewright.diagnostics import PackError
from rulewright.packs import Scalar, attachments
from rulewright.packs.nodes import is_blank
from rulewright.packs.pictures import Picture


def check_art(model: Model) -> None:
    """A kind with a field of its own called `art` keeps it, and has no pictures."""

    @cache
    def picture(path: Scalar) -> Picture | None:
        file = attachments.attach(model.pack_of(path.span), path, model.report)
        return _verified(Picture(file, path.span), model) if file else None

    for card in model.cards:
        path = card.data and card.data.get("art")
        if isinstance(path, Scalar) and not is_blank(path) and not card.kind.namesakes("art"):
            card.art = picture(path)
    # A picture that a later pack replaces or removes still belongs to its own.
    for pack in model.stack.packs:
        for path in (edit.body.get("art") for edit in pack.edits):
            if isinstance(path, Scalar) and (file := attachments.find(pack, path.text)):
                file.is_used = True


def report_unused_files(model: Model) -> None:
    for pack in model.tested_packs:
        attachments.report_unused(pack, model.report)


def _verified(picture: Picture, model: Model) -> Picture | None:
    try:
        with picture.opened() as image:
            image.verify()
    except PackError as error:
        model.report.add(error.diagnostics[0])
        return None
    return picture
