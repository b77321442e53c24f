"""`rulewright new`: starts a pack from a small one that works."""

from pathlib import Path

import click

from rulewright.analysis.starter import start
from rulewright.analysis.starter.workflow import WORKFLOW, own_source, workflow_text
from rulewright.cli import console
from rulewright.engine.errors import Refused
from rulewright.packs.files import MANIFEST, is_yaml, packs_in
from rulewright.paths import real


@click.command()
@click.argument("name")
@click.option("--from", "base", metavar="PACK", help="Make a mod of this pack, not a whole game.")
@click.option("--workflow", is_flag=True, help="Also write a GitHub workflow that tests it.")
def command(name: str, base: str | None, workflow: bool) -> None:
    """Start a pack in a new folder NAME, or in one file if NAME ends in .yaml.

    It has a card, an ability and an example, and a schema that editors use to complete its keys.
    For a pack or a folder of packs that is there already, --workflow writes only the workflow.
    """
    place = Path(name)
    is_file = is_yaml(place.name)
    title = place.stem if is_file else real(place).name
    manifest = place if is_file else place / MANIFEST
    schema = manifest.with_name(f"{'-'.join(title.split()) if is_file else 'pack'}.schema.json")
    is_vacant = place.is_dir() and not is_file and not any(place.iterdir())
    repository = manifest.parent
    if workflow and not base and not is_vacant and (manifest.exists() or packs_in(place)):
        _write_workflow(repository)
        return
    for path in () if is_vacant else (place, schema):
        if path.exists() or path.is_symlink():
            raise Refused(f"`{path}` already exists, and is left as it is: choose another name")
    made = start(title, base, schema.name)
    manifest.parent.mkdir(parents=True, exist_ok=True)
    for path, text in ((manifest, made.text), (schema, made.schema)):
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    console.say("Wrote ", (str(manifest), "bold"), ". Open it in any text editor, then try:")
    for verb in ("check", "test", "play"):
        console.say((f"  {console.command_line(verb, name)}", "cyan"))
    needed = made.base.location if made.base and not made.base.bundled else None
    if needed and real(needed).parent != real(place).parent:
        console.say(f"First put it in the same folder as `{needed}`, which it needs.")
    if workflow:
        _write_workflow(repository)
        if needed:
            console.say(f"The workflow needs `{needed}` too: keep both in one repository.")


def _write_workflow(repository: Path) -> None:
    path, source = repository / WORKFLOW, own_source()
    if path.exists() or path.is_symlink():
        console.say(f"{path} is there already, and is left as it is.")
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as file:
        file.write(workflow_text(source))
    console.say("Wrote ", (str(path), "bold"), f", for a repository whose top is `{repository}`.")
    if source is None:
        console.say(
            f"It must be told where Rulewright is. Put its wheel in {path.parents[1]}, or set the "
            "repository variable RULEWRIGHT_SOURCE to its git+https:// address."
        )
