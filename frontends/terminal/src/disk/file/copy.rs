//! Copying a file to a free name beside it.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// Copies the file to the first free name of `NAME.original`, `NAME.original-2` and so on.
pub fn copy_beside(path: &Path) -> io::Result<PathBuf> {
    let mut source = File::open(path)?;
    let (copy, mut target) = create_beside(path)?;

    let mut fill = || {
        // Some drives have no permissions to set.
        let _ = target.set_permissions(source.metadata()?.permissions());
        io::copy(&mut source, &mut target)?;
        target.sync_all()
    };
    fill().inspect_err(|_| _ = fs::remove_file(&copy))?;
    Ok(copy)
}

fn create_beside(path: &Path) -> io::Result<(PathBuf, File)> {
    let mut copy = path.with_added_extension("original");
    let mut number = 1;
    loop {
        match File::create_new(&copy) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
            created => return Ok((copy, created?)),
        }
        copy = path.with_added_extension(format!("original-{number}"));
    }
}
