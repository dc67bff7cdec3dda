"""Runs every example in the package's manual."""

import doctest
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import gymnasium
import pytest

import parlour.envs

ROOT = Path(__file__).parents[3]
EXAMPLES = ROOT / "frontends/python/examples"
PAGES = ["docs/python.md", "docs/environments.md", "README.md", "frontends/python/README.md"]


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", PAGES)
def test_the_sessions_give_what_they_show(page):
    session = "\n".join(blocks(page, "pycon"))
    test = doctest.DocTestParser().get_doctest(session, {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert failed == 0 < attempted


def test_the_programs_are_the_example_files():
    programs = [path.read_text(encoding="utf-8") for path in EXAMPLES.glob("*.py")]
    shown = blocks("docs/python.md", "python")
    assert len(shown) == len(programs) == 3
    assert all(any(block in program for program in programs) for block in shown)


@pytest.mark.parametrize("block", blocks("docs/python.md", "console"))
def test_the_commands_print_what_they_show(block, monkeypatch):
    shutil.copytree(EXAMPLES, ".", dirs_exist_ok=True)
    monkeypatch.setenv("PATH", sysconfig.get_path("scripts"), prepend=os.pathsep)
    command, *expected = block.splitlines()
    program, *words = shlex.split(command.removeprefix("$ "))

    words = [shutil.which(program), *words]
    done = subprocess.run(words, capture_output=True, text=True, check=False)
    assert done.stdout.splitlines()[: len(expected)] == expected, done.stderr


def test_a_short_run_of_ppo_learns():
    pytest.importorskip("stable_baselines3")
    output = subprocess.check_output([sys.executable, EXAMPLES / "ppo.py", "150000"], text=True)
    random, trained = (float(score) for score in re.findall(r"mean score (\d+)", output))
    assert trained > 2 * random


@pytest.mark.parametrize("obs", ["features", "planes"])
@pytest.mark.parametrize(
    "section", ["Pac-Man", "Pac-Man against the ghosts", "Maze", "Navigate", "Slide", "Mouse"]
)
def test_every_channel_is_listed_in_order(section, obs):
    if section.endswith("ghosts"):
        names = parlour.envs.pacman_parallel(obs=obs).observation_names["blinky"]
        section = section if obs == "features" else "Pac-Man"
    else:
        env = gymnasium.make(f"Parlour/{section.replace('-M', 'm')}-v0", obs=obs)
        names = env.unwrapped.observation_names

    text = text_of("docs/environments.md").split(f"\n## {section}\n")[1]
    table = re.search(rf"{obs} \| Meaning \|\n(.*?)(\n\n|\Z)", text, re.DOTALL | re.IGNORECASE)[1]
    listed = []
    for row in table.splitlines():
        for name in re.findall(r"`(.*?)`", row.split("|")[1]):
            ways = ["up", "left", "down", "right"] if name.endswith("*") else [""]
            listed += [name.removesuffix("*") + way for way in ways]

    assert listed and list(names[: len(listed)]) == listed
    assert len(listed) == len(names) or "and so on" in table
