//! Parlour: five classic games of programming courses, in one terminal program.

use std::env;
use std::process::ExitCode;

fn main() -> ExitCode {
    parlour::run(env::args_os()).into()
}
