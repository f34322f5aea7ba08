"""What the present code offers to operators and to other code.

For each release, `uv run python -m tests.frozen.offering` adds its list to `offers`.
"""

import ast
import inspect
import os
import pkgutil
import re
import subprocess
import sys
import tempfile
from importlib import import_module
from importlib.metadata import version
from pathlib import Path

import django
from django.apps import apps
from django.core.management import get_commands, load_command_class
from django.urls import URLResolver, get_resolver

from tests.frozen import files

OFFERS = Path(__file__).parent / "offers"
# Those that no package exports and no `services` module defines.
NAMED_IN_THE_DOCS = [
    "apps.archive.transfer.files:VERSION",
    "apps.archive.transfer.records",
    "apps.archive.transfer.scene_records",
    "apps.common.background",
    "apps.common.prepared",
    "apps.engine.api",
    "apps.scenes.viewer:Viewer",
    "apps.sheets.words",
    "apps.sheets:AbilityRow.updated_spec",
    "apps.sheets:CharacterRow.updated_stats",
    "config.settings",
]
DOCUMENTED_WHOLE = ["apps.engine.limits"]
TOOLS = {"resolve": "apps.engine.cli", "read_sheet": "apps.sheets.cli"}

_LIST_VARIABLES_READ = """
import os
read = type(os.environ).__getitem__
type(os.environ).__getitem__ = lambda self, name: print(name) or read(self, name)
import config.settings
"""


def root():
    return Path(import_module("apps").__file__).parents[1]


def commands():
    parsers = {name: import_module(module)._parser() for name, module in TOOLS.items()}
    for name, app in get_commands().items():
        if app.startswith("apps."):
            parsers[name] = load_command_class(app, name).create_parser("roundkeeper", name)
    for name, parser in parsers.items():
        yield f"command {name}"
        for action in parser._actions:
            yield from (f"command {name} {each}" for each in action.option_strings or [action.dest])


def settings():
    """The variables that docs/operating.md lists, and that loading the settings really reads."""
    manual = (root() / "docs/operating.md").read_text(encoding="utf-8")
    command = [sys.executable, "-c", _LIST_VARIABLES_READ]
    with tempfile.TemporaryDirectory() as data:
        given = {"ROUNDKEEPER_DATA": data, "BASE_URL": "https://example.org", "DEBUG": ""}
        listed = subprocess.check_output(command, cwd=root(), env=os.environ | given, text=True)
    for name in re.findall(r"^\| `([A-Z_]+)`", manual, re.MULTILINE):
        if name in listed.split():
            yield f"setting {name}"


def routes(resolver=None, prefix="/"):
    for each in (resolver or get_resolver()).url_patterns:
        if isinstance(each, URLResolver):
            yield from routes(each, f"{prefix}{each.pattern}")
        else:
            yield f"route {each.name} {prefix}{each.pattern}"


def models():
    for model in apps.get_models():
        if model.__module__.startswith("apps."):
            yield f"model {model._meta.label} in {model._meta.db_table}"
            for field in [*model._meta.fields, *model._meta.many_to_many]:
                yield f"field {model._meta.label}.{field.name}"


def names():
    """As `pkgutil.resolve_name` takes them."""
    yield from NAMED_IN_THE_DOCS
    for path in sorted((root() / "apps").rglob("*.py")):
        parts = path.relative_to(root()).with_suffix("").parts
        module = ".".join(parts).removesuffix(".__init__")
        if {"services", "models", "__init__"} & set(parts) or module in DOCUMENTED_WHOLE:
            exported = getattr(import_module(module), "__all__", None) or _defined_in(path)
            yield from (f"{module}:{name}" for name in exported if not name.startswith("_"))


def _defined_in(path):
    for statement in ast.parse(path.read_text(encoding="utf-8")).body:
        match statement:
            case (
                ast.FunctionDef(name=name)
                | ast.ClassDef(name=name)
                | ast.Assign(targets=[ast.Name(id=name)])
                | ast.AnnAssign(target=ast.Name(id=name))
            ):
                yield name


def parameters(name):
    """As they are written, such as `scene, by, *, reason=`. None for all but our own callables."""
    thing = pkgutil.resolve_name(name)
    written = inspect.unwrap(thing.__init__ if inspect.isclass(thing) else thing)
    if not (inspect.isfunction(written) and written.__module__.startswith("apps.")):
        return None
    bare = [
        each.replace(
            annotation=each.empty, default=each.empty if each.default is each.empty else ...
        )
        for each in inspect.signature(thing).parameters.values()
    ]
    return str(inspect.Signature(bare))[1:-1].replace("Ellipsis", "")


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    offered = dict.fromkeys([*commands(), *settings(), *routes(), *models()])
    offered |= {f"name {name}": parameters(name) for name in names()}
    files.write(OFFERS / f"{version('roundkeeper')}.json", offered)


if __name__ == "__main__":
    main()
