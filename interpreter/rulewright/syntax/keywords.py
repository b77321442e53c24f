"""The language's words, for the parser, its hints and editors' grammars."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


HARD_KEYWORDS = _words(
    """after all and as because before by create do during each else false from give has if in is
    next none not offer on or otherwise showing tagged then times to true until where"""
)
"""Never names."""

DECLARATION_KEYWORDS = _words(
    """action deny disable event example extend forbid grant kind modify phase replace requires
    round rule scale setting setup situation step tag track value waive"""
)
STATEMENT_KEYWORDS = _words(
    """add answer cancel choose dice draw expect for given let may outcome refuse remove repeat
    reveal say set stop take together turns while win"""
)
NOTE_KEYWORDS = _words("assumption ruling source")
CLAUSE_KEYWORDS = _words("asking first kept last may repeating while")

KEYWORD_PHRASES = (
    "at least",
    "at most",
    "at once",
    "even out of play",
    "even within itself",
    "has no",
    "highest by",
    "instead of",
    "list of",
    "lowest by",
    "not stacking",
    "once per",
    "sorted by",
    "ties together",
    "times per",
)

SOFT_KEYWORDS = (
    DECLARATION_KEYWORDS
    | STATEMENT_KEYWORDS
    | NOTE_KEYWORDS
    | CLAUSE_KEYWORDS
    | _words(" ".join(KEYWORD_PHRASES))
) - HARD_KEYWORDS
"""Keywords where the grammar has room for them, and names elsewhere."""
