//! How much a program may use.

use std::time::Duration;

/// The most that a program may use, together with all the processes that it starts.
///
/// Time is processor time, or time spent asleep. So a program is not stopped for having to share a
/// busy machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caps {
    /// The processor time.
    pub computing: Option<Duration>,
    /// The time in which nothing is ready to run. With this cap, a program is also stopped as soon
    /// as it waits for its standard input.
    pub sleeping: Option<Duration>,
    /// The bytes of memory in use.
    pub memory: u64,
    /// The processes at one time.
    pub processes: usize,
    /// The threads at one time.
    pub threads: usize,
    /// The bytes in any one file.
    pub file_size: u64,
    /// The bytes in all the files of its folder.
    pub folder_size: u64,
}

/// No cap on time, 2 GiB of memory, 64 processes, 1,024 threads, and 128 MiB in a file or 512 MiB
/// in all.
impl Default for Caps {
    fn default() -> Self {
        Self {
            computing: None,
            sleeping: None,
            memory: 2 << 30,
            processes: 64,
            threads: 1024,
            file_size: 128 << 20,
            folder_size: 512 << 20,
        }
    }
}

/// Why a program was stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Breach {
    /// It used up its processor time.
    Computing,
    /// It slept for too long.
    Sleeping,
    /// It waited for input that was never going to come.
    Reading,
    /// It used too much memory.
    Memory,
    /// It started too many processes or threads.
    Processes,
    /// It printed or wrote too much.
    Writing,
}

impl Breach {
    /// What the program did, in words that can follow "it".
    pub fn description(self) -> &'static str {
        match self {
            Self::Computing => "computed for too long",
            Self::Sleeping => "slept for too long",
            Self::Reading => "waited for input that never came",
            Self::Memory => "used too much memory",
            Self::Processes => "started too many processes or threads",
            Self::Writing => "printed or wrote too much",
        }
    }
}
