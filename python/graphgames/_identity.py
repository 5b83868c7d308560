"""A text that changes whenever a user's rules do, for the store to keep answers under.

It spells out the object, the code of its class, and all that this code refers to: helpers,
constants, closures and the user's own modules. An installed library counts by name and version.
"""

import dis
import importlib
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

_PLAIN = (type(None), type(...), bool, int, float, complex, str, bytes, range, slice)
_INSTALLED = tuple(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib"))
# Python's own records in a class or a module, which say nothing of behaviour.
_RECORDS = {
    *("__annotations__", "__annotate__", "__annotate_func__", "__annotations_cache__"),
    *("__builtins__", "__cached__", "__dataclass_fields__", "__dataclass_params__", "__dict__"),
    *("__doc__", "__file__", "__firstlineno__", "__loader__", "__module__", "__orig_bases__"),
    *("__path__", "__slotnames__", "__spec__", "__weakref__", "_abc_impl"),
}


def identity(rules: object) -> str:
    speller = _Speller(type(rules).__module__.partition(".")[0])
    return f"{sys.implementation.cache_tag} {speller.spell(rules)}"


class _Speller:
    def __init__(self, home: str) -> None:
        self._home = home
        # Each object is kept, so that no other gets its id.
        self._seen: dict[int, tuple[int, object]] = {}

    def spell(self, value: Any) -> str:
        if type(value) in _PLAIN:
            return repr(value)
        if type(value) in (tuple, frozenset):
            return self._collection(value)
        if id(value) in self._seen:
            return f"@{self._seen[id(value)][0]}"
        self._seen[id(value)] = (len(self._seen), value)
        if type(value) in (list, set, dict):
            return self._collection(value)
        return f"{type(value).__name__}{self.spell(tuple(self._pieces(value)))}"

    def _collection(self, value: Any) -> str:
        items = map(self.spell, value.items() if isinstance(value, dict) else value)
        spelt = sorted(items) if isinstance(value, set | frozenset) else items
        return f"{type(value).__name__}({','.join(spelt)})"

    def _pieces(self, value: Any) -> Iterator[Any]:
        """What an object is made of."""
        if isinstance(value, ModuleType | type):
            module = value.__name__ if isinstance(value, ModuleType) else value.__module__
            yield value.__name__, self._release(module)
            if self._release(module) is None:
                yield getattr(value, "__bases__", ())
                yield from (item for item in vars(value).items() if item[0] not in _RECORDS)
        elif isinstance(value, FunctionType):
            yield from self._function(value)
        elif isinstance(value, CodeType):
            yield value.co_code.hex(), getattr(value, "co_exceptiontable", b"").hex()
            yield value.co_consts, value.co_names, value.co_varnames, value.co_flags
            yield value.co_argcount, value.co_kwonlyargcount
        elif isinstance(value, MethodType):
            yield value.__func__, value.__self__
        elif isinstance(value, property):
            yield value.fget
        elif isinstance(value, cached_property):
            yield value.func
        elif type(value).__module__ in ("builtins", "functools") and hasattr(value, "__wrapped__"):
            # A static method, a class method or a function with a cache.
            yield value.__wrapped__
        else:
            yield from self._reduced(value)

    def _function(self, function: FunctionType) -> Iterator[Any]:
        release = self._release(function.__globals__.get("__name__", ""))
        cells = [cell.cell_contents for cell in function.__closure__ or () if _is_filled(cell)]
        if release is not None:
            yield function.__qualname__, release, tuple(filter(callable, cells))
            return
        yield function.__code__, function.__defaults__, function.__kwdefaults__, vars(function)
        yield tuple(cells)
        for step in _instructions(function.__code__):
            if step.opname == "IMPORT_NAME":
                package = function.__globals__.get("__package__")
                for name in (step.argval, f".{step.argval}") if package else (step.argval,):
                    with suppress(ImportError, ValueError):
                        yield importlib.import_module(name, package)
            elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME"):
                yield function.__globals__.get(step.argval)

    def _reduced(self, value: Any) -> Iterator[Any]:
        try:
            reduced = value.__reduce_ex__(4)
        except TypeError as error:
            raise ValueError(
                f"these rules cannot use a store, since a change in their {type(value).__name__} "
                f"could not be noticed ({error})"
            ) from None
        for piece in (reduced,) if isinstance(reduced, str) else reduced:
            yield tuple(piece) if isinstance(piece, Iterator) else piece

    def _release(self, module: str) -> str | None:
        """The name and version of the library that a module is from, unless it is the user's."""
        package = module.partition(".")[0]
        found = sys.modules.get(package)
        file = getattr(found, "__file__", None) or ""
        is_built_in = package == "graphgames" or (not file and package in sys.stdlib_module_names)
        is_installed = is_built_in or file.startswith(_INSTALLED) or "site-packages" in file
        if package in (self._home, "__main__") or not is_installed:
            return None
        return f"{module} {getattr(found, '__version__', '')}"


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _is_filled(cell: Any) -> bool:
    try:
        cell.cell_contents  # noqa: B018
    except ValueError:
        return False
    return True
