//! Writes the site into a folder, without replacing anything that is there.

use std::fs;
use std::path::Path;

use anyhow::{Result, bail, ensure};

use super::site::{FRONT_PAGE, Site};
use crate::disk::file;

/// Returns the number of files that the site has. If another file is in the way of one of them,
/// nothing is written.
pub fn export(site: &Site, folder: &Path) -> Result<usize> {
    let mut names = site.names()?;
    // The front page goes last, so that a folder which is being served never has half a site.
    names.sort_by_key(|name| name == FRONT_PAGE);

    let mut count = 0;
    let mut missing = Vec::new();
    for name in names {
        let Some(bytes) = site.read(&name)? else {
            continue;
        };
        count += 1;

        let path = folder.join(name);
        if is_missing(&path, &bytes)? {
            missing.push((path, bytes));
        }
    }

    for (path, bytes) in missing {
        file::create_folder_of(&path)?;
        file::write(&path, |out| out.write_all(&bytes))?;
    }
    Ok(count)
}

/// Whether `bytes` have yet to be written to `path`. It fails if something else is in their way.
fn is_missing(path: &Path, bytes: &[u8]) -> Result<bool> {
    if path.symlink_metadata().is_ok() {
        ensure!(
            path.is_file() && fs::read(path).is_ok_and(|found| found == bytes),
            "{} exists already, and is not this site's file; choose a new folder",
            path.display()
        );
        return Ok(false);
    }

    let is_in_the_way = |folder: &&Path| folder.symlink_metadata().is_ok() && !folder.is_dir();
    if let Some(file) = path.ancestors().find(is_in_the_way) {
        bail!("{} is a file; choose a new folder", file.display());
    }
    Ok(true)
}
