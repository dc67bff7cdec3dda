use std::fmt;

// These numbers are the same on every Unix.
const SIGABRT: i32 = 6;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;
/// The exit status on Windows when a program is not found. It is also given by the `python3`
/// placeholder, which only offers to install Python.
const WINDOWS_NOT_FOUND: i32 = 9009;

/// How a program ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    not(feature = "processes"),
    expect(dead_code, reason = "only a process can be killed")
)]
pub(crate) enum Exit {
    Status(i32),
    Signal(i32),
    /// Its sandbox stopped it, for doing what these words say.
    Stopped(&'static str),
}

impl Exit {
    pub const SUCCESS: Self = Self::Status(0);

    pub fn is_success(self) -> bool {
        self == Self::SUCCESS
    }
}

impl fmt::Display for Exit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Status(WINDOWS_NOT_FOUND) => write!(
                f,
                "exited with status {WINDOWS_NOT_FOUND}, which means that a program is missing \
                 (on Windows, Python is `py` or `python`, not `python3`)"
            ),
            Self::Status(status) => write!(f, "exited with status {status}"),
            Self::Signal(SIGABRT) => {
                f.write_str("aborted, as on a failed assertion or an uncaught exception")
            }
            Self::Signal(SIGFPE) => {
                f.write_str("died of an arithmetic error, such as dividing by zero")
            }
            Self::Signal(SIGSEGV) => f.write_str(
                "died of a segmentation fault, as from a bad index or endless recursion",
            ),
            Self::Signal(signal) => write!(f, "was killed by signal {signal}"),
            Self::Stopped(deed) => write!(f, "{deed}, and was stopped"),
        }
    }
}
