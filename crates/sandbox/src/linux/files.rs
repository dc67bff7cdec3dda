//! The Landlock rules, which say what a confined program may read and write.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, path_beneath_rules,
};

use super::tools;
use crate::Sandbox;

/// The newest version of Landlock whose rights are used. An older kernel enforces those it knows.
const NEWEST: ABI = ABI::V6;
const WRITABLE_DEVICES: [&str; 2] = ["/dev/null", "/dev/zero"];

/// Rules that allow nothing.
pub(super) fn empty_rules() -> io::Result<RulesetCreated> {
    let create = || -> Result<RulesetCreated, RulesetError> {
        Ruleset::default()
            .set_compatibility(CompatLevel::HardRequirement)
            .handle_access(AccessFs::from_all(ABI::V1))?
            .set_compatibility(CompatLevel::BestEffort)
            .handle_access(AccessFs::from_all(NEWEST))?
            .scope(Scope::from_all(NEWEST))?
            .create()
    };
    create().map_err(|_| {
        io::Error::new(
            io::ErrorKind::Unsupported,
            "that needs Landlock, which is in Linux 5.13 and later, and it is missing or \
             turned off",
        )
    })
}

pub(super) fn rules(sandbox: &Sandbox, program: &OsStr) -> io::Result<RulesetCreated> {
    // Other sandboxes have their folders among the temporary files.
    let hidden: Vec<PathBuf> = (sandbox.hidden.iter().cloned())
        .chain([env::temp_dir()])
        .filter_map(|path| path.canonicalize().ok())
        .collect();

    // A program in the sandbox's own folder is no tool, and its links must open nothing.
    let is_own = Path::new(program).starts_with(sandbox.folder());
    let mut readable = sandbox.readable.clone();
    for path in tools::paths(Some(program).filter(|_| !is_own)) {
        add_around(&path, &hidden, &mut readable);
    }

    let in_own_folder = AccessFs::from_all(NEWEST) & !(AccessFs::MakeBlock | AccessFs::MakeChar);
    let on_devices = AccessFs::ReadFile | AccessFs::WriteFile | AccessFs::Truncate;
    empty_rules()?
        .add_rules(path_beneath_rules(readable, AccessFs::from_read(NEWEST)))
        .and_then(|rules| rules.add_rules(path_beneath_rules(WRITABLE_DEVICES, on_devices)))
        .and_then(|rules| rules.add_rules(path_beneath_rules([sandbox.folder()], in_own_folder)))
        .map_err(io::Error::other)
}

/// Adds `path` to `readable`, without the `hidden` paths that are inside it. Landlock can only
/// allow, so a folder that holds one is replaced by its other entries.
fn add_around(path: &Path, hidden: &[PathBuf], readable: &mut Vec<PathBuf>) {
    if !hidden.iter().any(|secret| secret.starts_with(path)) {
        readable.push(path.to_owned());
    } else if !hidden.iter().any(|secret| secret == path) {
        let entries = fs::read_dir(path).into_iter().flatten().flatten();
        for entry in entries.filter(|entry| !entry.path().is_symlink()) {
            add_around(&entry.path(), hidden, readable);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hidden_folder_is_cut_out_of_a_readable_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        for name in ["bin", "src/class/alice", "src/linux"] {
            fs::create_dir_all(path(name)).unwrap();
        }
        std::os::unix::fs::symlink(path("src/class"), path("link")).unwrap();

        let mut readable = Vec::new();
        add_around(folder.path(), &[path("src/class")], &mut readable);
        readable.sort();
        assert_eq!(readable, [path("bin"), path("src/linux")]);
    }
}
