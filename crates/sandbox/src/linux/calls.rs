//! The system calls that a confined program is refused.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::{env, io};

use libc::c_long;
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule,
};

// These are newer than the libc crate, and have the same number on every processor.
const SYS_FCHMODAT2: c_long = 452;
const SYS_SETXATTRAT: c_long = 463;
const SYS_REMOVEXATTRAT: c_long = 466;

const ALWAYS_REFUSED: &[c_long] = &[
    // The network, and the sockets of services on this machine.
    libc::SYS_socket,
    libc::SYS_connect,
    libc::SYS_io_uring_setup,
    // Leaving the process group, which is how a program is watched and killed.
    libc::SYS_setsid,
    libc::SYS_setpgid,
    // Things that would outlast the program.
    libc::SYS_shmget,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    // Changes to files that Landlock does not guard, or guards only from Linux 6.2.
    libc::SYS_truncate,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    SYS_SETXATTRAT,
    SYS_REMOVEXATTRAT,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
];

/// The calls that set a file's permissions or times.
const FOR_BUILDS_ONLY: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    SYS_FCHMODAT2,
    libc::SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// On x86-64, each call has a second number with this bit set.
const X32_BIT: i64 = 0x4000_0000;

pub(super) fn filter(is_build: bool) -> io::Result<&'static BpfProgram> {
    static FILTERS: OnceLock<[Option<BpfProgram>; 2]> = OnceLock::new();

    let filters = FILTERS.get_or_init(|| [false, true].map(|is_build| compile(is_build).ok()));
    filters[usize::from(is_build)].as_ref().ok_or_else(|| {
        io::Error::new(
            io::ErrorKind::Unsupported,
            "that needs a 64-bit Intel, Arm or RISC-V processor",
        )
    })
}

fn compile(is_build: bool) -> Result<BpfProgram, BackendError> {
    let more = if is_build { &[] } else { FOR_BUILDS_ONLY };
    let mut refused = BTreeMap::new();
    for &call in ALWAYS_REFUSED.iter().chain(more) {
        #[allow(clippy::useless_conversion, reason = "a long may have 32 bits")]
        let number = i64::from(call);
        refused.extend([(number, Vec::new()), (number | X32_BIT, Vec::new())]);
    }

    // `kill(-1, …)` reaches all the user's processes. Landlock stops that only from Linux 6.12.
    let minus_one = u32::MAX.into();
    let to_all = SeccompCondition::new(0, SeccompCmpArgLen::Dword, SeccompCmpOp::Eq, minus_one)?;
    refused.insert(libc::SYS_kill as _, vec![SeccompRule::new(vec![to_all])?]);

    let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    let processor = env::consts::ARCH.try_into()?;
    SeccompFilter::new(refused, SeccompAction::Allow, refusal, processor)?.try_into()
}
