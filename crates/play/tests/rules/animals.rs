//! The rounds of both games of Animals, and the tree browser.

use parlour_animals::MAX_TURNS;
use parlour_play::Activity;
use parlour_play::animals::browser::{self, TreeBrowser};
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::conversation::Command::{self, Browse, No, Yes};
use parlour_play::animals::guesser::{GuesserGame, Phase};
use parlour_play::animals::outline::Outline;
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
    let mut game = guessing(
        data.animal_table(),
        &[&[Yes], &[No; MAX_TURNS][..]].concat(),
    );
    game.say("a snark".to_owned()).unwrap();
    game.say("Is it shy?".to_owned()).unwrap();

    test.storage.set_full(true);
    assert!(error_of(game.apply(Yes)).contains("not saved yet"));
    test.storage.set_full(false);
    game.close().unwrap();

    let table = data.animal_table().read().unwrap();
    assert_eq!(table.animals().last().unwrap(), "snark");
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

#[test]
fn a_transcript_brings_a_round_back_until_the_tree_has_changed() {
    let test = holding(PETS);
    let mut game = playing(&test);
    answer(&mut game, &[Yes, Yes, No, No]);
    game.say("fox".to_owned()).unwrap();

    let mut again = playing(&test);
    again.replay(game.transcript().clone()).unwrap();
    assert_eq!(again.view().speech.question, game.view().speech.question);

    test.storage.put(FILE, PETS.replace("Purrs?", "Barks?"));
    let mut late = playing(&test);
    assert!(error_of(late.replay(game.transcript().clone())).contains("has changed"));
    assert_eq!(late.view().speech.question, "Barks?");
}

#[test]
fn a_finished_round_is_not_learned_again_from_its_transcript() {
    let test = holding(PETS_TABLE);
    let file = || TableFile::new(test.file(FILE), true);
    let mut game = guessing(file(), &[Yes, Yes]);

    let mut again = guessing(file(), &[]);
    again.replay(game.transcript().clone()).unwrap();
    assert_eq!(again.view().turn(), 2);

    while game.view().phase == Phase::InRound {
        game.apply(Yes).unwrap();
    }
    assert_eq!(game.transcript(), &Default::default());
}

#[test]
fn another_games_lesson_is_taken_in_between_rounds() {
    let test = TestPlatform::default();
    let (mut idle, mut busy) = (playing(&test), playing(&test));
    answer(&mut busy, &[Yes]);
    teach_a_cow(&mut playing(&test)).unwrap();

    idle.refresh();
    busy.refresh();
    assert_eq!([idle.view().tree.len(), busy.view().tree.len()], [3, 1]);
}

#[test]
fn a_diagram_has_all_of_a_small_tree_and_only_the_near_part_of_a_deep_one() {
    let outline = Outline::following(&PETS.parse().unwrap(), &[true, false]);
    let nearby = outline.nearby();
    let on_path = nearby.iter().filter(|node| node.is_on_path);
    let texts: Vec<&str> = on_path.map(|node| &*node.row.text).collect();
    assert_eq!((nearby.len(), texts), (7, vec!["Fur?", "Purrs?", "dog"]));

    let deep = "QMore?\nAant\n".repeat(5000) + "Ayak\n";
    let outline = Outline::following(&deep.parse().unwrap(), &[true; 1000]);
    let depths = Vec::from_iter(outline.nearby().iter().map(|node| node.row.depth));
    assert_eq!((depths[0], depths.iter().max()), (940, Some(&1001)));

    let mut browser = browsing(&holding(deep));
    browser.apply(browser::Command::FoldBranch(false)).unwrap();
    assert_eq!(browser.view().outline.nearby().len(), 129);
}

#[test]
fn the_browser_follows_branches_and_returns_to_a_bookmark() {
    use browser::Command::{Climb, Follow, Toggle};

    let test = holding(PETS);
    let mut browser = browsing(&test);
    for command in [
        Follow(false),
        Toggle,
        Climb,
        Follow(true),
        Follow(true),
        Follow(true),
    ] {
        browser.apply(command).unwrap();
    }

    let mut again = browsing(&test);
    again.return_to(&browser.view().outline.bookmark());
    let outline = again.view().outline;
    assert_eq!((&*outline.chosen().text, outline.shown_count()), ("cat", 5));
}

#[test]
fn the_leaders_can_be_hidden_without_using_a_turn() {
    let test = holding(PETS_TABLE);
    let file = TableFile::new(test.file(FILE), false);
    let mut game = guessing(file, &[Yes, Command::ToggleLeaders]);
    assert!(game.view().leaders.is_none());
    assert_eq!(game.view().turn(), 1);

    game.apply(Command::ToggleLeaders).unwrap();
    assert_eq!(game.view().leaders.unwrap().shown().count(), 4);
}

#[test]
fn the_first_releases_table_gains_the_new_animals_and_is_written_only_with_a_lesson() {
    const FROZEN: &str = include_str!("../frozen/animals-1.csv");
    let test = TestPlatform::default();
    test.storage.put("animals.csv", FROZEN);
    let own = || test.platform().data.animal_table();
    let knows_both = |file: TableFile| {
        let table = file.read().unwrap();
        ["jabberwock", "beagle"].map(|name| table.find_animal(name).is_some())
    };
    let as_stored = || TableFile::new(test.file("animals.csv"), false);

    assert_eq!(knows_both(own()), [true, true]);
    assert_eq!(knows_both(as_stored()), [true, false]);

    let mut game = guessing(own(), &[Yes]);
    while game.view().phase == Phase::InRound {
        game.apply(Yes).unwrap();
        if game.view().speech.question == "What was the animal?" {
            game.say("cat".to_owned()).unwrap();
        }
    }
    assert_eq!(knows_both(as_stored()), [true, true]);
}
