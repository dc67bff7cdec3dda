//! Where the system's compilers, interpreters and libraries are. A confined program may read these.

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs};

const SYSTEM: &[&str] = &[
    "/usr",
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/nix/store",
    "/gnu/store",
    "/snap",
    // Sanitizers and virtual machines read these. Landlock keeps the files, memory and environment
    // of other processes closed.
    "/proc",
    "/sys/devices/system/cpu",
    "/sys/fs/cgroup",
    "/sys/kernel/mm",
    "/dev/random",
    "/dev/urandom",
    "/etc/ssl/openssl.cnf",
];

/// How the names of the readable entries of `/etc` begin. The others can hold secrets.
const SETTINGS: &[&str] = &[
    "clang",
    "crypto-policies",
    "group",
    "java",
    "ld.so",
    "localtime",
    "nsswitch.conf",
    "os-release",
    "passwd",
    "python",
    "qemu",
    "timezone",
];

/// What a tool needs from beside its `bin` folder, as in a virtual environment, a JDK, or the
/// folder of pyenv or conda. The rest is left out, since that folder may be the user's home.
const INSTALLED_PARTS: &[&str] = &[
    "aarch64-conda-linux-gnu",
    "arm-none-eabi",
    "bin",
    "conf",
    "include",
    "installs",
    "lib",
    "lib64",
    "libexec",
    "plugins",
    "pyenv.d",
    "pyvenv.cfg",
    "share/qemu",
    "version",
    "versions",
    "x86_64-conda-linux-gnu",
];

/// A script may start any of these, and each may be a link to somewhere off the path.
const USUAL_TOOLS: [&str; 7] = ["cc", "c++", "gcc", "java", "node", "python3", "rustc"];

static FOR_EVERY_PROGRAM: LazyLock<BTreeSet<PathBuf>> = LazyLock::new(|| {
    let is_setting = |entry: &fs::DirEntry| {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        SETTINGS.iter().any(|start| name.starts_with(start))
    };
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten();
    let rustup = env::var_os("RUSTUP_HOME")
        .map(PathBuf::from)
        .or_else(|| Some(env::home_dir()?.join(".rustup")));

    let mut paths = Vec::from_iter(SYSTEM.iter().map(PathBuf::from).chain(rustup));
    paths.extend(settings.filter(is_setting).map(|entry| entry.path()));
    paths.extend(search_path().flat_map(|folder| installation(&folder)));
    paths.extend(USUAL_TOOLS.iter().flat_map(|tool| home_of(tool.as_ref())));
    existing(paths).collect()
});

/// The real paths of all that `program` may need, other than its own files.
pub(super) fn paths(program: Option<&OsStr>) -> BTreeSet<PathBuf> {
    let mut paths = FOR_EVERY_PROGRAM.clone();
    paths.extend(existing(program.map(home_of).unwrap_or_default()));
    paths
}

fn existing(paths: Vec<PathBuf>) -> impl Iterator<Item = PathBuf> {
    paths.into_iter().flat_map(|path| path.canonicalize())
}

fn search_path() -> impl Iterator<Item = PathBuf> {
    let folders = Vec::from_iter(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    folders.into_iter().filter(|folder| folder.is_absolute())
}

/// The installations that `program` belongs to, both where it is found and where its links lead.
fn home_of(program: &OsStr) -> Vec<PathBuf> {
    // Joining an absolute path gives that path.
    let mut places = search_path().map(|folder| folder.join(program));
    let Some(found) = places.find(|path| path.is_file()) else {
        return Vec::new();
    };
    let real = found.canonicalize().ok();

    let mut paths = Vec::from_iter(real.clone());
    for file in [Some(found), real].into_iter().flatten() {
        paths.extend(file.parent().map(installation).unwrap_or_default());
    }
    paths
}

/// A folder of tools, and the parts beside it. Any other folder is no installation, even if it is
/// on the path.
fn installation(folder: &Path) -> Vec<PathBuf> {
    let holds_tools = ["bin", "shims"].iter().any(|name| folder.ends_with(name));
    let Some(prefix) = folder.parent().filter(|_| holds_tools) else {
        return Vec::new();
    };
    let parts = INSTALLED_PARTS.iter().map(|part| prefix.join(part));
    parts.chain([folder.to_owned()]).collect()
}
