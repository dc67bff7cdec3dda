//! The classic game's going back and noticing, and mending its tree.

use parlour_animals::Action::{Back, No, Say, Yes};
use parlour_animals::{Action, Edit, EditError, Event, Game, Prompt, Quiz, Tree};

const PETS: &str = "QFur?\nQWet?\nAhen\nAeel\nQPurrs?\nAdog\nAcat";

fn tree(source: &str) -> Tree {
    source.parse().unwrap()
}

fn after(actions: impl IntoIterator<Item = Action>) -> Game {
    let mut game = Game::new(tree(PETS)).unwrap();
    for action in actions {
        game.apply(action);
    }
    game
}

#[test]
fn going_back_retraces_every_step_and_stops_at_the_first_question() {
    let steps = [Yes, No, No, Say("yak".into()), Say("Horns?".into())];
    let mut game = after([Yes].into_iter().chain(steps.clone()));

    for count in [4, 3, 2, 1, 0, 0] {
        game.apply(Back);
        let earlier = after([Yes].into_iter().chain(steps[..count].to_vec()));
        assert_eq!(game.prompt(), earlier.prompt());
    }

    for action in [No, Yes, No, Say("cod".into()), Say("Chips?".into())] {
        game.apply(action);
    }
    let lesson = game.apply(Yes).and_then(Event::into_lesson).unwrap();
    assert_eq!(lesson.answers(), [false, true, true]);
}

#[test]
fn a_known_animal_is_traced_to_where_the_paths_parted() {
    let parting = |name: &str| {
        let game = after([Yes, Yes, No, No, Say(name.into())]);
        game.parting()
            .map(|parting| (parting.question.text().to_owned(), parting.said))
    };
    assert_eq!(parting("an EEL"), Some(("Fur?".into(), true)));
    assert_eq!(parting("cat"), Some(("Purrs?".into(), false)));
    assert_eq!(parting("yak"), None);
}

#[test]
fn the_animal_just_guessed_is_not_learned_again() {
    let mut game = after([Yes, Yes, No, No]);
    assert_eq!(game.apply(Say("Dog".into())), Some(Event::NamedTheGuess));
    assert_eq!((game.prompt(), game.tree()), (Prompt::Play, &tree(PETS)));
}

#[test]
fn a_deleted_branch_takes_its_question_with_it() {
    let cases: [(&[bool], &str); 3] = [
        (&[false, true], "QFur?\nAhen\nQPurrs?\nAdog\nAcat"),
        (&[true, false], "QFur?\nQWet?\nAhen\nAeel\nAcat"),
        (&[true], "QWet?\nAhen\nAeel"),
    ];
    for (answers, left) in cases {
        let mut pets = tree(PETS);
        pets.edit(&Edit::delete(pets.node_at(answers).unwrap()))
            .unwrap();
        assert_eq!((pets.len(), &pets), (tree(left).len(), &tree(left)));
    }
}

#[test]
fn an_edit_is_refused_where_the_tree_has_changed() {
    let mut pets = tree(PETS);
    let [root, furry, cat] = [0, 1, 2].map(|depth| pets.node_at(&vec![true; depth]).unwrap());
    let [all, furry, rename] = [
        Edit::delete(root),
        Edit::delete(furry),
        Edit::rename(cat, " lion\n"),
    ];

    let mut grown = tree(&PETS.replace("Acat", "QHorns?\nAcat\nAyak"));
    assert_eq!(grown.edit(&furry), Err(EditError::Changed("Purrs?".into())));
    assert_eq!(grown.edit(&rename), Err(EditError::Changed("cat".into())));

    assert_eq!(pets.edit(&all), Err(EditError::WholeTree));
    pets.edit(&rename).unwrap();
    assert_eq!(pets, tree(&PETS.replace("cat", "lion")));
}
