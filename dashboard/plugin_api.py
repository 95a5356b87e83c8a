"""Hermes loads this file by its path and with no package, so it loads the plugin's folder the same way."""

import importlib
import importlib.util
import sys
from pathlib import Path

from fastapi import APIRouter


def _router() -> APIRouter:
    name, folder = f"{__name__}_package", Path(__file__).parents[1]
    spec = importlib.util.spec_from_file_location(
        name, folder / "__init__.py", submodule_search_locations=[str(folder)]
    )
    if spec is None or spec.loader is None:
        raise ImportError(f"{folder} is not the myfolks plugin")
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    made: APIRouter = importlib.import_module(f"{name}.entrypoints.hermes.page").dashboard_router()
    return made


router = _router()
