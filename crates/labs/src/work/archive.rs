//! Opening the archives inside a student's work.

use std::io::{self, Cursor, Read, Seek};

use flate2::read::MultiGzDecoder;
use parlour_core::text;
use zip::ZipArchive;

use super::{Incoming, MAX_NESTING, MAX_TOTAL_MIB, Work};

#[derive(Clone, Copy, Debug)]
pub(crate) enum Format {
    Zip,
    Tar,
    TarGz,
    /// An archive of a kind that cannot be opened.
    Other,
}

const ENDINGS: [(&str, Format); 8] = [
    (".zip", Format::Zip),
    (".tar", Format::Tar),
    (".tar.gz", Format::TarGz),
    (".tgz", Format::TarGz),
    (".tar.bz2", Format::Other),
    (".tar.xz", Format::Other),
    (".7z", Format::Other),
    (".rar", Format::Other),
];

fn ending_of(name: &str) -> Option<(&'static str, Format)> {
    let name = name.to_ascii_lowercase();
    ENDINGS
        .into_iter()
        .find(|(ending, _)| name.ends_with(ending))
}

impl Format {
    pub fn of(name: &str) -> Option<Self> {
        ending_of(name).map(|(_, format)| format)
    }
}

pub(crate) fn without_archive_ending(name: &str) -> &str {
    &name[..name.len() - ending_of(name).map_or(0, |(ending, _)| ending.len())]
}

impl Work {
    /// Adds what can be read of an archive, under its own path.
    pub(super) fn unpack(&mut self, path: &str, format: Format, bytes: &[u8]) {
        if self.nesting == MAX_NESTING {
            return self.note_problem(format!("{path} is inside too many other archives."));
        }

        self.nesting += 1;
        let unpacked = match format {
            Format::Zip => self.unpack_zip(path, bytes),
            Format::Tar => self.unpack_tar(path, &mut Cursor::new(bytes)),
            Format::TarGz => self.unpack_tar(path, &mut MultiGzDecoder::new(bytes)),
            Format::Other => Err(io::Error::other("only zip, tar and tar.gz are read")),
        };
        self.nesting -= 1;

        if let Err(error) = unpacked {
            self.note_unreadable(path, &error);
        }
    }

    fn note_unreadable(&mut self, path: &str, error: &io::Error) {
        self.note_problem(format!(
            "{path} could not be opened. Pack your files into a new zip, and hand that in. \
             (The reason was: {error}.)"
        ));
    }

    /// One damaged file does not stop the others from being read.
    fn unpack_zip(&mut self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        let mut outcome = Ok(());
        for index in 0..zip.len() {
            if self.is_full() {
                break;
            }
            let name = zip.name_for_index(index).transpose()?.unwrap_or_default();
            let name = format!("{path}/{name}");
            outcome = outcome.and(self.add_from_zip(&mut zip, index, &name));
        }
        outcome
    }

    pub(crate) fn add_from_zip(
        &mut self,
        zip: &mut ZipArchive<impl Read + Seek>,
        index: usize,
        name: &str,
    ) -> io::Result<()> {
        let mut file = zip.by_index(index)?;
        if file.is_symlink() {
            self.leave_out_link(name);
        } else if !file.is_dir() {
            let incoming = Incoming {
                path: name,
                size: file.size(),
                is_program: file.unix_mode().is_some_and(|mode| mode & 0o100 != 0),
            };
            self.add(&incoming, &mut file)?;
        }
        Ok(())
    }

    fn unpack_tar(&mut self, path: &str, reader: &mut dyn Read) -> io::Result<()> {
        // Even a file that is left out has to be read past, so all that is read counts.
        let allowed = (MAX_TOTAL_MIB << 20).saturating_sub(self.bytes_read);
        let mut tar = tar::Archive::new(reader.take(allowed));
        let counted_before = self.bytes_read;

        let unpacked = tar.entries()?.try_for_each(|file| {
            let mut file = file?;
            let name = format!("{path}/{}", text::decode(file.path_bytes().into_owned()));
            let kind = file.header().entry_type();
            if kind.is_symlink() {
                self.leave_out_link(&name);
            } else if kind.is_file() {
                let incoming = Incoming {
                    path: &name,
                    size: file.size(),
                    is_program: file.header().mode().is_ok_and(|mode| mode & 0o100 != 0),
                };
                self.add(&incoming, &mut file)?;
            }
            Ok(())
        });

        let left = tar.into_inner().limit();
        self.bytes_read = self.bytes_read.max(counted_before + allowed - left);
        match left {
            0 => Err(io::Error::other(format!(
                "it holds over {MAX_TOTAL_MIB} MiB"
            ))),
            _ => unpacked,
        }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use std::io::Write;

    use flate2::Compression;
    use flate2::write::GzEncoder;
    use proptest::prelude::*;
    use zip::ZipWriter;
    use zip::write::SimpleFileOptions;

    use super::*;
    use crate::work::{MAX_FILE_MIB, MAX_FILES};

    pub fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, bytes) in files {
            zip.start_file(*name, SimpleFileOptions::default()).unwrap();
            zip.write_all(bytes).unwrap();
        }
        zip.finish().unwrap().into_inner()
    }

    fn tarred(name: &str, bytes: &[u8]) -> Vec<u8> {
        let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::fast()));
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        tar.append_data(&mut header, name, bytes).unwrap();
        tar.into_inner().unwrap().finish().unwrap()
    }

    fn opened(path: &str, bytes: &[u8]) -> Work {
        let mut work = Work::default();
        let incoming = Incoming {
            path,
            size: bytes.len() as u64,
            is_program: false,
        };
        work.add(&incoming, &mut &*bytes).unwrap();
        work
    }

    #[test]
    fn archives_open_inside_each_other_and_stay_in_their_folder() {
        let bytes = zipped(&[
            ("../../up.c", b"1"),
            ("/root.c", b"2"),
            ("win\\Zoe\u{308}.c", b"3"),
            ("__MACOSX/._a.c", b""),
            ("in.TGZ", &tarred("a2/deep.c", b"4")),
        ]);
        assert_eq!(
            Vec::from_iter(opened("a.zip", &bytes).paths()),
            [
                "a.zip/in.TGZ/a2/deep.c",
                "a.zip/root.c",
                "a.zip/up.c",
                "a.zip/win/Zoë.c"
            ]
        );
    }

    #[test]
    fn nothing_unpacks_without_limit() {
        let nested = (0..9).fold(b"x".to_vec(), |inner, _| zipped(&[("a.zip", &inner)]));
        assert!(opened("a.zip", &nested).problems[0].contains("too many other archives"));

        let huge = vec![0; (MAX_FILE_MIB << 20) as usize + 1];
        let work = opened("a.zip", &zipped(&[("huge", &huge), ("a.c", b"int")]));
        assert_eq!(Vec::from_iter(work.paths()), ["a.zip/a.c"]);
        assert!(work.problems[0].contains("over 32 MiB"));

        let names = Vec::from_iter((0..100).map(|number| format!("{number}.zip")));
        let hundred = |bytes| zipped(&Vec::from_iter(names.iter().map(|name| (&**name, bytes))));
        let empty = zipped(&[]);
        let work = opened("a.zip", &hundred(&hundred(&empty)));
        assert_eq!(work.files_met, MAX_FILES + 1);
        assert!(work.problems[0].contains("the rest were left out"));
    }

    proptest! {
        #[test]
        fn a_damaged_zip_never_gives_a_changed_file(place: prop::sample::Index, flip in 1_u8..) {
            let mut bytes = zipped(&[("a.c", b"int main(void) { return 0; }")]);
            *place.get_mut(&mut bytes) ^= flip;

            let work = opened("a.zip", &bytes);
            for path in work.paths() {
                prop_assert_eq!(work.text(path), "int main(void) { return 0; }");
            }
        }
    }

    #[test]
    fn an_archive_that_cannot_be_opened_is_explained() {
        let (zip, tar) = (zipped(&[("a.c", b"int")]), tarred("a.c", b"int"));
        for (name, bytes) in [
            ("a.zip", &zip[..40]),
            ("a.tar.gz", &tar[..30]),
            ("a.rar", b"Rar!"),
        ] {
            let reason = opened(name, bytes).explain_lack_of("a.c");
            assert!(
                reason.starts_with(&format!("{name} could not be opened")),
                "{reason}"
            );
        }
    }
}
