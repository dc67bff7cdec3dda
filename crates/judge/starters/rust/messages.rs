//! Reads Parlour's messages, and sends answers. You need not change this file.

use std::io::{self, BufRead};
use std::iter::Peekable;
use std::ops::Index;
use std::str::Chars;

/// As much of JSON as the messages use.
pub struct Json {
    /// Its name, if it is in an object.
    key: String,
    /// A string's contents, or how a number or a word is spelt.
    pub text: String,
    /// What is in an array or an object.
    pub items: Vec<Json>,
}

impl Json {
    pub fn number(&self) -> usize {
        self.text.parse().expect("a number")
    }

    pub fn truth(&self) -> bool {
        self.text == "true"
    }

    fn parse(input: &mut Peekable<Chars>) -> Json {
        let (mut text, mut items) = (String::new(), Vec::new());

        if input.next_if(|&next| "[{".contains(next)).is_some() {
            while input.next_if(|&next| "]}".contains(next)).is_none() && input.peek().is_some() {
                let mut item = Json::parse(input);
                if input.next_if_eq(&':').is_some() {
                    let key = item.text;
                    item = Json {
                        key,
                        ..Json::parse(input)
                    };
                }
                items.push(item);
                input.next_if_eq(&',');
            }
        } else if input.next_if_eq(&'"').is_some() {
            while let Some(next) = input.next().filter(|&next| next != '"') {
                text.extend(if next == '\\' {
                    input.next()
                } else {
                    Some(next)
                });
            }
        } else {
            while let Some(next) = input.next_if(|&next| !",]}".contains(next)) {
                text.push(next);
            }
        }

        let key = String::new();
        Json { key, text, items }
    }
}

impl Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        let found = self.items.iter().find(|item| item.key == key);
        found.unwrap_or_else(|| panic!("the message has no {key}; is this the right game?"))
    }
}

/// Plays a game. `answer` is given the start message and a turn's, and returns the line to send.
pub fn play(mut answer: impl FnMut(&Json, &Json) -> String) {
    let lines = io::stdin().lock().lines().map_while(Result::ok);
    let mut messages = lines.map(|line| Json::parse(&mut line.chars().peekable()));

    if let Some(start) = messages.next() {
        for turn in messages.filter(|message| message["type"].text == "turn") {
            println!("{}", answer(&start, &turn));
        }
    }
}
