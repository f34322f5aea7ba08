"""The path under which 0.1.0 had the modules of `apps.transfer`."""

import sys
from importlib import import_module

for _name in ("exporting", "files", "importing", "jobs", "records", "rulebooks", "scene_records"):
    globals()[_name] = sys.modules[f"{__name__}.{_name}"] = import_module(f"apps.transfer.{_name}")
