//! Every screen, under random keys, clicks, waits and changes of size.

use parlour_core::Direction;
use proptest::prelude::*;
use proptest::sample::select;

use super::{TestWindow, key_of};
use crate::screens::Launcher;
use crate::ui::{Button, ColourDepth, Input, Key, Place};

/// The keys that lead from the launcher to each screen, and words that the screen then shows.
const SCREENS: [(&str, &str); 13] = [
    ("1", "Steps 0"),
    ("1v", "Maze watch"),
    ("2", "Navigator sweep"),
    ("3", "Moves 0"),
    ("3f", "for speed"),
    ("4", "High scores"),
    ("4⏎", "Lives 3"),
    ("4⏎←qq↓↓↓↓⏎⏎", "Replay"),
    ("5", "Think of an animal"),
    ("5b", "Tree browser"),
    ("6", "How to play"),
    ("7", "Map title"),
    ("8", "Best run"),
];

const DEPTHS: [ColourDepth; 4] = [
    ColourDepth::True,
    ColourDepth::Indexed,
    ColourDepth::Basic,
    ColourDepth::None,
];

#[derive(Clone, Debug)]
enum Event {
    Input(Input),
    Resize(u16, u16),
    Wait,
}

fn any_event() -> impl Strategy<Value = Event> {
    // There is no `/`, which could make the editor save a level outside the test's folder.
    let mut keys = Vec::from_iter(
        "↑←↓→↑←↓→⏎⏎⎋⇥ :?+-.,abcdefghilmnpqrstuvwxy7象"
            .chars()
            .map(key_of),
    );
    keys.extend([
        Key::Home,
        Key::End,
        Key::PageDown,
        Key::Backspace,
        Key::Delete,
    ]);
    let place = || (0..170, 0..50).prop_map(|(x, y)| Place::new(x, y));
    let button = || select(&[Button::Left, Button::Right]);

    let input = prop_oneof![
        12 => select(keys).prop_map(Input::Key),
        2 => (place(), button()).prop_map(|(place, button)| Input::Click(place, button)),
        1 => (place(), button()).prop_map(|(place, button)| Input::Drag(place, button)),
        1 => place().prop_map(Input::Hover),
        1 => select(&[Direction::Up, Direction::Down]).prop_map(Input::Wheel),
    ];
    prop_oneof![
        16 => input.prop_map(Event::Input),
        1 => (0..200_u16, 0..60_u16).prop_map(|(width, height)| Event::Resize(width, height)),
        2 => (80..170_u16, 24..50_u16).prop_map(|(width, height)| Event::Resize(width, height)),
        2 => Just(Event::Wait),
    ]
}

fn window_at(keys: &str, sign: &str, depth: ColourDepth) -> TestWindow {
    let mut window = TestWindow::in_colour(depth, Launcher::new);
    window.press(keys).shows(sign);
    window
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 4,
        max_shrink_iters: 20,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_at_any_size_panics(
        depth in select(&DEPTHS),
        events in prop::collection::vec(any_event(), 120),
    ) {
        for (keys, sign) in SCREENS {
            let mut window = window_at(keys, sign, depth);
            let screens_open = window.stack.len();

            for event in &events {
                match *event {
                    Event::Input(input) => _ = window.send(input),
                    Event::Resize(width, height) => window.size = (width, height),
                    Event::Wait => _ = window.wait(0.7),
                }

                // Some keys leave the screen. It is opened again, so that the rest of the input reaches it.
                if window.stack.len() < screens_open {
                    let size = window.size;
                    window.stack.close().unwrap();
                    window = window_at(keys, sign, depth);
                    window.size = size;
                }
            }
            window.stack.close().unwrap();
        }
    }
}
