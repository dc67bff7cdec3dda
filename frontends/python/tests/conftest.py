import subprocess
import sys

import pytest


@pytest.fixture(autouse=True)
def empty_folders(tmp_path, tmp_path_factory, monkeypatch):
    """Each test runs in an empty folder, and none touches the user's own data."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path_factory.getbasetemp() / "home"))


@pytest.fixture
def parlour_command():
    def run(*words, statuses=(0,)):
        command = [sys.executable, "-m", "parlour", *map(str, words)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
        assert done.returncode in statuses, done.stderr
        return done.stdout

    return run
