"""Compiles the few hot functions with numba, and keeps the machine code between launches."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeAlias, TypeVar, cast

import numba
import platformdirs

F = TypeVar("F", bound=Callable[..., Any])

# A row of a numpy record array, and an array of them. Fields are attributes in a kernel, and keys outside.
Record: TypeAlias = Any
Records: TypeAlias = Any


def _fingerprint() -> str:
    """numba misses a change to what a kernel uses from another file, so the cache is named for them all."""
    package = Path(__file__).resolve().parent.parent
    sources = [package / "content/law.py", *package.glob("sim/*.py"), *package.glob("pilot/*.py")]
    return hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()[:16]


CACHE = Path(numba.config.CACHE_DIR or platformdirs.user_cache_dir("wellward", appauthor=False)) / _fingerprint()
numba.config.CACHE_DIR = str(CACHE)
# No kernel makes an array, so none needs the runtime that counts references to them, which is slow to run and build.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True, "_nrt": False}


def kernel(function: F) -> F:
    """Compiled, and callable from Python or from another kernel."""
    return cast(F, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))


def inner(function: F) -> F:
    """Compiled for other kernels alone, which takes half as long. Python must never call it."""
    return cast(F, numba.njit(no_cpython_wrapper=True, **_OPTIONS)(function))
