//! What the screens draw, and what their keys and clicks do. The games' own rules are tested in
//! `parlour-play`. No terminal or clock is needed.
//!
//! Snapshots are taken without colour, so they also show that shapes alone tell things apart.

mod animals;
mod bots;
mod editor;
mod games;
mod pacman;
mod random_input;
mod slide;

use std::time::Duration;

use parlour_core::Direction;
use parlour_play::stored::DataFolder;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::{Launcher, Screen, Stack};
use crate::disk::Folders;
use crate::ui::{Button, ColourDepth, Input, Key, Place};

/// A make-believe terminal window, with a data folder of its own.
struct TestWindow {
    stack: Stack,
    size: (u16, u16),
    home: TempDir,
}

impl TestWindow {
    fn new<S: Screen + 'static>(open: impl FnOnce(Folders) -> S) -> Self {
        Self::in_colour(ColourDepth::None, open)
    }

    fn in_colour<S: Screen + 'static>(depth: ColourDepth, open: impl FnOnce(Folders) -> S) -> Self {
        let home = tempfile::tempdir().unwrap();
        let screen = open(Folders::at(home.path().to_owned()));
        let mut window = Self {
            stack: Stack::new(Box::new(screen), depth),
            size: (80, 24),
            home,
        };
        window.frame();
        window
    }

    fn folders(&self) -> Folders {
        Folders::at(self.home.path().to_owned())
    }

    fn data(&self) -> DataFolder {
        self.folders().data()
    }

    fn frame(&mut self) -> Buffer {
        let mut buffer = Buffer::empty(Rect::new(0, 0, self.size.0, self.size.1));
        self.stack.draw(&mut buffer);
        buffer
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let rows = frame.content.chunks(self.size.0.into());
        let rows = rows.map(|row| row.iter().map(|cell| cell.symbol()).collect::<String>());
        rows.map(|row| row.trim_end().to_owned() + "\n").collect()
    }

    fn send(&mut self, input: Input) -> &mut Self {
        self.stack.handle(input);
        self.frame();
        self
    }

    /// Types `keys`, in which the arrows, `⏎`, `⎋` and `⇥` stand for those keys.
    fn press(&mut self, keys: &str) -> &mut Self {
        for symbol in keys.chars() {
            self.send(Input::Key(key_of(symbol)));
        }
        self
    }

    fn click_on(&mut self, words: &str) -> &mut Self {
        let place = self.place_of(words);
        self.send(Input::Click(place, Button::Left))
    }

    /// The title is not searched, since a random seed or folder name in it may hold any words.
    fn place_of(&mut self, words: &str) -> Place {
        let text = self.text();
        let found = (0..).zip(text.lines()).skip(1).find_map(|(y, line)| {
            Some(Place::new(
                line[..line.find(words)?].chars().count() as i32,
                y,
            ))
        });
        found.unwrap_or_else(|| panic!("no {words:?} in\n{text}"))
    }

    /// Lets time pass as the event loop does, from one waking to the next.
    fn wait(&mut self, seconds: f64) -> &mut Self {
        let mut left = Duration::from_secs_f64(seconds);
        while !left.is_zero() {
            let step = self.stack.wake_after().map_or(left, |wake| wake.min(left));
            self.stack.advance(step);
            left -= step;
        }
        self
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }

    /// As [`Self::shows`], for what another thread or process has yet to bring about.
    #[track_caller]
    fn comes_to_show(&mut self, words: &str) -> &mut Self {
        for _ in 0..10_000 {
            if self.text().contains(words) {
                break;
            }
            std::thread::sleep(Duration::from_millis(3));
            self.stack.advance(Duration::ZERO);
        }
        self.shows(words)
    }

    #[track_caller]
    fn lacks(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(
            !text.to_lowercase().contains(&words.to_lowercase()),
            "{words:?} is in\n{text}"
        );
        self
    }
}

fn key_of(symbol: char) -> Key {
    match symbol {
        '↑' => Key::Arrow(Direction::Up),
        '←' => Key::Arrow(Direction::Left),
        '↓' => Key::Arrow(Direction::Down),
        '→' => Key::Arrow(Direction::Right),
        '⏎' => Key::Enter,
        '⎋' => Key::Esc,
        '⇥' => Key::Tab,
        _ => Key::Char(symbol),
    }
}

#[test]
fn launcher() {
    insta::assert_snapshot!(TestWindow::new(Launcher::new).text());
}

#[test]
fn every_game_leads_back_to_the_launcher() {
    let games = [
        ("Maze", "Steps 0", "q"),
        ("Navigate", "Navigator sweep", "q"),
        ("Slide", "Moves 0", "q"),
        ("Pac-Man", "High scores", "q"),
        ("Animals", "Think of an animal", "q"),
        ("Twenty questions", "How to play", "q"),
        ("Micromouse", "Best run", "q"),
        ("Level editor", "Map title", ":q⏎"),
    ];
    for (depth, size) in [
        (ColourDepth::None, (80, 24)),
        (ColourDepth::True, (160, 48)),
    ] {
        let mut window = TestWindow::in_colour(depth, Launcher::new);
        window.size = size;

        for (name, sign, way_out) in games {
            window
                .click_on(name)
                .shows(sign)
                .press(way_out)
                .shows("Five classics");
        }
        window.stack.handle(Input::Key(Key::Char('q')));
        assert!(!window.stack.is_open());
    }
}

#[test]
fn the_help_lists_the_keys_and_holds_the_game() {
    let mut window = TestWindow::new(Launcher::new);
    window
        .press("2")
        .click_on("? help")
        .shows("Type a maze's number");
    window
        .wait(5.0)
        .press("x")
        .lacks("Type a maze's number")
        .shows("Moves 0");
}

#[test]
fn a_small_window_says_what_it_needs_and_holds_the_game() {
    let mut window = TestWindow::new(Launcher::new);
    window.press("2").size = (40, 10);
    window.shows("80x24").wait(5.0).size = (80, 24);
    window.shows("Moves 0").wait(0.5).shows("Moves 10");
}
