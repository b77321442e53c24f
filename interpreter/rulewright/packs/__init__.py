"""Finds, reads, validates and layers packs.

`read_stack` takes references and gives a `Stack`: rule text, and YAML entries that still know where
each word was written. Nothing here knows any kinds; the compiler gives the entries their types.
"""

from rulewright.packs.archive import restore, snapshot, write_bundle
from rulewright.packs.files import bundled_names, pack_root
from rulewright.packs.finder import UnknownPack, read_stack, watched_paths
from rulewright.packs.merge import check_not_relative, item_name, merge
from rulewright.packs.model import Change, Entry, Pack, Stack
from rulewright.packs.nodes import Items, Mapping, Node, Scalar, describe, members, rule_text
from rulewright.packs.pack import TOP_LEVEL_KEYS
from rulewright.packs.yaml_reader import read_yaml

__all__ = [
    "TOP_LEVEL_KEYS",
    "Change",
    "Entry",
    "Items",
    "Mapping",
    "Node",
    "Pack",
    "Scalar",
    "Stack",
    "UnknownPack",
    "bundled_names",
    "check_not_relative",
    "describe",
    "item_name",
    "members",
    "merge",
    "pack_root",
    "read_stack",
    "read_yaml",
    "restore",
    "rule_text",
    "snapshot",
    "watched_paths",
    "write_bundle",
]
