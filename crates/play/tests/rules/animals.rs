//! The rounds of both games of Animals, and the tree browser.

use parlour_play::Activity;
use parlour_play::animals::browser::{self, TreeBrowser};
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::conversation::Command::{self, Browse, No, Yes};
use parlour_play::animals::guesser::{GuesserGame, Phase};
use parlour_play::stored::{TableFile, TreeFile};
use parlour_play::testing::TestPlatform;

use crate::time::Wait;
use crate::{error_of, opened, text_of};

const PETS: &str = "Q:Fur?\nQ:Purrs?\nA:cat\nA:dog\nQ:Wet?\nA:eel\nA:hen\n";
const PETS_TABLE: &str = "animal,Fur,Purrs,Wet\ncat,y,y,n\ndog,y,n,n\neel,n,n,y\nhen,n,n,n\n";
const FILE: &str = "pets";

fn holding(contents: impl Into<Vec<u8>>) -> TestPlatform {
    let test = TestPlatform::default();
    test.storage.put(FILE, contents);
    test
}

fn playing(test: &TestPlatform) -> ClassicGame {
    ClassicGame::open(TreeFile::new(test.file(FILE))).unwrap()
}

fn browsing(test: &TestPlatform) -> TreeBrowser {
    TreeBrowser::open(TreeFile::new(test.file(FILE))).unwrap()
}

fn guessing(file: TableFile, answers: &[Command]) -> GuesserGame {
    let mut game = GuesserGame::open(file).unwrap();
    for &answer in answers {
        game.apply(answer).unwrap();
    }
    game
}

fn answer(game: &mut ClassicGame, answers: &[Command]) {
    for &answer in answers {
        game.apply(answer).unwrap();
    }
}

/// Plays a round with a tree that has only one animal, and teaches it a cow.
fn teach_a_cow(game: &mut ClassicGame) -> anyhow::Result<()> {
    answer(game, &[Yes, No]);
    game.say("cow".to_owned())?;
    game.say("Moo?".to_owned())?;
    game.apply(Yes).map(drop)
}

fn search(browser: &mut TreeBrowser, words: &str) {
    browser.apply(browser::Command::Search).unwrap();
    browser.accept(words).unwrap();
}

fn rename(browser: &mut TreeBrowser, text: &str) {
    browser.apply(browser::Command::Rename).unwrap();
    browser.accept(text).unwrap();
}

fn delete(browser: &mut TreeBrowser) -> anyhow::Result<()> {
    browser.apply(browser::Command::Delete)?;
    browser.apply(browser::Command::ConfirmDelete).map(drop)
}

#[test]
fn a_lesson_is_saved_at_once() {
    let test = TestPlatform::default();
    let mut game = playing(&test);
    teach_a_cow(&mut game).unwrap();

    assert_eq!(text_of(&test, FILE), "QMoo?\nAelephant\nAcow\n");
    assert_eq!(game.view().speech.remark, "Thank you! Now I know a cow.");
    assert_eq!(game.view().path, [true]);
}

#[test]
fn a_lesson_that_cannot_be_saved_is_tried_again() {
    let test = TestPlatform::default();
    let mut game = playing(&test);
    test.storage.set_full(true);
    assert!(error_of(teach_a_cow(&mut game)).contains("not saved yet"));

    test.storage.set_full(false);
    game.close().unwrap();
    assert_eq!(text_of(&test, FILE), "QMoo?\nAelephant\nAcow\n");
}

#[test]
fn a_known_animal_is_added_again_only_if_the_player_insists() {
    let test = holding(PETS);
    let mut game = playing(&test);
    let name_an_eel = |game: &mut ClassicGame| {
        answer(game, &[Yes, Yes, No, No]);
        game.say("eel".to_owned()).unwrap();
        assert!(game.view().is_known_path);
    };

    name_an_eel(&mut game);
    answer(&mut game, &[No]);
    assert_eq!(text_of(&test, FILE), PETS);

    name_an_eel(&mut game);
    answer(&mut game, &[Yes]);
    game.say("Long?".to_owned()).unwrap();
    answer(&mut game, &[Yes]);
    let taught = PETS.replace("A:dog", "Q:Long?\nA:eel\nA:dog");
    assert_eq!(text_of(&test, FILE), taught);
}

#[test]
fn what_the_browser_changes_is_saved_and_then_played() {
    let test = holding(PETS);
    let mut game = playing(&test);
    let Activity::TreeBrowser(mut browser) = opened(game.apply(Browse)) else {
        panic!("the browser should have opened");
    };

    search(&mut browser, "EEL");
    rename(&mut browser, "eels");
    search(&mut browser, "dog");
    delete(&mut browser).unwrap();
    let mended = "Q:Fur?\nA:cat\nQ:Wet?\nA:eels\nA:hen\n";
    assert_eq!(text_of(&test, FILE), mended);

    game.resume();
    answer(&mut game, &[Yes, Yes]);
    assert_eq!(game.view().speech.question, "Were you thinking of a cat?");
}

#[test]
fn the_browser_deletes_nothing_without_asking() {
    let test = holding(PETS);
    let mut browser = browsing(&test);
    delete(&mut browser).unwrap();
    assert_eq!(browser.view().message, "The whole tree cannot be deleted.");

    search(&mut browser, "dog");
    browser.apply(browser::Command::ConfirmDelete).unwrap();
    assert_eq!(text_of(&test, FILE), PETS);
}

#[test]
fn the_browser_does_not_delete_what_was_taught_meanwhile() {
    let test = holding(PETS);
    let mut browser = browsing(&test);
    let taught = PETS.replace("A:hen", "Q:Hoots?\nA:owl\nA:hen");
    test.storage.put(FILE, taught.clone());

    search(&mut browser, "Wet");
    assert!(error_of(delete(&mut browser)).contains("has changed"));
    assert_eq!(browser.view().tree.len(), 9);
    assert_eq!(text_of(&test, FILE), taught);
}

#[test]
fn a_table_that_does_not_learn_is_left_alone() {
    let test = holding(PETS_TABLE);
    let mut game = guessing(TableFile::new(test.file(FILE), false), &[Yes, No]);
    assert!(game.wake_after().is_some());
    game.wait(1.0);
    assert_eq!(game.wake_after(), None);

    while game.view().phase == Phase::InRound {
        game.apply(Yes).unwrap();
    }
    assert!(game.view().speech.remark.starts_with("Great!"));
    game.close().unwrap();
    assert_eq!(text_of(&test, FILE), PETS_TABLE);
}

#[test]
fn twenty_questions_learns_into_the_players_own_table_when_there_is_room() {
    let test = TestPlatform::default();
    let data = test.platform().data;
    let mut game = guessing(data.animal_table(), &[&[Yes], &[No; 20][..]].concat());
    game.say("a yeti".to_owned()).unwrap();
    game.say("Is it shy?".to_owned()).unwrap();

    test.storage.set_full(true);
    assert!(error_of(game.apply(Yes)).contains("not saved yet"));
    test.storage.set_full(false);
    game.close().unwrap();

    let table = data.animal_table().read().unwrap();
    assert_eq!(table.animals().last().unwrap(), "yeti");
    assert!(table.animals().len() > 150);
}

#[test]
fn every_game_says_when_it_keeps_an_original() {
    let test = holding(b"A\xe9meu\n");
    let mut classic = playing(&test);
    teach_a_cow(&mut classic).unwrap();
    assert!(classic.view().speech.remark.contains("pets.original."));

    test.storage.put(FILE, b"A\xe9meu\n");
    let mut browser = browsing(&test);
    rename(&mut browser, "emu");
    assert!(browser.view().message.contains("pets.original-2."));

    test.storage.put(FILE, b"animal,Fur\n\xe9meu,n\n");
    let guesser = guessing(TableFile::new(test.file(FILE), true), &[Yes, Yes]);
    assert!(guesser.view().speech.remark.contains("pets.original-3."));
}
