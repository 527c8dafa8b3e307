"""Calls a function in a short-lived process of low priority, so that it cannot hold up the TV's thread."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import ParamSpec, TypeVar

_P = ParamSpec("_P")
_T = TypeVar("_T")

TIME_OUT = 90  # seconds
_NICENESS = 10


def apart(function: Callable[_P, _T], *args: _P.args, **options: _P.kwargs) -> _T:
    """Raises the function's OSError, or one that says why the process gave no result."""
    search_path = os.pathsep.join(
        filter(None, (os.environ.get("PYTHONPATH"), str(Path(__file__).parents[1])))
    )
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-m", __name__],
            input=pickle.dumps((function, args, options)),
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": search_path},
            timeout=TIME_OUT,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise TimeoutError(f"it took more than {TIME_OUT} seconds") from None
    except subprocess.CalledProcessError as error:
        raise ChildProcessError(f"its process ended with status {error.returncode}") from None
    result: _T | OSError = pickle.loads(done.stdout)
    if isinstance(result, OSError):
        raise result
    return result


def _main() -> None:
    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(_NICENESS)
    function, args, options = pickle.load(sys.stdin.buffer)
    try:
        result = function(*args, **options)
    except OSError as error:
        result = error
    pickle.dump(result, sys.stdout.buffer)


if __name__ == "__main__":
    _main()
