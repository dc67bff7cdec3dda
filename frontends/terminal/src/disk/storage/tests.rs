use std::thread;
use std::time::Duration;

use parlour_play::slide::Solve;
use parlour_play::stored::{DataFolder, HighScore, SlideResult};
use parlour_play::testing::MemoryStorage;
use parlour_slide::Shuffle;

use super::*;

/// The tests in `parlour_play` use storage in memory, so that must behave as the disk does.
#[test]
fn the_disk_and_the_memory_keep_the_same_contract() {
    let folder = tempfile::tempdir().unwrap();
    let disk = Disk {
        top: folder.path().join("new"),
        creates_folders: true,
    };

    for storage in [&disk as &dyn Storage, &MemoryStorage::default()] {
        let put = |key, text: &str| storage.write(key, &|out| Ok(out.write_all(text.as_bytes())?));
        let text_of = |key| io::read_to_string(storage.open(key).unwrap()).unwrap();
        let names = || Vec::from_iter(storage.list("in").into_iter().map(|entry| entry.name));

        let missing = storage.kind("in/a.json").unwrap_err();
        assert_eq!(missing.kind(), io::ErrorKind::NotFound);
        assert!(names().is_empty());

        put("in/a.json", "first").unwrap();
        put("in/b.json", "second").unwrap();
        assert_eq!(names(), ["b.json", "a.json"]);
        assert_eq!(storage.kind("in").unwrap(), Kind::Folder);
        assert_eq!(storage.kind("in/a.json").unwrap(), Kind::File { bytes: 5 });

        let failed = storage.write("in/a.json", &|_| anyhow::bail!("full"));
        assert!(format!("{:#}", failed.unwrap_err()).ends_with("a.json: full"));
        for name in ["a.json.original", "a.json.original-2"] {
            assert_eq!(storage.keep_copy("in/a.json").unwrap(), name);
        }
        assert_eq!(text_of("in/a.json.original-2"), "first");

        let claim = storage.claim("in/a.json").unwrap();
        assert!(storage.is_claimed("in/a.json") && !storage.is_claimed("in/b.json"));
        drop(claim);
        assert!(!storage.is_claimed("in/a.json"));

        storage.rename("in/b.json", "in/c.json").unwrap();
        storage.remove("in/a.json").unwrap();
        assert_eq!(
            (text_of("in/c.json").as_str(), names().len()),
            ("second", 3)
        );
    }
}

#[test]
fn writers_at_once_lose_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let data = &DataFolder::new(own_folder(&folder.path().join("new")));
    let entry = |score| HighScore {
        name: "Zoë".to_owned(),
        score,
        difficulty: "hard".to_owned(),
        level: 2,
        ..HighScore::default()
    };
    let result = &[SlideResult {
        shuffle: Shuffle::Classic,
        solve: Solve::read("1 2/0 3".parse().unwrap(), "L", "").unwrap(),
        finished: 0,
        time: Duration::ZERO,
    }];

    thread::scope(|scope| {
        for score in 1..=16 {
            scope.spawn(move || {
                data.scores().add(&entry(score), 1).unwrap();
                data.slide_records().add(result).unwrap();
            });
        }
    });
    let best_ten = Vec::from_iter((7..=16).rev().map(entry));
    assert_eq!(data.scores().read().unwrap(), best_ten);
    assert_eq!(data.slide_records().read().unwrap()[0].games, 16);
}

#[cfg(target_os = "linux")]
#[test]
fn a_given_path_need_not_be_text_and_gets_no_new_folder() {
    use std::ffi::OsStr;
    use std::os::unix::ffi::OsStrExt;

    let folder = tempfile::tempdir().unwrap();
    let write = |path: &Path| given_path(path).write(|out| out.write_all(b"new"));

    let path = folder.path().join(OsStr::from_bytes(b"caf\xe9"));
    write(&path).unwrap();
    assert_eq!(fs::read(path).unwrap(), b"new");
    assert!(write(&folder.path().join("missing/file")).is_err());
}
