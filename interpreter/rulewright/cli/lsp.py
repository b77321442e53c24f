"""`rulewright lsp`."""

import gc

import click

from rulewright.cli import options

# Checking a pack makes many objects at once. Collecting among them would be a third of the wait.
_OBJECTS_PER_COLLECTION = 500_000


@click.command()
@click.option("--stdio", is_flag=True, hidden=True, expose_value=False)  # Editors pass it unasked.
def command() -> None:
    """Run the language server, on standard input and output. An editor starts it for you."""
    options.require_extra("editor", "pygls")
    from rulewright.editor.server import server

    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    server.start_io()
    if not server.is_shut_down:  # The protocol asks for this status.
        raise click.exceptions.Exit(1)
