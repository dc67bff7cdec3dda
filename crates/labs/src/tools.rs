//! The programs that the labs need, and how to install each.

use std::env;
use std::ffi::OsString;
use std::process::Command;

use anyhow::{Result, bail};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Tool {
    pub program: &'static str,
    /// A variable that can name another program for the job.
    variable: Option<&'static str>,
    /// Its package on Debian and Ubuntu.
    pub package: &'static str,
    /// The command that installs it on macOS.
    on_macos: &'static str,
}

const XCODE: &str = "xcode-select --install";

pub(crate) const CC: Tool = Tool::new("cc", "gcc libc6-dev", XCODE).or_named_by("CC");
pub(crate) const CXX: Tool = Tool::new("c++", "g++", XCODE).or_named_by("CXX");
pub(crate) const ARM_AS: Tool = arm_tool("arm-none-eabi-as");
pub(crate) const ARM_LD: Tool = arm_tool("arm-none-eabi-ld");
pub(crate) const ARM_ADDR2LINE: Tool = arm_tool("arm-none-eabi-addr2line");
pub(crate) const QEMU: Tool = Tool::new("qemu-system-arm", "qemu-system-arm", "brew install qemu");
pub(crate) const PYTHON: Tool = Tool::new(
    if cfg!(windows) { "py" } else { "python3" },
    "python3",
    XCODE,
);
pub(crate) const NODE: Tool = Tool::new("node", "nodejs", "brew install node");
pub(crate) const RUSTC: Tool = Tool::new("rustc", "rustc", "brew install rust");
pub(crate) const JAVAC: Tool = Tool::new("javac", "default-jdk-headless", "brew install openjdk");

const fn arm_tool(program: &'static str) -> Tool {
    let on_macos = "brew install arm-none-eabi-binutils";
    Tool::new(program, "binutils-arm-none-eabi", on_macos)
}

impl Tool {
    const fn new(program: &'static str, package: &'static str, on_macos: &'static str) -> Self {
        Self {
            program,
            variable: None,
            package,
            on_macos,
        }
    }

    const fn or_named_by(self, variable: &'static str) -> Self {
        Self {
            variable: Some(variable),
            ..self
        }
    }

    pub fn name(self) -> OsString {
        let named = self.variable.and_then(env::var_os);
        named
            .filter(|name| !name.is_empty())
            .unwrap_or(self.program.into())
    }

    pub fn command(self) -> Command {
        Command::new(self.name())
    }

    fn is_installed(self) -> bool {
        let mut file = self.name();
        file.push(env::consts::EXE_SUFFIX);
        let path = env::var_os("PATH").unwrap_or_default();
        env::split_paths(&path).any(|folder| folder.join(&file).is_file())
    }
}

/// Fails if any of `tools` is missing. The error names all of those, and says how to get them.
pub(crate) fn require(tools: &[Tool]) -> Result<()> {
    let missing = Vec::from_iter(tools.iter().filter(|tool| !tool.is_installed()));
    if missing.is_empty() {
        return Ok(());
    }
    let each = |part: fn(&Tool) -> &str, separator| {
        let mut parts = Vec::from_iter(missing.iter().map(|tool| part(tool)));
        parts.dedup();
        parts.join(separator)
    };

    let apt = format!("`sudo apt install {}`", each(|tool| tool.package, " "));
    let advice = if cfg!(target_os = "macos") {
        format!("run `{}`", each(|tool| tool.on_macos, "; "))
    } else if cfg!(windows) {
        format!("on Windows, use Parlour inside WSL, and run {apt} there")
    } else {
        format!("on Debian or Ubuntu, run {apt}")
    };
    let names = Vec::from_iter(missing.iter().map(|tool| tool.name().display().to_string()));
    bail!("cannot find {}; {advice}", crate::feedback::listed(&names))
}
