//! One thread looks at every sandboxed group fifty times a second, and kills any that has passed a
//! cap.
//!
//! The kernel's own limits will not do. Those on memory count addresses, of which sanitizers and
//! virtual machines reserve terabytes. The one on processes counts all of a user's, and none of
//! root's.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, thread};

use super::usage::{self, Usage};
use crate::group::kill_group;
use crate::{Breach, Caps, Ending, Sandbox};

const INTERVAL: Duration = Duration::from_millis(20);
/// Adding up a folder is slow, so it is done only once in this many looks.
const LOOKS_PER_FOLDER_CHECK: u32 = 5;

static WATCHED: Mutex<BTreeMap<u32, Watched>> = Mutex::new(BTreeMap::new());
static HAS_WORK: Condvar = Condvar::new();

fn watched() -> MutexGuard<'static, BTreeMap<u32, Watched>> {
    WATCHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps the group of this leader watched, until it is dropped.
#[derive(Debug)]
pub(crate) struct Watch(u32);

impl Watch {
    pub fn start(leader: u32, sandbox: &Sandbox) -> Self {
        let group = Watched {
            caps: sandbox.caps,
            folder: sandbox.folder().to_owned(),
            looks: 0,
            slept: Duration::ZERO,
            breach: None,
        };
        watched().insert(leader, group);
        HAS_WORK.notify_one();
        Self(leader)
    }

    /// The cap that caused `ending`, if one did.
    pub fn blame(&self, ending: Ending) -> Option<Breach> {
        match ending {
            Ending::Signal(libc::SIGXFSZ) => Some(Breach::Writing),
            Ending::Signal(libc::SIGKILL) => watched().get(&self.0)?.breach,
            _ => None,
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        watched().remove(&self.0);
    }
}

/// Starts the watching thread, unless it is running already.
pub(super) fn ensure_watcher() -> io::Result<()> {
    static IS_RUNNING: Mutex<bool> = Mutex::new(false);

    let mut is_running = IS_RUNNING.lock().unwrap_or_else(PoisonError::into_inner);
    if !*is_running {
        thread::Builder::new().spawn(watch_for_ever)?;
        *is_running = true;
    }
    Ok(())
}

fn watch_for_ever() {
    loop {
        drop(HAS_WORK.wait_while(watched(), |groups| groups.is_empty()));
        thread::sleep(INTERVAL);

        let members = usage::groups();
        for (leader, group) in watched().iter_mut() {
            if let Some(processes) = members.get(leader)
                && group.breach.is_none()
                && let Some(breach) = group.look(*leader, processes)
            {
                group.breach = Some(breach);
                kill_group(*leader);
            }
        }
    }
}

struct Watched {
    caps: Caps,
    folder: PathBuf,
    looks: u32,
    /// This counts looks and not real time, so a pause of the whole machine adds nothing.
    slept: Duration,
    breach: Option<Breach>,
}

impl Watched {
    fn look(&mut self, leader: u32, processes: &[u32]) -> Option<Breach> {
        let caps = self.caps;
        // This comes first because it is quick, and the processes may be multiplying.
        if processes.len() > caps.processes {
            return Some(Breach::Processes);
        }

        let usage = Usage::of(processes);
        self.looks += 1;
        if !usage.is_busy {
            self.slept += INTERVAL;
        }
        let is_reading = |&process: &u32| usage::is_reading(process, leader);
        let awaits_input = || !usage.is_busy && processes.iter().any(is_reading);
        let is_folder_due = self.looks.is_multiple_of(LOOKS_PER_FOLDER_CHECK);

        if usage.threads > caps.threads {
            Some(Breach::Processes)
        } else if usage.memory > caps.memory {
            Some(Breach::Memory)
        } else if caps.computing.is_some_and(|cap| usage.computing > cap) {
            Some(Breach::Computing)
        } else if caps.sleeping.is_some_and(|cap| self.slept > cap) {
            Some(Breach::Sleeping)
        } else if caps.sleeping.is_some() && awaits_input() {
            Some(Breach::Reading)
        } else if is_folder_due && usage::is_overfull(&self.folder, caps.folder_size) {
            Some(Breach::Writing)
        } else {
            None
        }
    }
}
