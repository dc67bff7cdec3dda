//! The folder of the player's own Pac-Man levels.

use std::path::is_separator;

use anyhow::{Context, Result, bail, ensure};
use parlour_core::text::quote;
use parlour_pacman::{Format, Level, LevelFile, Playlist};

use super::Original;
use super::original::Risk;
use crate::platform::{Guard, Kind, Location};

#[derive(Clone)]
pub struct LevelFolder {
    folder: Location,
    outside: Location,
    /// Whether a level can be saved outside the folder.
    writes_outside: bool,
}

impl LevelFolder {
    /// A plain name such as `mine.pac` is looked for in `folder`. A name with a folder in it, such
    /// as `maps/mine.pac`, is looked for in `outside`.
    pub fn new(folder: Location, outside: Location) -> Self {
        Self {
            folder,
            outside,
            writes_outside: true,
        }
    }

    /// For a front end that has no other folders.
    pub fn alone(folder: Location) -> Self {
        Self {
            writes_outside: false,
            ..Self::new(folder.clone(), folder)
        }
    }

    /// Whether `name` has a folder in it, and so names a file outside the levels folder.
    pub fn is_outside(name: &str) -> bool {
        name.contains(is_separator)
    }

    /// The name under which to keep the file `name`. It gains the extension of `format` unless it
    /// has that of a level, since the folder lists nothing else.
    pub fn name_for(name: &str, format: Format) -> String {
        if Format::of_file(name).is_some() {
            return name.to_owned();
        }
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        format!("{stem}.{}", format.name())
    }

    /// The names of the level files in the folder, sorted.
    pub fn names(&self) -> Vec<String> {
        let mut names = names_in(&self.folder);
        names.retain(|name| Format::of_file(name).is_some() && self.has_file(name));
        names
    }

    /// The level files and folders whose names start with `start`, which may be part of a path.
    pub fn completions(&self, start: &str) -> Vec<String> {
        let mut names = self.neighbours_of(start);
        names.retain(|name| name.starts_with(start));

        let offer = |name: String| {
            if self.file_of(&name).kind() == Some(Kind::Folder) {
                Self::is_outside(&name).then(|| name + "/")
            } else {
                Format::of_file(&name).map(|_| name)
            }
        };
        names.into_iter().filter_map(offer).collect()
    }

    /// Finds the file that `name` means. For example, `mine` finds `mine`, `mine.pac` or
    /// `mine.LAY`.
    pub fn resolve(&self, name: &str) -> Option<String> {
        let mut candidates = vec![name.to_owned()];
        candidates.extend(
            Format::ALL
                .iter()
                .map(|format| format!("{name}.{}", format.name())),
        );
        candidates.extend(self.neighbours_of(name).into_iter().filter(|other| {
            let stem = other.rsplit_once('.').map(|(stem, _)| stem);
            stem == Some(name) && Format::of_file(other).is_some()
        }));
        candidates
            .into_iter()
            .find(|candidate| self.has_file(candidate))
    }

    /// The built-in level whose title is `name`. For example, `wine-cellar` finds "Wine Cellar".
    pub fn built_in(name: &str) -> Option<Level> {
        let is_named = |level: &&Level| level.title().eq_ignore_ascii_case(&name.replace('-', " "));
        Playlist::built_in().levels().find(is_named).cloned()
    }

    /// The names in a list with commas between them. The name of a file is not split, even if it
    /// has a comma in it.
    pub fn split_names(&self, list: &str) -> Vec<String> {
        match self.has_file(list) {
            true => vec![list.to_owned()],
            false => list.split(',').map(str::to_owned).collect(),
        }
    }

    /// The level of this folder, or else the built-in level, that `name` means. It fails if that
    /// level cannot be played.
    pub fn playable(&self, name: &str) -> Result<Level> {
        let level = match self.resolve(name) {
            Some(file) => self.read(&file)?.level,
            None => Self::built_in(name)
                .with_context(|| format!("there is no level called {}", quote(name)))?,
        };
        if let Some(fault) = level.check().fault() {
            bail!("{name} is not playable: {fault}");
        }
        Ok(level)
    }

    /// Reads the file with exactly this name. No extension is added.
    pub fn read(&self, name: &str) -> Result<LevelFile> {
        read(&self.file_of(name))
    }

    /// The level in the file `name`, if it is a plain file and holds one.
    pub fn peek(&self, name: &str) -> Option<Level> {
        Some(self.has_file(name).then(|| self.read(name).ok())??.level)
    }

    /// Stops other editors from saving `name` until the guard is dropped. Returns `None` if the
    /// file cannot be locked.
    pub fn lock(&self, name: &str) -> Option<Guard> {
        self.file_of(name).lock().ok()
    }

    /// Saves the level. If a backup copy of the old file had to be made, this returns it.
    pub fn write(&self, name: &str, level: &Level) -> Result<Option<Original>> {
        if !self.writes_outside {
            require_portable(name)?;
        }
        let format = Format::of_file(name).unwrap_or(Format::Pac);
        let file = self.file_of(name);
        let original = Self::keep_original(&file)?;
        file.write(|out| level.write(out, format))?;
        Ok(original)
    }

    /// Makes a copy of `file` before a level is saved over it, if some of it could not be
    /// understood.
    pub fn keep_original(file: &Location) -> Result<Option<Original>> {
        if !matches!(file.kind(), Some(Kind::File { bytes: 1.. })) {
            return Ok(None);
        }
        match read(file) {
            Ok(found) if found.warnings.is_empty() => Original::keep_unless_utf8(file),
            Ok(_) => Original::keep(file, Risk::PartlyRead).map(Some),
            Err(_) => Original::keep(file, Risk::Unreadable).map(Some),
        }
    }

    pub(crate) fn has_file(&self, name: &str) -> bool {
        self.file_of(name).is_file()
    }

    /// Everything in the same folder as `name`. For `maps/a`, each result begins with `maps/`.
    fn neighbours_of(&self, name: &str) -> Vec<String> {
        let Some(end) = name.rfind(is_separator) else {
            return names_in(&self.folder);
        };
        let folder = &name[..=end];
        let names = names_in(&self.outside.join(folder)).into_iter();
        names.map(|other| format!("{folder}{other}")).collect()
    }

    pub(crate) fn file_of(&self, name: &str) -> Location {
        if Self::is_outside(name) {
            self.outside.join(name)
        } else {
            self.folder.join(name)
        }
    }
}

/// Fails unless `name` would name a visible file in the levels folder on any system.
fn require_portable(name: &str) -> Result<()> {
    const MAX_BYTES: usize = 200;

    let is_special = |symbol: char| symbol.is_control() || r#"/\:*?"<>|"#.contains(symbol);
    if let Some(symbol) = name.chars().find(|&symbol| is_special(symbol)) {
        bail!(
            "a level's name cannot have {} in it",
            quote(&symbol.to_string())
        );
    }
    ensure!(
        !name.starts_with('.'),
        "a level's name cannot start with a dot"
    );
    ensure!(name.len() <= MAX_BYTES, "that name is too long");
    Ok(())
}

fn read(file: &Location) -> Result<LevelFile> {
    file.read(|reader| LevelFile::read(reader))
}

fn names_in(folder: &Location) -> Vec<String> {
    let mut names = Vec::from_iter(folder.list().into_iter().map(|entry| entry.name));
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use crate::testing::TestPlatform;

    #[test]
    fn an_extension_has_any_case_and_a_folder_is_no_level() {
        let test = TestPlatform::default();
        test.storage.put("levels/mine.LAY", "%P.%");
        test.storage.put("levels/more.pac/inner.lay", "%P.%");
        let folder = test.levels();

        assert_eq!(folder.resolve("mine").unwrap(), "mine.LAY");
        assert_eq!(folder.names(), ["mine.LAY"]);
        assert_eq!(
            folder.completions("levels/m"),
            ["levels/mine.LAY", "levels/more.pac/"]
        );
    }
}
