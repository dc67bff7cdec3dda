//! The real program, run from outside.

mod animals;
#[cfg(target_os = "linux")]
mod classes;
mod commands;
mod judge;
#[cfg(unix)]
mod labs;
mod mazes;
mod pacman;
mod printing;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod safety;
mod slide;
#[cfg(unix)]
mod terminal;
mod web;

use std::fs;
use std::path::PathBuf;

use assert_cmd::Command;
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_parlour");

fn records(output: &str) -> Vec<serde_json::Value> {
    output
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// A working folder, with a data folder inside it.
struct ScratchFolder(TempDir);

impl ScratchFolder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: &str) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// Runs a command line with `input`, checks its status, and returns its output and its errors.
    #[track_caller]
    fn run(&self, line: &str, input: &str, status: i32) -> (String, String) {
        let mut command = Command::new(PROGRAM);
        command
            .args(line.split_whitespace())
            .current_dir(&self.0)
            .env("PARLOUR_HOME", self.path("home"));

        let output = command
            .write_stdin(input)
            .assert()
            .code(status)
            .get_output()
            .clone();
        (
            String::from_utf8(output.stdout).unwrap(),
            String::from_utf8(output.stderr).unwrap(),
        )
    }

    #[track_caller]
    fn output(&self, line: &str) -> String {
        self.run(line, "", 0).0
    }

    #[track_caller]
    fn json(&self, line: &str, status: i32) -> serde_json::Value {
        serde_json::from_str(&self.run(&format!("{line} --json"), "", status).0).unwrap()
    }
}
