//! A lock that stops two copies of the program, on one machine or on several, from saving in the
//! same folder at the same time.
//!
//! A save replaces the file with a new one, so a lock on the file itself would be lost. The lock is
//! on an empty file beside it, which exists only while the lock is held. A network file system
//! passes such a lock on to its server, provided that the file is open for writing.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

use same_file::Handle;

use super::unfinished::LockFile;

const LOCK_FILE_NAME: &str = ".parlour.lock";

const PAUSE: Duration = Duration::from_millis(10);
/// How many times to pause and retry while another copy is creating or deleting the lock file.
const MAX_PAUSES_FOR_FILE: usize = 100;
/// Any other program may lock a folder and never release it, so we stop waiting after this many
/// pauses.
const MAX_PAUSES_FOR_FOLDER: usize = 500;

/// A lock on saving in one folder. It is released when it is dropped.
pub struct Lock {
    _folder: Option<File>,
    _file: Option<LockFile>,
}

impl Lock {
    /// Locks both the lock file and the folder, and succeeds if either works. The folder is locked
    /// because version 0.1.0 locks nothing else. It is also the only lock where there can be no
    /// lock file, as in a read-only folder or on a server that keeps no locks.
    pub fn take(folder: &Path) -> io::Result<Self> {
        let (file, folder) = match (lock_file(&folder.join(LOCK_FILE_NAME)), lock_folder(folder)) {
            (Err(error), None) => return Err(error),
            (file, folder) => (file.ok(), folder),
        };
        Ok(Self {
            _folder: folder,
            _file: file,
        })
    }
}

fn lock_file(path: &Path) -> io::Result<LockFile> {
    let mut pauses = 0;
    loop {
        match open_and_lock(path) {
            // While we waited, the last holder deleted this file. Another copy may have locked a
            // new file of the same name, so we must try again.
            Ok(file) if !is_at(&file, path) => {}
            Ok(file) => return Ok(LockFile::new(path.to_owned(), file)),
            Err(error) if pauses < MAX_PAUSES_FOR_FILE && is_temporary(&error, path) => {
                pauses += 1;
                thread::sleep(PAUSE);
            }
            Err(error) => return Err(error),
        }
    }
}

/// Whether `error` may be caused by another copy creating or deleting the lock file at that moment.
fn is_temporary(error: &io::Error, path: &Path) -> bool {
    match error.kind() {
        ErrorKind::AlreadyExists | ErrorKind::StaleNetworkFileHandle => true,
        // Windows also denies access to a file that is being deleted.
        ErrorKind::PermissionDenied => cfg!(windows) || path.exists(),
        _ => false,
    }
}

fn open_and_lock(path: &Path) -> io::Result<File> {
    let locked = |file: File| file.lock().map(|()| file);

    // Opening and creating are separate steps. In a shared folder such as `/tmp`, Linux refuses to
    // open another user's file with the flag that would create it.
    match File::options().read(true).write(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {
            let file = create_for_all_users(path)?;
            locked(file).inspect_err(|_| drop(std::fs::remove_file(path)))
        }
        // On a local disk, a file that is open only for reading can still be locked.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            File::open(path).and_then(locked).map_err(|_| error)
        }
        opened => opened.and_then(locked),
    }
}

fn create_for_all_users(path: &Path) -> io::Result<File> {
    let file = File::create_new(path)?;
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;

        // If this fails, the file system has no permissions, so other users can open the file
        // anyway.
        let _ = file.set_permissions(PermissionsExt::from_mode(0o666));
    }
    Ok(file)
}

/// Whether `file` is still the file at `path`. This opens `path` again, which makes a network file
/// system ask its server. Reading only the metadata might give an old, cached answer.
fn is_at(file: &File, path: &Path) -> bool {
    match (
        file.try_clone().and_then(Handle::from_file),
        Handle::from_path(path),
    ) {
        (Ok(held), Ok(named)) => held == named,
        (Err(error), _) | (_, Err(error)) => !matches!(
            error.kind(),
            ErrorKind::NotFound | ErrorKind::PermissionDenied | ErrorKind::StaleNetworkFileHandle
        ),
    }
}

fn lock_folder(folder: &Path) -> Option<File> {
    let folder = File::open(folder).ok()?;
    for _ in 0..MAX_PAUSES_FOR_FOLDER {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => thread::sleep(PAUSE),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};

    use super::*;

    /// Two machines cannot see each other's locks on a folder, so the lock file must be enough.
    #[test]
    fn the_lock_file_alone_lets_in_one_at_a_time_and_is_gone_afterwards() {
        let folder = tempfile::tempdir().unwrap();
        let inside = AtomicUsize::new(0);
        let visit = || {
            for _ in 0..100 {
                let _held = lock_file(&folder.path().join(LOCK_FILE_NAME)).unwrap();
                assert_eq!(inside.fetch_add(1, SeqCst), 0);
                thread::yield_now();
                inside.fetch_sub(1, SeqCst);
            }
        };

        thread::scope(|scope| {
            for _ in 0..6 {
                scope.spawn(visit);
            }
        });
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }

    #[cfg(unix)]
    #[test]
    fn other_users_and_other_versions_are_kept_waiting() {
        use std::os::unix::fs::PermissionsExt;

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(LOCK_FILE_NAME);
        let _lock = Lock::take(folder.path()).unwrap();

        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o666);
        for locked in [&path, folder.path()] {
            let attempt = File::open(locked).unwrap().try_lock();
            assert!(matches!(attempt, Err(TryLockError::WouldBlock)));
        }
    }

    #[test]
    fn a_lock_file_left_by_a_crash_is_taken_over() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(LOCK_FILE_NAME), "").unwrap();

        drop(Lock::take(folder.path()).unwrap());
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    }
}
