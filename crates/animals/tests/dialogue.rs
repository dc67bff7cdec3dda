//! The plain conversation.

use parlour_animals::{Dialogue, Game, Tree};

fn converse(answers: &str) -> (String, Tree) {
    let mut game = Game::new(Tree::leaf("elephant")).unwrap();
    let mut output = Vec::new();
    let mut dialogue = Dialogue::new(answers.as_bytes(), &mut output).echoing(true);
    while dialogue.next_lesson(&mut game).unwrap().is_some() {}
    (String::from_utf8(output).unwrap(), game.tree().clone())
}

#[test]
fn the_classic_dialogue_is_held_to_the_letter() {
    let classic = include_str!("classic/animals-dialogue.txt");
    let answers: Vec<_> = classic
        .lines()
        .filter_map(|line| Some(line.split_once("? ")?.1))
        .collect();

    let (said, tree) = converse(&answers.join("\r\n"));
    assert_eq!(said, classic);
    assert_eq!(tree, include_str!("classic/animals.tree").parse().unwrap());
}

#[test]
fn an_unsuitable_answer_is_asked_for_again() {
    let (said, tree) = converse("maybe\nYES\n No\n \nno\n\nIs it?\nperhaps\nN\nn\n");

    assert!(said.contains("Shall we play a game? maybe\nShall we play a game? YES\n"));
    assert_eq!(said.matches("What was the animal?").count(), 2);
    assert_eq!(said.matches("separates no from elephant?").count(), 2);
    assert_eq!(tree, "QIs it?\nAno\nAelephant".parse().unwrap());
}

#[test]
fn the_end_of_input_mid_lesson_teaches_nothing() {
    let (said, tree) = converse("y\nn\ncow\n");
    assert!(said.ends_with("cow from elephant? \nBye!\n"));
    assert_eq!(tree, Tree::leaf("elephant"));
}

#[test]
fn control_characters_are_kept_but_never_sent() {
    let (said, tree) = converse("y\nn\n\x1b[2Jcow\nMoo\rmoo?\ny\nn\n");
    assert!(said.contains("separates ^[[2Jcow from") && !said.contains('\x1b'));
    assert_eq!(tree, "QMoo moo?\nAelephant\nA\x1b[2Jcow".parse().unwrap());
}
