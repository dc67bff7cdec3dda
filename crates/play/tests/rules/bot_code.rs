//! Keeping the code of the player's bots.

use parlour_judge::{Game, Language};
use parlour_play::judging::{code_from_link, code_to_link, read_bot};
use parlour_play::stored::BotCode;
use parlour_play::testing::TestPlatform;

use crate::{error_of, text_of};

const FILE: &str = "bots/pacman/bot.py";

fn editor(test: &TestPlatform) -> BotCode {
    let data = test.platform().data;
    data.bot_code(Game::Pacman, Language::Python)
}

fn earlier(code: &BotCode) -> Vec<String> {
    let versions = code.earlier_versions().into_iter();
    versions.map(|version| version.code).collect()
}

#[test]
fn the_starter_is_shown_until_something_is_saved() {
    let test = TestPlatform::default();
    let mut code = editor(&test);
    assert!(code.open().unwrap().contains("play_pacman"));

    assert!(!code.save("one").unwrap());
    assert!(!code.save("two").unwrap());
    assert_eq!(editor(&test).open().unwrap(), "two");
    assert!(earlier(&code).is_empty());
}

#[test]
fn two_editors_lose_nothing_of_each_others() {
    let test = TestPlatform::default();
    let (mut first, mut second) = (editor(&test), editor(&test));
    first.open().unwrap();
    second.open().unwrap();

    first.save("first").unwrap();
    assert!(second.has_changed() && !first.has_changed());
    assert!(second.save("second").unwrap());

    assert_eq!(text_of(&test, FILE), "second");
    assert_eq!(earlier(&first), ["first"]);
}

#[test]
fn a_file_that_cannot_be_read_is_kept_when_it_is_replaced() {
    let test = TestPlatform::default();
    let bytes = vec![b'#'; 2 << 20];
    test.storage.put(FILE, &bytes[..]);

    let mut code = editor(&test);
    assert!(error_of(code.open()).contains("limit of 1 MiB"));
    assert!(code.save("new").unwrap());

    let folder = "bots/pacman/earlier/python";
    let name = &test.file(folder).list()[0].name;
    assert_eq!(test.storage.get(&format!("{folder}/{name}")), Some(bytes));
}

#[test]
fn only_the_latest_twenty_different_versions_are_kept() {
    let test = TestPlatform::default();
    let code = editor(&test);
    for number in (1..=22).chain([10, 10]) {
        code.keep(&number.to_string()).unwrap();
    }
    code.keep(code.starter()).unwrap();

    let kept = earlier(&code);
    assert_eq!((kept.len(), &*kept[0], &*kept[1]), (20, "10", "22"));
    assert_eq!(kept[19], "3");
}

#[test]
fn a_link_carries_code_and_shows_when_it_is_cut() {
    let code = "print('héllo')\n";
    let word = code_to_link(code).unwrap();
    assert_eq!(code_from_link(&word).unwrap(), code);

    let cut = code_from_link(&word[..word.len() - 3]);
    assert!(error_of(cut).starts_with("the code in this link is cut short"));
}

#[test]
fn a_file_tells_its_language_by_its_name() {
    let (language, code) = read_bot("Mine.JS", b"// caf\xe9\r\n").unwrap();
    assert_eq!((language, &*code), (Language::JavaScript, "// café\n"));

    assert!(error_of(read_bot("bot.cpp", b"")).contains("is not a bot"));
    assert!(error_of(read_bot("bot.py", b"\x89PNG\r\n\x1a\n\0\0\0")).contains("not a text file"));
}
