import importlib.metadata
import os
import shutil
import signal
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

import parlour

SCRIPT = shutil.which("parlour", path=sysconfig.get_path("scripts"))
needs_signals = pytest.mark.skipif(os.name != "posix", reason="it sends SIGINT")


@pytest.fixture(autouse=True)
def hear_ctrl_c():
    """A shell's background job ignores SIGINT, and these tests' children would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_the_script_is_the_whole_program():
    version = subprocess.check_output([SCRIPT, "--version"], text=True)
    assert version.split() == ["parlour", parlour.__version__]
    assert (
        subprocess.run([SCRIPT, "no-such-game"], capture_output=True, check=False).returncode == 2
    )


def test_the_site_is_in_the_package(parlour_command):
    parlour_command("web", "--export", "site")
    packaged = Path(parlour.__file__).parent / "site"
    assert Path("site/index.html").read_bytes() == (packaged / "index.html").read_bytes()
    assert list(Path("site").rglob("*.wasm"))


def test_numpy_is_the_only_dependency_and_the_command_does_not_load_it():
    required = [line for line in importlib.metadata.requires("parlour") if "extra" not in line]
    assert [line[:5] for line in required] == ["numpy"]
    code = "import sys, parlour.__main__; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@needs_signals
def test_ctrl_c_stops_the_command():
    words = [SCRIPT, "maze", "generate", "--size", "30000x30000", "--algorithm", "eller"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as child:
        child.stdout.read(1)
        child.send_signal(signal.SIGINT)
        assert child.wait(60) in (-signal.SIGINT, 130)
        assert b"Traceback" not in child.stderr.read()


@needs_signals
@pytest.mark.parametrize(
    "call",
    [
        "maze.generate(30000, 30000, algorithm='wilson')",
        "maze.generate(200, 200, count=100_000, algorithm='wilson')",
        "slide.solve_many(slide.scramble(4, shuffle='uniform', count=5000))",
        "envs.PacmanVectorEnv(300_000, level='generated').reset()",
    ],
)
def test_a_long_call_lets_threads_run_and_hears_ctrl_c(call):
    # The timer's thread can send the signal only if the call has let go of the GIL.
    code = f"""
import os, signal, threading
from parlour import envs, maze, slide
threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    {call}
except KeyboardInterrupt:
    print(maze.generate(2, 2).shape)
"""
    assert subprocess.check_output([sys.executable, "-c", code], timeout=120) == b"(5, 5)\n"
