//! The plain conversation.

use parlour_animals::{Dialogue, Game, Guesser, Tree};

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

#[test]
fn a_player_can_go_back_and_is_told_of_a_known_animal() {
    let teach_cow = "y\nn\ncow\nMoo?\ny\n";
    let (said, _) = converse(&format!("{teach_cow}y\n?\ny\nback\nn\nn\nA Cow\n"));

    assert!(said.contains("Moo? ?\nMoo? y\nWere you thinking of a cow? back\nMoo? n\n"));
    assert!(
        said.contains("I know a cow already. Our paths parted at \"Moo?\", where you said no.\n")
    );
}

#[test]
fn the_guesser_keeps_the_wording_and_says_what_surprised_it() {
    let table = "animal,Fur,Wings\ncat,y,n\nhen,n,y".parse().unwrap();
    let (mut guesser, mut output) = (Guesser::new(table), Vec::new());
    let answers = "y\n?\nn\nn\ny\nn\n";

    let mut dialogue = Dialogue::new(answers.as_bytes(), &mut output).echoing(true);
    while dialogue.next_lesson(&mut guesser).unwrap().is_some() {}
    assert_eq!(
        String::from_utf8(output).unwrap(),
        "Welcome to the Animals game!\n\n\
         Shall we play a game? y\n\
         Fur? ?\n\
         Wings? n\n\
         Were you thinking of a cat? n\n\
         Were you thinking of a hen? y\n\
         Great!\n\
         For a hen I expected yes to \"Wings?\", but you said no.\n\n\
         Shall we play a game? n\n\
         Bye!\n"
    );
}

#[test]
fn a_dialogue_can_use_good_grammar_and_takes_probably() {
    let table = "animal,Wings\ncat,n\neagle,y".parse().unwrap();
    let (mut guesser, mut output) = (Guesser::new(table), Vec::new());

    let answers = "y\npn\nback\nProbably\np\n".as_bytes();
    let dialogue = Dialogue::new(answers, &mut output).echoing(true);
    let lesson = dialogue.with_good_grammar(true).next_lesson(&mut guesser);

    assert_eq!(lesson.unwrap().unwrap().animal(), "eagle");
    let said = String::from_utf8(output).unwrap();
    assert!(said.contains("a cat? back\nWings? Probably\nWere you thinking of an eagle? p\n"));
}
