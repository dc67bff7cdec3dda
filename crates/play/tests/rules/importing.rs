//! Listing the data folder, and importing files into it.

use parlour_pacman::{Difficulty, Phase, Playlist, Recording};
use parlour_play::stored::{Fate, FileKind, Import};
use parlour_play::testing::TestPlatform;

use crate::text_of;

const SCORES: &str = include_str!("../frozen/scores-1.json");
const RECORDS: &str = include_str!("../frozen/slide-records-1.json");
const DRAFT: &str = include_str!("../frozen/draft-1.json");
const LEVEL: &str = "%%%%\n%P.%\n%%%%\n";
const TREE: &str = "QDoes it bark?\nAdog\nAcat\n";
const OTHER_TREE: &str = "QDoes it fly?\nAbat\nArat\n";
const TABLE: &str = "Animal,Does it bark?,Does it purr?\ndog,yes,no\ncat,no,yes\n";

fn import(test: &TestPlatform, files: &[(&str, &str)]) -> Vec<Fate> {
    let mut import = Import::new(test.platform().data);
    for (path, text) in files {
        if import.wants(path, text.len() as u64) {
            import.add(path, text.as_bytes());
        }
    }
    let arrivals = import.arrivals().iter();
    arrivals.map(|arrival| arrival.fate.clone()).collect()
}

fn keys(test: &TestPlatform) -> Vec<String> {
    let files = test.platform().data.files();
    files.into_iter().map(|file| file.key).collect()
}

fn recording(is_finished: bool) -> String {
    let mut recording = Recording::new(&Playlist::built_in(), Difficulty::Easy, 1);
    while is_finished && recording.game().phase() != Phase::GameOver {
        recording.tick();
    }
    let mut bytes = Vec::new();
    recording.write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn refusal(fate: &Fate) -> &str {
    match fate {
        Fate::Refused(cause) => cause,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_data_folder_arrives_whole_from_anywhere_in_an_archive_and_only_once() {
    let game = recording(false);
    let folder = [
        ("pacman/saves/a%2Fé.json", game.as_str()),
        ("pacman/replays/1-2.json", &game),
        ("pacman/levels/mine.lay", LEVEL),
        ("pacman/drafts/3-4.json", DRAFT),
        ("pacman/scores.json", SCORES),
        ("slide/records.json", RECORDS),
        ("animals.tree", TREE),
        ("animals.csv", TABLE),
        ("bots/pacman/bot.py", "pass"),
        ("animals.tree.original", "\u{1}"),
    ];
    let clutter = [
        "pacman/drafts/3-4.lock",
        "pacman/.parlour.lock",
        "__MACOSX/pacman/._scores.json",
        "cache/slide/4x4-small.tables",
    ];

    for top in [
        "",
        "./",
        "parlour/",
        "pacman/",
        ".local/share/parlour/",
        "home\\",
    ] {
        let test = TestPlatform::default();
        let all = folder.into_iter().chain(clutter.map(|path| (path, "")));
        let paths = Vec::from_iter(all.map(|(path, text)| (format!("{top}{path}"), text)));
        let files = Vec::from_iter(paths.iter().map(|(path, text)| (path.as_str(), *text)));

        import(&test, &files);
        assert_eq!(keys(&test), folder.map(|(key, _)| key), "{top}");
        assert_eq!(import(&test, &files), vec![Fate::AlreadyHere; folder.len()]);

        let listed = test.platform().data.files();
        assert_eq!((&*listed[0].name, &*listed[3].name), ("a/é", "mine.pac"));
    }
}

#[test]
fn a_single_file_is_told_by_its_contents() {
    for (name, text, key) in [
        ("game.txt", &*recording(false), "pacman/saves/game.json"),
        (
            "replay.json",
            &recording(true),
            "pacman/replays/replay.json",
        ),
        ("map.txt", LEVEL, "pacman/levels/map.lay"),
        ("pacman.lay", LEVEL, "pacman/levels/pacman.lay"),
        ("x.json", DRAFT, "pacman/drafts/x.json"),
        ("scores (1).json", SCORES, "pacman/scores.json"),
        ("best", RECORDS, "slide/records.json"),
        ("zoo.txt", TREE, "animals.tree"),
        ("animals (1).tree", TREE, "animals.tree"),
        ("pacman/layouts/a.lay", LEVEL, "pacman/levels/a.lay"),
        ("zoo.tree", TABLE, "animals.csv"),
    ] {
        let test = TestPlatform::default();
        import(&test, &[(name, text)]);
        assert_eq!(keys(&test), [key]);
    }
}

#[test]
fn two_files_of_one_name_are_both_kept() {
    let test = TestPlatform::default();
    test.storage.put("pacman/levels/mine.lay", "%P..%");

    let beside = "pacman/levels/mine 2.lay";
    let files = [("mine.lay", LEVEL)];
    assert_eq!(import(&test, &files), [Fate::KeptBeside(beside.into())]);
    assert_eq!(import(&test, &files), [Fate::AlreadyHere]);
    assert_eq!(text_of(&test, "pacman/levels/mine.lay"), "%P..%");
    assert_eq!(text_of(&test, beside), LEVEL);
}

#[test]
fn a_second_tree_is_a_spare_until_it_is_put_in_use() {
    let test = TestPlatform::default();
    let data = test.platform().data;
    test.storage.put("animals.tree", "Aelephant\n");

    let files = [("animals.tree", TREE), ("old/animals.tree", OTHER_TREE)];
    import(&test, &files);
    assert_eq!(text_of(&test, "animals.tree"), TREE);

    let spare = data.files().into_iter().find(|file| file.is_spare).unwrap();
    assert_eq!(spare.kind, FileKind::Tree);
    data.put_in_use(&spare.key).unwrap();
    assert_eq!(text_of(&test, "animals.tree"), OTHER_TREE);
    assert_eq!(
        import(&test, &files),
        [Fate::AlreadyHere, Fate::AlreadyHere]
    );
    assert_eq!(keys(&test).len(), 2);
}

#[test]
fn an_opened_tree_stays_apart_from_the_players_own() {
    let test = TestPlatform::default();
    let files = [
        ("animals/trees/zoo.tree", OTHER_TREE),
        ("animals/trees/same.tree", TREE),
        ("animals/tables/zoo.csv", TABLE),
        ("animals.tree", TREE),
    ];

    let added = files.map(|(key, _)| Fate::Added(key.to_owned()));
    assert_eq!(import(&test, &files), added);
    assert_eq!(import(&test, &files), vec![Fate::AlreadyHere; files.len()]);
}

#[test]
fn scores_that_miss_the_table_change_nothing() {
    let test = TestPlatform::default();
    for score in 5000..5010 {
        let better = SCORES.replace("4200", &score.to_string());
        assert_eq!(import(&test, &[("a.json", &better)]), [Fate::Merged]);
    }
    assert_eq!(import(&test, &[("a.json", SCORES)]), [Fate::AlreadyHere]);
}

#[test]
fn scores_and_records_keep_the_best_of_both_sides() {
    let test = TestPlatform::default();
    let data = test.platform().data;
    test.storage.put("pacman/scores.json", SCORES);
    test.storage.put("slide/records.json", RECORDS);

    let scores = SCORES.replace("4200", "9000");
    let records = RECORDS.replace("88", "70").replace("19250", "29250");
    for expected in [Fate::Merged, Fate::AlreadyHere] {
        let fates = import(&test, &[("a.json", &scores), ("b.json", &records)]);
        assert_eq!(fates, [expected.clone(), expected]);

        let table = data.scores().read().unwrap();
        assert_eq!(
            Vec::from_iter(table.iter().map(|it| it.score)),
            [9000, 4200]
        );
        let record = data.slide_records().read().unwrap().remove(0);
        assert_eq!((record.games, record.best_moves), (7, 70));
        assert_eq!(record.best_time().as_millis(), 19_250);
    }
}

#[test]
fn what_is_unsound_or_out_of_place_is_refused_with_its_cause() {
    let game = recording(false);
    let newer = SCORES.replace("\"version\": 1", "\"version\": 3");

    for (path, text, cause) in [
        ("../animals.tree", TREE, "leads out"),
        ("bots\\..\\..\\bot.py", "pass", "leads out"),
        ("/animals.tree", TREE, "leads out"),
        (
            "pacman/saves/a.json",
            &game.replace("easy", "hard"),
            "checksum",
        ),
        ("pacman/levels/a.pac", "A\nT\n9\n9\n", "ends after"),
        ("bots/maze/bot.py", "a\0b", "not a text file"),
        ("cut.json", &game[..200], "cut short"),
        ("scores.json", &newer, "newer Parlour"),
        (
            "notes.txt",
            "Buy milk.\nFeed the cat.\n",
            "it is not a save",
        ),
        ("maze.txt", "#####\n#   #\n#####\n", "it is not a save"),
    ] {
        let test = TestPlatform::default();
        let fates = import(&test, &[(path, text)]);
        assert!(refusal(&fates[0]).contains(cause), "{path}: {fates:?}");
        assert!(keys(&test).is_empty());
    }
}

#[test]
fn exported_solves_are_not_taken_for_a_table_of_animals() {
    let test = TestPlatform::default();
    import(
        &test,
        &[("data/slide/solves.csv", "size,moves\n4x4,1\n3x3,0\n")],
    );
    assert_eq!(keys(&test), ["slide/solves.csv"]);
}

#[test]
fn too_much_is_refused_before_it_is_unpacked() {
    let mut import = Import::new(TestPlatform::default().platform().data);
    let largest = Import::MAX_FILE_MIB << 20;
    assert!(!import.wants("animals.csv", u64::MAX));

    let taken = (0..20).filter(|_| import.wants("animals.csv", largest));
    assert_eq!(taken.count() as u64 * largest, Import::MAX_TOTAL_MIB << 20);
    assert_eq!(
        import.summary().text,
        "Nothing new came in, 13 were refused"
    );
}

#[test]
fn a_file_that_cannot_be_stored_is_not_said_to_have_come_in() {
    let test = TestPlatform::default();
    test.storage.set_full(true);
    for fate in import(&test, &[("a.lay", LEVEL), ("b.json", SCORES)]) {
        assert!(refusal(&fate).contains("cannot write"));
    }
}
