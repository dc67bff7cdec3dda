//! What a program may touch.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use crate::Caps;

/// The variables that tools need to find their own parts. Any other might hold a secret.
const KEPT_VARIABLES: [&str; 12] = [
    "PATH",
    "HOME",
    "LD_LIBRARY_PATH",
    "CARGO_HOME",
    "RUSTUP_HOME",
    "RUSTUP_TOOLCHAIN",
    "JAVA_HOME",
    "PYENV_VERSION",
    "SDKROOT",
    "SYSTEMROOT",
    "PATHEXT",
    "USERPROFILE",
];

/// A folder for a program to work in, and the rules for that program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sandbox {
    folder: PathBuf,
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) hidden: Vec<PathBuf>,
    pub(crate) caps: Caps,
    pub(crate) may_set_permissions: bool,
    pub(crate) is_confined: bool,
}

impl Sandbox {
    /// Checks that this system can confine a program.
    ///
    /// # Errors
    ///
    /// If it cannot. The error says why.
    pub fn check() -> io::Result<()> {
        #[cfg(target_os = "linux")]
        return crate::linux::check();
        #[cfg(not(target_os = "linux"))]
        Err(io::Error::new(
            io::ErrorKind::Unsupported,
            "that needs Linux",
        ))
    }

    /// A sandbox whose programs start in `folder`, and can write nowhere else.
    pub fn new(folder: impl AsRef<Path>) -> Self {
        let folder = folder.as_ref();
        Self {
            folder: std::path::absolute(folder).unwrap_or_else(|_| folder.to_owned()),
            readable: Vec::new(),
            hidden: Vec::new(),
            caps: Caps::default(),
            may_set_permissions: false,
            is_confined: true,
        }
    }

    /// The folder that was given to [`Sandbox::new`].
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The caps on its programs.
    pub fn caps(&self) -> Caps {
        self.caps
    }

    /// Lets programs also read and run what is at `path`.
    #[must_use]
    pub fn reading(mut self, path: impl Into<PathBuf>) -> Self {
        self.readable.push(path.into());
        self
    }

    /// Keeps programs out of `paths` even if they lie among the system's tools, as under `/usr`.
    #[must_use]
    pub fn hiding(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.hidden.extend(paths.into_iter().map(Into::into));
        self
    }

    /// Replaces the [default](Caps::default) caps.
    #[must_use]
    pub fn with_caps(self, caps: Caps) -> Self {
        Self { caps, ..self }
    }

    /// Lets programs set the permissions and times of files, as a linker must. Linux cannot limit
    /// that to one folder.
    #[must_use]
    pub fn building(self) -> Self {
        Self {
            may_set_permissions: true,
            ..self
        }
    }

    /// Lets programs do all that their user can. On Linux the caps still hold. Elsewhere only
    /// [`Sandbox::run`] has any, on its output and on real time.
    #[must_use]
    pub fn unconfined(self) -> Self {
        Self {
            is_confined: false,
            ..self
        }
    }

    /// Makes `command` start inside the sandbox. It keeps the variables that were set on it.
    pub(crate) fn prepare(&self, command: &mut Command) -> io::Result<()> {
        let own: Vec<_> = command
            .get_envs()
            .filter_map(|(name, value)| Some((name.to_owned(), value?.to_owned())))
            .collect();
        let kept = KEPT_VARIABLES
            .iter()
            .filter_map(|name| Some((name, env::var_os(name)?)));

        command
            .env_clear()
            .envs(kept)
            .envs(["TMPDIR", "TEMP", "TMP"].map(|name| (name, &self.folder)))
            .env("LC_ALL", "C.UTF-8")
            .envs(own);
        if command.get_current_dir().is_none() {
            command.current_dir(&self.folder);
        }

        #[cfg(target_os = "linux")]
        return crate::linux::restrict(command, self);
        #[cfg(not(target_os = "linux"))]
        match self.is_confined {
            true => Self::check(),
            false => Ok(()),
        }
    }
}
