//! Measures `parlour maze print`: a whole booklet, and how its cost grows with the cells.

use std::fs;
use std::process::Command;
use std::thread;
use std::time::Duration;

use anyhow::{Result, ensure};

use crate::trial::{PROGRAM, median, peak_megabytes, timed};

const BOOKLET: &str = "--grid square,hex,triangle,round,weave --difficulty 1..10 --title Mazes";
const POSTER: &str = "--paper 120x120cm";

pub fn run() -> Result<()> {
    for (common, particular) in [
        (BOOKLET, "--count 100"),
        (BOOKLET, "--count 1000"),
        (POSTER, "--size 150x150"),
        (POSTER, "--size 474x474"),
    ] {
        let runs = (1..=5).map(|seed| print(&format!("{common} {particular} --seed {seed}")));
        let runs = runs.collect::<Result<Vec<_>>>()?;
        let [seconds, memory, file] = [0, 1, 2].map(|at| median(runs.iter().map(|run| run[at])));
        println!("{particular}: {seconds:.2} s, {memory:.0} MB of memory, a file of {file:.2} MB");
    }
    Ok(())
}

/// Returns the seconds, the megabytes of memory and the megabytes of the file.
fn print(flags: &str) -> Result<[f64; 3]> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("book.pdf");
    let mut command = Command::new(PROGRAM);
    command
        .args(["maze", "print", "--solutions"])
        .args(flags.split(' '));

    let (memory, seconds) = timed(|| {
        let mut child = command.arg("-o").arg(&file).spawn()?;
        let mut memory = f64::NAN;
        while child.try_wait()?.is_none() {
            memory = memory.max(peak_megabytes(child.id()));
            thread::sleep(Duration::from_millis(1));
        }
        ensure!(child.wait()?.success(), "{flags} failed");
        Ok(memory)
    });
    Ok([seconds, memory?, fs::metadata(file)?.len() as f64 / 1e6])
}
