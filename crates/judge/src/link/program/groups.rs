//! Each bot runs in a process group of its own, so that the processes which it starts can be killed
//! with it.
//!
//! As a side effect, Ctrl-C in the terminal does not reach the bots. So the groups are listed here,
//! and [`stop_all_bots`] can kill them before the judge exits.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use crate::link::Exit;

static LEADERS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
/// Whether the judge is stopping. A bot starts only under the read lock, so [`stop_all_bots`]
/// cannot miss one that is half started.
static IS_STOPPING: RwLock<bool> = RwLock::new(false);

fn leaders() -> MutexGuard<'static, BTreeSet<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every bot that this process has running, and lets no more start.
///
/// Call it before exiting on a signal. Otherwise, dropping a [`Match`](crate::Match) is enough.
pub fn stop_all_bots() {
    *IS_STOPPING.write().unwrap_or_else(PoisonError::into_inner) = true;
    leaders().iter().copied().for_each(kill_group);
}

/// A process, and on Unix all that it has started. Dropping it kills them.
pub(super) struct Group {
    pub leader: Child,
}

impl Group {
    pub fn start(command: &mut Command) -> io::Result<Self> {
        let is_stopping = IS_STOPPING.read().unwrap_or_else(PoisonError::into_inner);
        if *is_stopping {
            return Err(io::Error::other("the judge is stopping"));
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);

        let leader = command.spawn()?;
        leaders().insert(leader.id());
        Ok(Self { leader })
    }

    /// How the group's first process ended, if it has. It is left in the system's process table, so
    /// that its id cannot be given to another process before the group is killed.
    #[cfg(unix)]
    pub fn exit(&mut self) -> Option<Exit> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.leader)), options).ok()??;
        let signal = || status.terminating_signal().map(Exit::Signal);
        status.exit_status().map(Exit::Status).or_else(signal)
    }

    #[cfg(not(unix))]
    pub fn exit(&mut self) -> Option<Exit> {
        self.leader.try_wait().ok()??.code().map(Exit::Status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill_group(self.leader.id());
        leaders().remove(&self.leader.id());
        // These calls fail only if the process is already gone, so their errors are ignored.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

#[cfg(unix)]
fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(leader) = Pid::from_raw(leader.cast_signed()) {
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn kill_group(_leader: u32) {}
