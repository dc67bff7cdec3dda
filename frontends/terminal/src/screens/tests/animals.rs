//! Both games of Animals, and the tree browser.

use std::fs;
use std::path::{Path, PathBuf};

use parlour_play::animals::browser::TreeBrowser;
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::guesser::GuesserGame;
use parlour_play::stored::{TableFile, TreeFile};
use tempfile::TempDir;

use super::TestWindow;
use crate::disk::given_path;
use crate::screens::{AnimalsScreen, BrowserScreen, GuesserScreen};

const PETS: &str = "Q:Fur?\nQ:Purrs?\nA:cat\nA:dog\nQ:Wet?\nA:eel\nA:hen\n";

fn file_holding(contents: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("pets");
    fs::write(&path, contents).unwrap();
    (folder, path)
}

fn playing(tree: &Path) -> TestWindow {
    let game = ClassicGame::open(TreeFile::new(given_path(tree))).unwrap();
    TestWindow::new(|_| AnimalsScreen::new(game))
}

fn browsing(tree: &Path) -> TestWindow {
    let browser = TreeBrowser::open(TreeFile::new(given_path(tree))).unwrap();
    TestWindow::new(|_| BrowserScreen::new(browser))
}

fn guessing(table: &Path, learns: bool) -> TestWindow {
    let game = GuesserGame::open(TableFile::new(given_path(table), learns)).unwrap();
    TestWindow::new(|_| GuesserScreen::new(game))
}

/// The title bar has the folder's random name.
fn below_the_title(window: &mut TestWindow) -> String {
    window.text().split_once('\n').unwrap().1.to_owned()
}

#[test]
fn animals_learns_and_remembers() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("animals.tree");
    let open = || playing(&path);

    let mut window = open();
    window.press("y").shows("thinking of an elephant?");
    window
        .click_on("No")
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
fn a_known_animal_shows_where_the_paths_parted() {
    let (_folder, path) = file_holding(PETS);
    let mut window = playing(&path);

    window.press("yn").shows("Wet?").press("uynneel⏎");
    insta::assert_snapshot!(below_the_title(&mut window));
    window.press("n").shows("Shall we play");
    assert_eq!(fs::read_to_string(&path).unwrap(), PETS);

    window.press("yynneel⏎yLong?⏎y");
    let taught = PETS.replace("A:dog", "Q:Long?\nA:eel\nA:dog");
    assert_eq!(fs::read_to_string(&path).unwrap(), taught);
}

#[test]
fn the_browser_folds_searches_renames_and_deletes() {
    let (_folder, path) = file_holding(PETS);
    let mut window = playing(&path);
    insta::assert_snapshot!(below_the_title(window.press("b↓←")));

    window
        .lacks("eel")
        .press("/EEL⏎")
        .shows("Match 1 of 1")
        .press("rs⏎")
        .shows("eels");
    window
        .press("/dog⏎dn")
        .shows("● dog")
        .press("dy")
        .lacks("dog");
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "Q:Fur?\nA:cat\nQ:Wet?\nA:eels\nA:hen\n"
    );
    window.press("qyy").shows("thinking of a cat?");
}

#[test]
fn the_browser_keeps_a_deep_match_in_view() {
    let (_folder, path) = file_holding(&("QMore?\nAsome\n".repeat(5000) + "Aall\n"));
    let mut window = browsing(&path);
    window.press("/all⏎").shows("● all").shows("10001 of 10001");
}

#[test]
fn the_leaders_race_and_a_question_mark_is_not_sure() {
    let table = "animal,Fur,Purrs,Wet\ncat,y,y,n\ndog,y,n,n\neel,n,n,y\nhen,n,n,n\n";
    let (_folder, path) = file_holding(table);
    let mut window = guessing(&path, false);

    window.press("?").shows("Help").press("xy").shows("Turn 1 ");
    window.press("n").wait(1.0);
    insta::assert_snapshot!(below_the_title(&mut window));
    assert_eq!(window.stack.wake_after(), None);

    window
        .press("l")
        .shows("thoughts to myself")
        .lacks("eel")
        .press("l")
        .shows("eel");
    window.press("?").shows("Turn 3 ").press("h").shows("Help");
    window
        .press("xyy")
        .shows("Great!")
        .shows("You said yes; I expected no.");
    assert_eq!(fs::read_to_string(&path).unwrap(), table);
}

#[test]
fn what_is_odd_in_a_table_shows_before_the_first_round() {
    let (_folder, path) = file_holding("animal,Fur\ncat,y\neel,nn\n");
    guessing(&path, false).shows("Warning: row 3");
}

#[test]
fn twenty_questions_learns_into_the_players_own_table() {
    let mut window = TestWindow::new(|folders| {
        GuesserScreen::new(GuesserGame::open(folders.data().animal_table()).unwrap())
    });
    window
        .press("y")
        .press(&"n".repeat(parlour_animals::MAX_TURNS))
        .shows("What was the animal?");
    window
        .press("a snark⏎Is it shy?⏎y")
        .shows("Now I know a snark.");

    let table = window.data().animal_table().read().unwrap();
    assert_eq!(table.animals().last().unwrap(), "snark");
    assert!(table.animals().len() > 150);
}

#[test]
fn every_screen_says_when_it_keeps_an_original() {
    let (_folder, path) = file_holding("");

    fs::write(&path, b"A\xe9meu\n").unwrap();
    playing(&path).press("yncow⏎Moo?⏎y").shows("pets.original.");

    fs::write(&path, b"A\xe9meu\n").unwrap();
    browsing(&path).press("rs⏎").shows("pets.original-2.");

    fs::write(&path, b"animal,Fur\n\xe9meu,n\n").unwrap();
    guessing(&path, true).press("yy").shows("pets.original-3.");
}
