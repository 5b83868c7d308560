"""The package as a whole: its stubs, its examples and its optional imports."""

import doctest
import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import graphgames

ROOT = Path(__file__).parents[2]
MODULES = [found.name for found in pkgutil.walk_packages(graphgames.__path__, "graphgames.")]


def test_the_stubs_match_the_built_module(tmp_path: Path) -> None:
    # Alone in a package, the stub is checked without the types of pandas and dask being read.
    (tmp_path / "graphgames").mkdir()
    (tmp_path / "graphgames/__init__.pyi").touch()
    stub = Path(graphgames.__file__).with_name("_native.pyi")
    (tmp_path / "graphgames/_native.pyi").write_text(stub.read_text())
    check = "import graphgames, sys, mypy.stubtest as s; sys.exit(s.main())"
    command = [sys.executable, "-I", "-c", check, "graphgames._native"]
    subprocess.run(command, cwd=tmp_path, check=True)


@pytest.mark.parametrize("name", ["graphgames", *MODULES])
def test_the_examples_in_docstrings(name: str) -> None:
    assert doctest.testmod(importlib.import_module(name)).failed == 0


def test_other_libraries_are_imported_only_when_needed() -> None:
    script = (
        "import sys, graphgames; graphgames.solve('mac', 'petersen');"
        "assert not {'networkx', 'pandas', 'distributed', 'typing_extensions'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_examples_in_the_manual() -> None:
    results = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
    assert results.attempted > 0
    assert results.failed == 0
