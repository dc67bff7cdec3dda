"""Runs a bot inside Pyodide, as `python3 bot.py` would with pipes for its input and output."""

import ast
import atexit
import contextlib
import importlib
import json
import os
import random
import shutil
import sys
import traceback
import types
from pathlib import Path

FOLDER = Path("/home/bot")
MAIN = "bot.py"
# Importing these does more than define things.
JOKES = {"antigravity", "this"}


def preload(source: str) -> None:
    """Imports the standard modules that a bot names, so that no game has to compile them."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except Exception:
        return  # The bot's own run will report it.

    names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
    names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names - JOKES:
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def run(files_as_json: str) -> int:
    """Runs the bot, and returns its exit status. The caller restores Python's memory afterwards."""
    files: dict[str, str] = json.loads(files_as_json)
    _write_folder(files)
    _imitate_a_new_process()

    streams = [sys.stdout, sys.stderr]
    status = _run_main(files[MAIN])
    atexit._run_exitfuncs()
    for stream in streams:
        with contextlib.suppress(Exception):
            stream.flush()
    return status


def _write_folder(files: dict[str, str]) -> None:
    os.chdir("/")
    for folder in FOLDER, Path("/tmp"):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True, exist_ok=True)

    os.chdir(FOLDER)
    for name, text in files.items():
        Path(name).write_text(text, errors="replace")


def _imitate_a_new_process() -> None:
    random.seed()
    sys.argv = [MAIN]
    sys.path.insert(0, str(FOLDER))
    os._exit = sys.exit  # type: ignore[assignment]

    # Output is buffered as it is in a pipe, so a bot that forgets to flush fails here too.
    sys.stdin = open(0, closefd=False)
    sys.stdout = open(1, "w", 8192, closefd=False)
    sys.stderr = open(2, "w", 1, errors="backslashreplace", closefd=False)
    vars(sys).update(__stdin__=sys.stdin, __stdout__=sys.stdout, __stderr__=sys.stderr)


def _run_main(source: str) -> int:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = MAIN
    errors = sys.stderr
    # This is freed to make room for reporting a MemoryError.
    reserve = bytearray(1 << 21)

    try:
        exec(compile(source, MAIN, "exec", dont_inherit=True), vars(main))
    except SystemExit as exit:
        if exit.code is None or isinstance(exit.code, int):
            return (exit.code or 0) % 256
        report = f"{exit.code}\n"
    except BaseException as error:
        del reserve
        # The first call in the traceback is this function's own.
        calls = error.__traceback__ and error.__traceback__.tb_next
        report = "".join(traceback.format_exception(type(error), error, calls))
        if isinstance(error, MemoryError):
            report = "The bot has used up the memory that it gets in a browser.\n" + report
    else:
        return 0

    with contextlib.suppress(Exception):
        errors.write(report)
    return 1
