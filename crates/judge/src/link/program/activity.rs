//! Finds out what a program is doing when it gives no answer, to help a student find the bug.

use std::fs;
use std::path::{Path, PathBuf};

use crate::link::Activity;

/// A process that has used less processor time than this, in hundredths of a second, may still be
/// starting up.
const MIN_BUSY_CENTISECONDS: u64 = 3;

impl Activity {
    /// What the process group of `leader` is doing, according to Linux's `/proc`.
    pub(super) fn of_group(leader: u32) -> Self {
        if !cfg!(target_os = "linux") {
            return Self::Unknown;
        }

        let mut activity = Self::Unknown;
        for process in entries(Path::new("/proc")) {
            let Some(status) = Status::read(&process).filter(|status| status.group == leader)
            else {
                continue;
            };
            let mut threads = entries(&process.join("task")).filter_map(|task| Status::read(&task));
            if status.centiseconds >= MIN_BUSY_CENTISECONDS
                && threads.any(|thread| thread.is_running)
            {
                return Self::Computing;
            }
            activity = Self::Waiting;
        }
        activity
    }
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

struct Status {
    /// Whether it is running, or waiting only for a free core.
    is_running: bool,
    group: u32,
    centiseconds: u64,
}

impl Status {
    fn read(process: &Path) -> Option<Self> {
        let stat = fs::read(process.join("stat")).ok()?;
        // The fields follow the program's name, which is in brackets and may hold anything.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let fields = Vec::from_iter(str::from_utf8(after_name).ok()?.split_whitespace());
        let &[state, _, group, _, _, _, _, _, _, _, _, user, system, ..] = &fields[..] else {
            return None;
        };

        Some(Self {
            is_running: state == "R",
            group: group.parse().ok()?,
            centiseconds: user.parse::<u64>().ok()? + system.parse::<u64>().ok()?,
        })
    }
}
