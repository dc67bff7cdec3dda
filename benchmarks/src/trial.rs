//! Timing, and measuring memory in a fresh process.

use std::process::{self, Command};
use std::time::Instant;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

pub const PROGRAM: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../target/release/parlour");

#[derive(Clone, Copy)]
pub struct Trial {
    pub seconds: f64,
    /// The most memory that the process has used, or NaN where the system does not report it.
    pub megabytes: f64,
}

pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

/// Times `work`, and reads the peak memory use at once, so that checking the result does not count.
pub fn measured<T>(work: impl FnOnce() -> T) -> (T, Trial) {
    let (result, seconds) = timed(work);
    let megabytes = peak_megabytes(process::id());
    (result, Trial { seconds, megabytes })
}

/// The most memory that a process has used so far, or NaN if the system does not say.
pub fn peak_megabytes(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let peak = status.lines().find_map(|line| {
        line.strip_prefix("VmHWM:")?
            .split_whitespace()
            .next()?
            .parse()
            .ok()
    });
    let kibibytes: f64 = peak.unwrap_or(f64::NAN);
    kibibytes * 1024.0 / 1e6
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Runs a job in another copy of this program.
pub fn run(job: &str, side: usize, seed: u64) -> Result<Trial> {
    run_command(&["trial", job, &side.to_string(), &seed.to_string()])
}

/// Runs a command that calls [`run_and_print`] in another copy of this program.
pub fn run_command(words: &[&str]) -> Result<Trial> {
    let job = words.join(" ");
    let output = Command::new(env::current_exe()?).args(words).output()?;
    ensure!(
        output.status.success(),
        "{job} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );

    let report = String::from_utf8(output.stdout)?;
    let (seconds, megabytes) = report
        .trim()
        .split_once(' ')
        .context("the trial gave no report")?;
    Ok(Trial {
        seconds: seconds.parse()?,
        megabytes: megabytes.parse()?,
    })
}

/// Runs in the child process, and prints the result that [`run`] reads.
pub fn run_and_print(job: impl FnOnce() -> Result<Trial>) -> Result<()> {
    let Trial { seconds, megabytes } = job()?;
    println!("{seconds} {megabytes}");
    Ok(())
}
