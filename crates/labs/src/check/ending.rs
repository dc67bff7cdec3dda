//! Words for a beginner about how a program ended.

use parlour_sandbox::{Breach, Ending};

use super::{MAX_SLEEP, Run};
use crate::Lab;
use crate::feedback::verbatim_end;

// These numbers are the same on every Unix.
const SIGILL: i32 = 4;
const SIGABRT: i32 = 6;
const SIGFPE: i32 = 8;
const SIGSEGV: i32 = 11;

/// Says that a program ended before it should have, and quotes the end of its standard error.
pub(super) fn explain(lab: &Lab, run: &Run) -> String {
    let words = match run.ending {
        Ending::Stopped(breach) => return format!("{}\n", explain_breach(lab, breach)),
        Ending::Status(status) => {
            format!("Your code ended the whole program, with exit status {status}.")
        }
        Ending::Signal(SIGABRT) => {
            "Your code crashed: it aborted, as on a failed assertion or an uncaught exception."
                .to_owned()
        }
        Ending::Signal(SIGFPE) => "Your code crashed: it divided by zero.".to_owned(),
        Ending::Signal(SIGILL) => {
            "Your code crashed. Does a function reach its end without a return?".to_owned()
        }
        Ending::Signal(SIGSEGV) => "Your code crashed with a segmentation fault.".to_owned(),
        Ending::Signal(signal) => format!("Your code crashed with signal {signal}."),
    };

    match run.errors.is_empty() {
        true => format!("{words}\n"),
        false => format!("{words} It said:\n{}", verbatim_end(&run.errors, 6)),
    }
}

fn explain_breach(lab: &Lab, breach: Breach) -> String {
    match breach {
        Breach::Computing => format!(
            "Your code was still running after {} seconds of processor time, so it timed out. \
             Look for an endless loop.",
            lab.seconds
        ),
        Breach::Reading => {
            "Your code was waiting for input, and there was none to come. Look for a scanf, \
             getchar, fgets or cin that reads more than it should. Note that scanf leaves the \
             newline unread."
                .to_owned()
        }
        Breach::Sleeping => format!(
            "Your code slept or waited for over {} seconds, and was stopped. Take out any pauses.",
            MAX_SLEEP.as_secs()
        ),
        Breach::Memory => format!(
            "Your code used over {} MiB of memory, and was stopped. Look for a loop that keeps \
             allocating.",
            lab.memory_mib
        ),
        Breach::Writing => {
            "Your code printed or wrote far too much, and was stopped. Look for an endless \
             loop that prints, or take out your debugging output."
                .to_owned()
        }
        _ => format!("Your code {}, and was stopped.", breach.description()),
    }
}
