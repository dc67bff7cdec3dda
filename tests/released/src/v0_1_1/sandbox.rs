//! `parlour-sandbox` 0.1.1

use std::fmt::Debug;
use std::io;
use std::path::{Path, PathBuf};
use std::process::{ChildStderr, ChildStdin, Command};
use std::time::Duration;

use parlour_sandbox::{Breach, Caps, Ending, Finished, Group, Input, Sandbox, stop_all};

use crate::AutoTraits;

functions! {
    fn stop_all();
}

implements!(Breach: Copy, Debug, Eq, AutoTraits);
variants! { Breach { Computing, Sleeping, Reading, Memory, Processes, Writing, .. } }
methods!(impl Breach {
    fn description(self) -> &'static str;
});

implements!(Caps: Copy, Debug, Default, Eq, AutoTraits);
fields!(Caps {
    computing: Option<Duration>,
    sleeping: Option<Duration>,
    memory: u64,
    processes: usize,
    threads: usize,
    file_size: u64,
    folder_size: u64,
    ..
});

implements!(Ending: Copy, Debug, Eq, AutoTraits);
variants! { Ending { Status(i32), Signal(i32), Stopped(Breach) } }

implements!(Finished: Clone, Debug, AutoTraits);
fields! { Finished { ending: Ending, output: Vec<u8>, errors: Vec<u8>, .. } }

implements!(Group: Debug, AutoTraits);
methods!(impl Group {
    fn start(command: &mut Command, sandbox: Option<&Sandbox>) -> io::Result<Group>;
    fn id(&self) -> u32;
    fn take_input(&mut self) -> Option<ChildStdin>;
    fn take_errors(&mut self) -> Option<ChildStderr>;
    fn ending(&mut self) -> Option<Ending>;
});

implements!(Input<'static>: Copy, Debug, AutoTraits);
variants! { Input<'static> { Ending(&'static [u8]), Typed(&'static [u8]) } }

implements!(Sandbox: Clone, Debug, Eq, AutoTraits);
methods!(impl Sandbox {
    fn run(&self, command: &mut Command, input: Input<'_>) -> io::Result<Finished>;
    fn check() -> io::Result<()>;
    fn new(folder: impl AsRef<Path>) -> Sandbox;
    fn folder(&self) -> &Path;
    fn caps(&self) -> Caps;
    fn reading(self, path: impl Into<PathBuf>) -> Sandbox;
    fn hiding(self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Sandbox;
    fn with_caps(self, caps: Caps) -> Sandbox;
    fn building(self) -> Sandbox;
    fn unconfined(self) -> Sandbox;
});
