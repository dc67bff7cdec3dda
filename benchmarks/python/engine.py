"""Measures the Pac-Man engine against that of the first release, on Linux or macOS.

It builds one program against each, runs the two in turn, and checks that they play the same games.
Run it with: python engine.py
"""

import json
import resource
import subprocess
from functools import partial
from pathlib import Path

from turns import in_turn

RELEASE = "c65d2c5"
ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "target/engine-benchmark"

MANIFEST = """
[package]
name = "random-play"
edition = "2024"

[workspace]

[[bin]]
name = "random-play"
path = {source}

[dependencies]
parlour-core = {{ path = {core} }}
parlour-pacman = {{ path = {pacman} }}

[profile.release]
lto = "thin"
"""


def build(name: str, core: Path, pacman: Path) -> Path:
    paths = {"source": ROOT / "benchmarks/src/bin/random_play.rs", "core": core, "pacman": pacman}
    folder = WORK / name
    folder.mkdir(parents=True, exist_ok=True)
    quoted = {key: json.dumps(str(path)) for key, path in paths.items()}
    (folder / "Cargo.toml").write_text(MANIFEST.format(**quoted))
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=folder, check=True)
    return folder / "target/release/random-play"


def export_release() -> Path:
    folder = WORK / RELEASE
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
    return folder


def moves_a_second(program: Path, difficulty: str, reports: set[str]) -> float:
    def cpu_time() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = cpu_time()
    report = subprocess.check_output([program, difficulty], text=True)
    reports.add(report)
    return int(report.split()[0]) / (cpu_time() - start)


if __name__ == "__main__":
    release = export_release()
    now = build("now", ROOT / "crates/core", ROOT / "crates/games/pacman")
    then = build("then", release / "crates/core", release / "crates/pacman")

    for difficulty in ("easy", "normal", "hard", "insane"):
        reports: set[str] = set()
        found = in_turn(*(partial(moves_a_second, it, difficulty, reports) for it in (now, then)))
        if len(reports) != 1:
            raise SystemExit(f"the two engines play different games on {difficulty}: {reports}")
        print(
            f"{difficulty:<7}{found.ours / 1e6:6.1f} million moves a second, "
            f"against {found.theirs / 1e6:.1f}: {found.ratio:.2f} times",
            flush=True,
        )
