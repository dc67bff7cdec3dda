//! A class's work, as a course site exports it or as a teacher has gathered it.

mod entries;
mod names;

use std::collections::{BTreeMap, BTreeSet};
use std::fs::{self, File};
use std::io::BufReader;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, ensure};
use zip::ZipArchive;

use self::entries::{
    Entry, Source, archive_owner, could_be_canvas, entries_of_folder, owner_of,
    remove_wrapping_folder,
};
pub(crate) use self::names::{Site, plain};
use crate::Work;
use crate::work::safe_path;

#[derive(Clone, Debug)]
pub struct Student {
    pub name: String,
    /// Their number on the course site.
    pub id: Option<String>,
    pub(crate) site: Option<Site>,
    pub is_late: bool,
    /// A name for their files, which no classmate shares.
    pub file_stem: String,
    /// Their entries, each with the name that it has in their work.
    parts: Vec<(Source, String)>,
}

impl Student {
    /// Their name, with their number if they have one, since two students can share a name.
    pub fn label(&self) -> String {
        match &self.id {
            Some(id) => format!("{} ({id})", self.name),
            None => self.name.clone(),
        }
    }

    /// The folder on disk that holds all their work, if there is one.
    pub fn folder(&self) -> Option<&Path> {
        match &self.parts[..] {
            [(Source::Folder(folder), _)] => Some(folder),
            _ => None,
        }
    }
}

pub struct Class {
    /// In the order of their names.
    pub students: Vec<Student>,
    /// The files that belong to no student.
    pub strays: Vec<String>,
    zip: Option<Mutex<ZipArchive<BufReader<File>>>>,
}

impl Class {
    /// Lists the students in a folder or a zip. Their work is read only when it is asked for.
    pub fn open(path: &Path) -> Result<Self> {
        let class = Self::list(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(
            !class.students.is_empty(),
            "{} has no subfolders; put each student's work in one, or give the zip from Moodle \
             or Canvas",
            path.display()
        );
        Ok(class)
    }

    fn list(path: &Path) -> Result<Self> {
        if fs::metadata(path)?.is_dir() {
            let class = Self::of(entries_of_folder(path)?, None);
            return Ok(class.only_export().unwrap_or(class));
        }
        ensure!(path.is_file(), "it is neither a folder nor a zip");
        let zip = ZipArchive::new(BufReader::new(File::open(path)?))
            .context("it is neither a folder nor a whole zip")?;

        let mut entries = Vec::new();
        for (index, name) in zip.file_names().enumerate() {
            let name = name?;
            entries.extend(safe_path(&name).map(|path| Entry {
                path,
                is_folder: name.ends_with(['/', '\\']),
                source: Source::Zipped(index),
            }));
        }
        while remove_wrapping_folder(&mut entries) {}
        Ok(Self::of(entries, Some(Mutex::new(zip))))
    }

    /// The class inside the only "student", if that is really a course site's zip.
    fn only_export(&self) -> Option<Self> {
        let [
            Student {
                id: None, parts, ..
            },
        ] = &self.students[..]
        else {
            return None;
        };
        let [(Source::File(zip), _)] = &parts[..] else {
            return None;
        };
        let inner = Self::list(zip).ok()?;
        inner
            .students
            .iter()
            .any(|student| student.id.is_some())
            .then_some(inner)
    }

    fn of(entries: Vec<Entry>, zip: Option<Mutex<ZipArchive<BufReader<File>>>>) -> Self {
        let is_canvas = could_be_canvas(&entries);
        let mut owned = Vec::from_iter(entries.into_iter().map(|entry| match owner_of(&entry) {
            Some(owner) if owner.site == Some(Site::Canvas) && !is_canvas => {
                (archive_owner(&entry.path), entry)
            }
            owner => (owner, entry),
        }));
        // Of two files with one name, the later upload must be read last, and so replace the other.
        owned.sort_by_cached_key(|(owner, entry)| {
            (owner.as_ref().map(|owner| owner.upload), entry.path.clone())
        });

        let mut students = BTreeMap::new();
        let mut strays = Vec::new();
        for (owner, entry) in owned {
            let Some(owner) = owner else {
                strays.push(entry.path);
                continue;
            };
            let key = (
                owner.id.is_some(),
                owner.id.clone().unwrap_or(owner.name.clone()),
            );
            let student = students.entry(key).or_insert_with(|| Student {
                name: owner.name,
                id: owner.id,
                site: owner.site,
                is_late: false,
                file_stem: String::new(),
                parts: Vec::new(),
            });
            student.is_late |= owner.is_late;
            student.parts.push((entry.source, owner.path));
        }

        let mut students = Vec::from_iter(students.into_values());
        students.sort_by_cached_key(|student| names::plain(&student.name));
        name_files(&mut students);
        Self {
            students,
            strays,
            zip,
        }
    }

    /// Reads a student's work. What is damaged in an archive becomes feedback. An error means that
    /// the teacher's own disk could not be read.
    pub fn work(&self, student: &Student) -> Result<Work> {
        let mut work = Work::default();
        for (source, name) in &student.parts {
            if student.site == Some(Site::Canvas) {
                work.begin_later_upload();
            }
            let cannot_read = |path: &Path| format!("cannot read {}", path.display());
            match (source, &self.zip) {
                (Source::Folder(path), _) => {
                    work.add_folder(path).with_context(|| cannot_read(path))?
                }
                (Source::File(path), _) => work
                    .add_file(name, path)
                    .with_context(|| cannot_read(path))?,
                (Source::Zipped(index), zip) => {
                    let zip = zip.as_ref().expect("it came from the zip");
                    let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                    // The student did not make the class's zip, and must not lose marks for it.
                    work.add_from_zip(&mut zip, *index, name).with_context(|| {
                        format!("the class's zip is damaged at {name}; download it again")
                    })?;
                }
            }
        }
        Ok(work)
    }
}

fn name_files(students: &mut [Student]) {
    let mut taken = BTreeSet::new();
    for student in students {
        let name: String = names::plain(&student.name).chars().take(50).collect();
        let words = name.split_whitespace().chain(student.id.as_deref());
        let mut stem = Vec::from_iter(words).join("-");
        if stem.is_empty() {
            stem = "student".to_owned();
        }

        let mut stems = [stem.clone()]
            .into_iter()
            .chain((2..).map(|number| format!("{stem}-{number}")));
        student.file_stem = stems
            .find(|stem| taken.insert(stem.clone()))
            .unwrap_or_default();
    }
}

#[cfg(test)]
impl Student {
    pub(crate) fn named(name: &str, id: Option<&str>) -> Self {
        Self {
            name: name.to_owned(),
            id: id.map(str::to_owned),
            site: None,
            is_late: false,
            file_stem: "student".to_owned(),
            parts: Vec::new(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::work::archive::tests::zipped;

    /// Each student as `STEM: NAME[ late]: FILES`. The class must read alike as a zip and as a
    /// folder.
    fn students(files: &[(&str, &[u8])]) -> Vec<String> {
        let folder = tempfile::tempdir().unwrap();
        let (zip, unpacked) = (folder.path().join("class.zip"), folder.path().join("class"));
        fs::write(&zip, zipped(files)).unwrap();
        ZipArchive::new(File::open(&zip).unwrap())
            .unwrap()
            .extract(&unpacked)
            .unwrap();

        let [from_zip, from_folder] =
            [zip, unpacked].map(|path| describe(&Class::open(&path).unwrap()));
        assert_eq!(from_zip, from_folder);
        from_zip
    }

    fn describe(class: &Class) -> Vec<String> {
        let describe = |student: &Student| {
            let work = class.work(student).unwrap();
            let files = Vec::from_iter(
                work.paths()
                    .map(|path| format!("{path}={}", work.text(path))),
            );
            let late = if student.is_late { " late" } else { "" };
            format!(
                "{}: {}{late}: {}",
                student.file_stem,
                student.name,
                files.join(" ")
            )
        };
        class
            .students
            .iter()
            .map(describe)
            .chain(class.strays.clone())
            .collect()
    }

    #[test]
    fn moodle() {
        let inner = zipped(&[("a2/m.c", b"2")]);
        let found = students(&[
            ("course/Zoe\u{308} O'Neil_7_assignsubmission_file/m.c", b"1"),
            (
                "course/Zoë O'Neil_7_assignsubmission_onlinetext_/text.html",
                b"",
            ),
            ("course/Sam_Lee_12_assignsubmission_file_/a2.zip", &inner),
            ("course/Sam_Lee_13_assignsubmission_file_my_m.c", b"3"),
            ("__MACOSX/course/._x", b""),
        ]);
        assert_eq!(
            found,
            [
                "sam-lee-12: Sam_Lee: a2.zip/a2/m.c=2",
                "sam-lee-13: Sam_Lee: my_m.c=3",
                "zoe-o-neil-7: Zoë O'Neil: m.c=1 text.html=",
            ]
        );
    }

    #[test]
    fn canvas() {
        let found = students(&[
            ("leesam_LATE_12_1000_binary_tree-1.c", b"new"),
            ("leesam_12_999_binary_tree.c", b"old"),
            ("de_la_cruz_7_55_lab_5_2.s", b"1"),
            ("notes.txt", b""),
        ]);
        assert_eq!(
            found,
            [
                "de-la-cruz-7: de_la_cruz: lab_5_2.s=1",
                "leesam-12: leesam late: binary_tree.c=new",
                "notes.txt",
            ]
        );
    }

    #[test]
    fn by_hand() {
        let inner = zipped(&[("m.c", b"3")]);
        let found = students(&[("Ana/src/m.c", b"1"), ("ána/m.c", b"2"), ("bo.zip", &inner)]);
        assert_eq!(
            found,
            [
                "ana: Ana: src/m.c=1",
                "ana-2: ána: m.c=2",
                "bo: bo: bo.zip/m.c=3"
            ]
        );
        assert_eq!(students(&[("ana/src/m.c", b"1")]), ["ana: ana: src/m.c=1"]);
    }

    #[test]
    fn a_name_with_a_date_in_it_is_not_taken_for_one_of_canvass() {
        let inner = zipped(&[("m.c", b"")]);
        let dated = students(&[("al_2024_12_a.zip", &inner), ("bo_2024_12_a.zip", &inner)]);
        assert!(
            dated.len() == 2 && dated[1].starts_with("bo-2024-12-a: "),
            "{dated:?}"
        );

        let found = students(&[
            ("al/m.c", b""),
            ("bo/m.c", b""),
            ("marks_2024_12_final.csv", b""),
        ]);
        assert_eq!(found[2], "marks_2024_12_final.csv");
    }

    #[test]
    fn a_folder_that_holds_only_an_export_is_not_one_student() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(
            folder.path().join("all.zip"),
            zipped(&[("al_1_2_m.c", b"1")]),
        )
        .unwrap();
        assert_eq!(
            describe(&Class::open(folder.path()).unwrap()),
            ["al-1: al: m.c=1"]
        );
    }

    #[test]
    fn a_zip_of_the_classs_folder_is_not_one_student() {
        let folder = tempfile::tempdir().unwrap();
        let zip = folder.path().join("class.zip");
        fs::write(
            &zip,
            zipped(&[("class/ana/m.c", b"1"), ("class/bo/m.c", b"2")]),
        )
        .unwrap();
        assert_eq!(
            describe(&Class::open(&zip).unwrap()),
            ["ana: ana: m.c=1", "bo: bo: m.c=2"]
        );
    }
}
