//! Confinement on Linux, which needs no special rights. Landlock guards the files, a seccomp filter
//! guards what Landlock cannot, and a watching thread keeps the caps.

mod calls;
mod files;
mod tools;
mod usage;
mod watch;

use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;

use landlock::RulesetCreated;
use rustix::process::{self, Resource, Rlimit, Signal};
use rustix::thread::{CapabilitySet, CapabilitySets};
use seccompiler::BpfProgram;

pub(crate) use self::watch::Watch;
use crate::{Caps, Sandbox};

/// A program gives way to the watching thread, however many processes it starts.
const NICENESS: i32 = 5;

pub(crate) fn check() -> io::Result<()> {
    files::empty_rules()?;
    calls::filter(false).map(drop)
}

#[expect(unsafe_code, reason = "the rules must be set between fork and exec")]
pub(crate) fn restrict(command: &mut Command, sandbox: &Sandbox) -> io::Result<()> {
    watch::ensure_watcher()?;
    let caps = sandbox.caps;
    let mut rules = match sandbox.is_confined {
        true => Some((
            files::rules(sandbox, command.get_program())?,
            calls::filter(sandbox.may_set_permissions)?,
        )),
        false => None,
    };

    let enter = move || {
        set_limits(caps)?;
        // With fixed addresses, a program that uses a stray pointer does the same each time. Some
        // containers refuse this, and lose only that.
        // SAFETY: The call takes no pointers.
        unsafe { libc::personality(libc::ADDR_NO_RANDOMIZE as libc::c_ulong) };
        match rules.take() {
            Some((files, calls)) => confine(files, calls),
            None => Ok(()),
        }
    };
    // SAFETY: `enter` only makes system calls. It takes no lock, and neither allocates nor frees.
    unsafe { command.pre_exec(enter) };
    Ok(())
}

fn set_limits(caps: Caps) -> io::Result<()> {
    let limit = |resource, value: u64| {
        let allowed = process::getrlimit(resource).maximum;
        let value = Some(value.min(allowed.unwrap_or(u64::MAX)));
        let both = Rlimit {
            current: value,
            maximum: value,
        };
        process::setrlimit(resource, both)
    };

    limit(Resource::Core, 0)?;
    limit(Resource::Fsize, caps.file_size)?;
    // The next two matter only if this process is killed outright, and so cannot watch.
    if let Some(time) = caps.computing {
        limit(Resource::Cpu, time.as_secs().saturating_add(5))?;
    }
    process::set_parent_process_death_signal(Some(Signal::KILL))?;
    process::nice(NICENESS)?;
    Ok(())
}

fn confine(files: RulesetCreated, calls: &'static BpfProgram) -> io::Result<()> {
    // Root gives up its powers. Landlock then stops the program from gaining any.
    let none = CapabilitySet::empty();
    let sets = CapabilitySets {
        effective: none,
        permitted: none,
        inheritable: none,
    };
    rustix::thread::set_capabilities(None, sets)?;

    files
        .restrict_self()
        .map_err(|_| io::Error::last_os_error())?;
    seccompiler::apply_filter(calls).map_err(|_| io::Error::last_os_error())
}
