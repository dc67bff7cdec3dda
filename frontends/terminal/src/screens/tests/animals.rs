use std::fs;
use std::path::PathBuf;

use tempfile::TempDir;

use super::Rig;
use crate::disk::{TableFile, TreeFile};
use crate::screens::{AnimalsScreen, BrowserScreen, GuesserScreen};

const PETS: &str = "Q:Fur?\nQ:Purrs?\nA:cat\nA:dog\nQ:Wet?\nA:eel\nA:hen\n";

fn file_holding(contents: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pets");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

/// The title bar has the folder's random name.
fn below_the_title(rig: &mut Rig) -> String {
    rig.text().split_once('\n').unwrap().1.to_owned()
}

#[test]
fn animals_learns_and_remembers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("animals.tree");
    let open = || Rig::new(|_| AnimalsScreen::open(TreeFile::new(path.clone())).unwrap());

    let mut rig = open();
    rig.press("y").shows("thinking of an elephant?");
    rig.click_on("No")
        .press("⏎quail⏎")
        .shows("separates a quail")
        .press("Can it fly?⏎y");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "QCan it fly?\nAelephant\nAquail\n"
    );

    let mut tomorrow = open();
    tomorrow.shows("animals.tree").press("yy");
    insta::assert_snapshot!(below_the_title(&mut tomorrow));
    tomorrow.press("y").shows("Great!");
}

#[test]
fn a_lesson_that_cannot_be_saved_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("later/animals.tree");
    let mut rig = Rig::new(|_| AnimalsScreen::open(TreeFile::new(path.clone())).unwrap());
    rig.press("yncow⏎Moo?⏎y").shows("not saved yet");

    fs::create_dir(path.parent().unwrap()).unwrap();
    rig.stack.close().unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "QMoo?\nAelephant\nAcow\n"
    );
}

#[test]
fn a_known_animal_shows_where_the_paths_parted() {
    let (_folder, path) = file_holding(PETS);
    let mut rig = Rig::new(|_| AnimalsScreen::open(TreeFile::new(path.clone())).unwrap());

    rig.press("yn").shows("Wet?").press("uynneel⏎");
    insta::assert_snapshot!(below_the_title(&mut rig));
    rig.press("n").shows("Shall we play");
    assert_eq!(fs::read_to_string(&path).unwrap(), PETS);

    rig.press("yynneel⏎yLong?⏎y");
    let taught = PETS.replace("A:dog", "Q:Long?\nA:eel\nA:dog");
    assert_eq!(fs::read_to_string(&path).unwrap(), taught);
}

#[test]
fn the_browser_folds_searches_renames_and_deletes() {
    let (_folder, path) = file_holding(PETS);
    let mut rig = Rig::new(|_| AnimalsScreen::open(TreeFile::new(path.clone())).unwrap());
    insta::assert_snapshot!(below_the_title(rig.press("b↓←")));

    rig.lacks("eel")
        .press("/EEL⏎")
        .shows("Match 1 of 1")
        .press("rs⏎")
        .shows("eels");
    rig.press("/dog⏎dn").shows("● dog").press("dy").lacks("dog");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "Q:Fur?\nA:cat\nQ:Wet?\nA:eels\nA:hen\n"
    );
    rig.press("qyy").shows("thinking of a cat?");
}

#[test]
fn the_browser_does_not_delete_what_was_taught_meanwhile() {
    let (_folder, path) = file_holding(PETS);
    let mut rig = Rig::new(|_| BrowserScreen::open(TreeFile::new(path.clone())).unwrap());
    let taught = PETS.replace("A:hen", "Q:Hoots?\nA:owl\nA:hen");
    fs::write(&path, &taught).unwrap();

    rig.press("↓dy")
        .shows("has changed")
        .press("x")
        .shows("Hoots?");
    assert_eq!(fs::read_to_string(&path).unwrap(), taught);
}

#[test]
fn the_browser_keeps_a_deep_match_in_view() {
    let (_folder, path) = file_holding(&("QMore?\nAsome\n".repeat(5000) + "Aall\n"));
    let mut rig = Rig::new(|_| BrowserScreen::open(TreeFile::new(path)).unwrap());
    rig.press("/all⏎").shows("● all").shows("10001 of 10001");
}

#[test]
fn the_leaders_race_and_a_question_mark_is_not_sure() {
    let table = "animal,Fur,Purrs,Wet\ncat,y,y,n\ndog,y,n,n\neel,n,n,y\nhen,n,n,n\n";
    let (_folder, path) = file_holding(table);
    let mut rig = Rig::new(|_| GuesserScreen::open(TableFile::new(path.clone(), false)).unwrap());

    rig.press("?")
        .shows("Help")
        .press("xy")
        .shows("Turn 1 of 20");
    rig.press("n").wait(1.0);
    insta::assert_snapshot!(below_the_title(&mut rig));
    assert_eq!(rig.stack.wake_after(), None);

    rig.press("?")
        .shows("Turn 3 of 20")
        .press("h")
        .shows("Help");
    rig.press("xyy")
        .shows("Great!")
        .shows("You said yes; I expected no.");
    assert_eq!(fs::read_to_string(&path).unwrap(), table);
}

#[test]
fn what_is_odd_in_a_table_shows_before_the_first_round() {
    let (_folder, path) = file_holding("animal,Fur\ncat,y\neel,nn\n");
    Rig::new(|_| GuesserScreen::open(TableFile::new(path, false)).unwrap()).shows("Warning: row 3");
}

#[test]
fn twenty_questions_learns_into_the_players_own_table() {
    let mut rig = Rig::new(|store| GuesserScreen::open(store.animal_table()).unwrap());
    rig.press("y")
        .press(&"n".repeat(20))
        .shows("What was the animal?");
    rig.press("a yeti⏎Is it shy?⏎y").shows("Now I know a yeti.");

    let table = rig.store().animal_table().read().unwrap();
    assert_eq!(table.animals().last().unwrap(), "yeti");
    assert!(table.animals().len() > 150);
}

#[test]
fn every_screen_says_when_it_keeps_an_original() {
    let (_folder, path) = file_holding("");
    let tree = || TreeFile::new(path.clone());

    fs::write(&path, b"A\xe9meu\n").unwrap();
    Rig::new(|_| AnimalsScreen::open(tree()).unwrap())
        .press("yncow⏎Moo?⏎y")
        .shows("pets.original.");

    fs::write(&path, b"A\xe9meu\n").unwrap();
    Rig::new(|_| BrowserScreen::open(tree()).unwrap())
        .press("rs⏎")
        .shows("pets.original-2.");

    fs::write(&path, b"animal,Fur\n\xe9meu,n\n").unwrap();
    Rig::new(|_| GuesserScreen::open(TableFile::new(path.clone(), true)).unwrap())
        .press("yy")
        .shows("pets.original-3.");
}
