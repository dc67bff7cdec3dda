//! What a group of processes is using, according to `/proc`.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::param::{clock_ticks_per_second, page_size};

/// A file counts as at least this large, so that endless empty files pass the cap too.
const MIN_FILE_BYTES: u64 = 32 << 10;

#[derive(Default)]
pub(super) struct Usage {
    pub computing: Duration,
    pub memory: u64,
    pub threads: usize,
    /// Whether any thread is running, or waits only for a free core or for the disk.
    pub is_busy: bool,
}

impl Usage {
    pub fn of(processes: &[u32]) -> Self {
        let mut usage = Self::default();
        for folder in processes.iter().map(|&process| folder_of(process)) {
            let Some(process) = Self::read(&folder) else {
                continue;
            };
            let is_any_thread_busy = || {
                let mut threads = entries(&folder.join("task"));
                threads.any(|thread| Self::read(&thread).is_some_and(|thread| thread.is_busy))
            };

            usage.computing += process.computing;
            usage.memory += process.memory;
            usage.threads += process.threads;
            usage.is_busy = usage.is_busy || process.is_busy || is_any_thread_busy();
        }
        usage
    }

    fn read(process: &Path) -> Option<Self> {
        let stat = fs::read(process.join("stat")).ok()?;
        // The fields follow the program's name, which is in brackets and may hold anything.
        let after_name = stat.rsplit(|&byte| byte == b')').next()?;
        let fields = Vec::from_iter(str::from_utf8(after_name).ok()?.split_whitespace());
        // This takes a field's number in the manual page of /proc/PID/stat.
        let number = |field: usize| fields.get(field - 3)?.parse::<u64>().ok();

        // These are the times of the process, and of its children that have ended.
        let ticks = (14..=17).map(number).sum::<Option<u64>>()?;
        Some(Self {
            computing: Duration::from_millis(ticks * 1000 / clock_ticks_per_second()),
            memory: number(24)? * page_size() as u64,
            threads: number(20)? as usize,
            is_busy: matches!(fields[0], "R" | "D"),
        })
    }
}

/// The processes on this machine, listed under the ids of their groups.
#[expect(unsafe_code, reason = "rustix cannot ask about a kernel thread")]
pub(super) fn groups() -> HashMap<u32, Vec<u32>> {
    let mut groups = HashMap::<u32, Vec<u32>>::new();
    let id = |path: PathBuf| path.file_name()?.to_str()?.parse::<u32>().ok();

    for process in entries(Path::new("/proc")).filter_map(id) {
        // SAFETY: The call takes no pointers.
        if let Ok(group) = u32::try_from(unsafe { libc::getpgid(process.cast_signed()) }) {
            groups.entry(group).or_default().push(process);
        }
    }
    groups
}

/// Whether `process` is asleep in a read of the standard input that its group's `leader` has. In a
/// pipeline, a process may only be waiting for its neighbour.
pub(super) fn is_reading(process: u32, leader: u32) -> bool {
    let input_of = |process| fs::read_link(folder_of(process).join("fd/0")).ok();
    let call = fs::read_to_string(folder_of(process).join("syscall")).unwrap_or_default();
    call.starts_with(&format!("{} 0x0 ", libc::SYS_read)) && input_of(process) == input_of(leader)
}

/// Whether the files under `folder` come to more than `max_bytes`.
pub(super) fn is_overfull(folder: &Path, max_bytes: u64) -> bool {
    let mut bytes = 0;
    let mut pending = vec![folder.to_owned()];

    while let Some(folder) = pending.pop() {
        for path in entries(&folder) {
            let Ok(found) = path.symlink_metadata() else {
                continue;
            };
            bytes += found.len().max(MIN_FILE_BYTES);
            if bytes > max_bytes {
                return true;
            }
            if found.is_dir() {
                pending.push(path);
            }
        }
    }
    false
}

fn folder_of(process: u32) -> PathBuf {
    format!("/proc/{process}").into()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}
