//! Each program runs in a process group of its own, so that the processes which it starts can be
//! killed with it.
//!
//! As a side effect, Ctrl-C in the terminal does not reach the programs. So the groups are listed
//! here, and [`stop_all`] can kill them before this process exits.

use std::collections::BTreeSet;
use std::io;
use std::process::{Child, ChildStderr, ChildStdin, Command};
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

#[cfg(target_os = "linux")]
use crate::linux::Watch;
use crate::{Breach, Sandbox};

static LEADERS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());
/// Whether this process is stopping. A group starts only under the read lock, so [`stop_all`]
/// cannot miss one that is half started.
static IS_STOPPING: RwLock<bool> = RwLock::new(false);

fn leaders() -> MutexGuard<'static, BTreeSet<u32>> {
    LEADERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Kills every [`Group`] that this process has running, and lets no more start.
///
/// Call it before exiting on a signal. Otherwise, dropping a group is enough.
pub fn stop_all() {
    *IS_STOPPING.write().unwrap_or_else(PoisonError::into_inner) = true;
    leaders().iter().copied().for_each(kill_group);
}

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// It exited with this status.
    Status(i32),
    /// It was killed by this signal.
    Signal(i32),
    /// It passed one of its caps.
    Stopped(Breach),
}

/// A process, and on Unix all that it has started. Dropping it kills them.
#[derive(Debug)]
pub struct Group {
    leader: Child,
    #[cfg(target_os = "linux")]
    watch: Option<Watch>,
}

impl Group {
    /// Starts `command`, inside `sandbox` if one is given. A sandboxed program is killed if the
    /// thread that started it ends.
    ///
    /// # Errors
    ///
    /// If the program cannot be started, or cannot be confined.
    pub fn start(command: &mut Command, sandbox: Option<&Sandbox>) -> io::Result<Self> {
        let is_stopping = IS_STOPPING.read().unwrap_or_else(PoisonError::into_inner);
        if *is_stopping {
            return Err(io::Error::other("the program is stopping"));
        }
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);
        if let Some(sandbox) = sandbox {
            sandbox.prepare(command)?;
        }

        let leader = command.spawn()?;
        leaders().insert(leader.id());
        Ok(Self {
            #[cfg(target_os = "linux")]
            watch: sandbox.map(|sandbox| Watch::start(leader.id(), sandbox)),
            leader,
        })
    }

    /// The id of the first process, which is also that of the group.
    pub fn id(&self) -> u32 {
        self.leader.id()
    }

    /// Takes the program's standard input, if it was piped.
    pub fn take_input(&mut self) -> Option<ChildStdin> {
        self.leader.stdin.take()
    }

    /// Takes the program's standard error, if it was piped.
    pub fn take_errors(&mut self) -> Option<ChildStderr> {
        self.leader.stderr.take()
    }

    /// How the group's first process ended, if it has.
    pub fn ending(&mut self) -> Option<Ending> {
        let ending = self.leader_ending()?;
        #[cfg(target_os = "linux")]
        if let Some(breach) = self.watch.as_ref().and_then(|watch| watch.blame(ending)) {
            return Some(Ending::Stopped(breach));
        }
        Some(ending)
    }

    /// The process is left in the system's table, so that its id cannot be given to another process
    /// before the group is killed.
    #[cfg(unix)]
    fn leader_ending(&mut self) -> Option<Ending> {
        use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let status = waitid(WaitId::Pid(Pid::from_child(&self.leader)), options).ok()??;
        let signal = || status.terminating_signal().map(Ending::Signal);
        status.exit_status().map(Ending::Status).or_else(signal)
    }

    #[cfg(not(unix))]
    fn leader_ending(&mut self) -> Option<Ending> {
        self.leader.try_wait().ok()??.code().map(Ending::Status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        kill_group(self.leader.id());
        leaders().remove(&self.leader.id());
        // The watch must end before the wait frees the id.
        #[cfg(target_os = "linux")]
        drop(self.watch.take());
        // These calls fail only if the process is already gone, so their errors are ignored.
        let _ = self.leader.kill();
        let _ = self.leader.wait();
    }
}

#[cfg(unix)]
pub(crate) fn kill_group(leader: u32) {
    use rustix::process::{Pid, Signal, kill_process_group};

    if let Some(leader) = Pid::from_raw(leader.cast_signed()) {
        let _ = kill_process_group(leader, Signal::KILL);
    }
}

#[cfg(not(unix))]
fn kill_group(_leader: u32) {}
