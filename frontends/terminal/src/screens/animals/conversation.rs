//! The owl, its speech bubble and the player's answer, which both games share.

use parlour_play::animals::MAX_TEXT_CHARACTERS;
use parlour_play::animals::conversation::{Command, Controls, Speech};

use super::owl;
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Button, Hint, Ink, Input, Key, Prompt, Reply, Surface, text, widgets};

const YES_COLOUR: Rgb = Rgb(40, 150, 90);
const NO_COLOUR: Rgb = Rgb(190, 64, 84);
const BUBBLE_ROWS: i32 = 7;
/// A row of large buttons, and a row for the small ones under it.
const CONTROL_ROWS: i32 = 4;

/// What the player has answered.
pub enum Answer {
    Command(Command),
    Text(String),
}

pub struct Conversation {
    prompt: Prompt,
    buttons: Vec<(Area, Key)>,
}

impl Conversation {
    pub fn new() -> Self {
        Self {
            prompt: Prompt::new(MAX_TEXT_CHARACTERS),
            buttons: Vec::new(),
        }
    }

    pub fn hints(controls: Controls) -> Vec<Hint> {
        match controls {
            Controls::Text(_) => Prompt::hints(),
            _ => controls.hints(),
        }
    }

    pub fn handle(&mut self, input: Input, controls: Controls) -> Option<Answer> {
        let key = match input {
            Input::Key(key) => key,
            Input::Click(place, Button::Left) => {
                self.buttons
                    .iter()
                    .find(|(area, _)| area.contains(place))?
                    .1
            }
            _ => return None,
        };
        match controls {
            Controls::Text(_) => self.type_key(key),
            _ => controls.command(key).map(Answer::Command),
        }
    }

    fn type_key(&mut self, key: Key) -> Option<Answer> {
        let answer = match self.prompt.handle(key)? {
            Reply::Accept => Answer::Text(self.prompt.text()),
            Reply::Cancel => Answer::Command(Command::Back),
        };
        self.prompt.set_text("");
        Some(answer)
    }

    /// Draws the left half of the screen, and returns the area of the right half.
    pub fn draw(&mut self, surface: &mut Surface, speech: &Speech) -> Area {
        let body = surface.area();
        let (width, height, scale) = if body.is_large() {
            (128, 38, 2)
        } else {
            (78, body.height, 1)
        };
        let mut both = body.centred(width, height);
        let half = both.take_left(both.width / 2 - 2);

        let mut column = half.centred(
            half.width,
            owl::rows(scale) + BUBBLE_ROWS + CONTROL_ROWS + 2 * scale,
        );
        column.take_top(1);
        owl::draw(
            surface,
            column.take_top(owl::rows(scale)),
            scale,
            speech.mood,
        );
        self.draw_controls(surface, column.take_bottom(CONTROL_ROWS), speech.controls);
        draw_bubble(surface, column.take_bottom(BUBBLE_ROWS), speech);

        both.take_left(2 * scale);
        both
    }

    fn draw_controls(&mut self, surface: &mut Surface, mut area: Area, controls: Controls) {
        const NO: (&str, char, Rgb) = ("No", 'n', NO_COLOUR);
        const YES: (&str, char, Rgb) = ("Yes", 'y', YES_COLOUR);

        self.buttons.clear();
        let below = area.take_bottom(1);
        let (buttons, gap): (&[_], _) = match controls {
            Controls::Text(example) => {
                return self.prompt.draw(surface, area.row(1).inset(1, 0), example);
            }
            Controls::WithDoubt => (&[NO, ("Not sure", '?', palette::LINE), YES], 1),
            _ => (&[NO, YES], 4),
        };
        let width_of = |label: &str| text::width(label).max(7) + 4;
        let widths = buttons.iter().map(|(label, ..)| width_of(label) + gap);
        let width = widths.sum::<i32>() - gap;

        let mut row = area.centred(width, 3);
        for &(label, key, colour) in buttons {
            let button = row.take_left(width_of(label));
            widgets::button(surface, button, label, colour);
            self.buttons.push((button, Key::Char(key)));
            row.take_left(gap);
        }

        if controls == Controls::WithDoubt {
            let mut row = below.centred(width, 1);
            let leanings = [
                (row.take_left(row.width / 2), "Probably not", 'o', NO_COLOUR),
                (row.take_right(row.width - gap), "Probably", 'p', YES_COLOUR),
            ];
            for (button, label, key, colour) in leanings {
                widgets::button(surface, button, label, colour.mixed(palette::LINE, 50));
                self.buttons.push((button, Key::Char(key)));
            }
        }
    }
}

fn draw_bubble(surface: &mut Surface, bubble: Area, speech: &Speech) {
    let inside = widgets::frame(surface, bubble, "", palette::LINE).inset(1, 0);
    surface.centre(bubble, "╱╲", palette::LINE);

    let rows = inside.height as usize;
    let question = text::wrapped(
        &speech.question,
        inside.width,
        rows - 2 * usize::from(!speech.remark.is_empty()),
    );
    let mut remark = text::wrapped(&speech.remark, inside.width, rows - question.len());
    remark.retain(|line| !line.is_empty());

    let block = inside.centred(inside.width, (remark.len() + question.len()) as i32);
    let remark = remark.iter().map(|line| (line, Ink::from(palette::MUTED)));
    let question = question.iter().map(|line| (line, Ink::bold(palette::TEXT)));
    for (index, (line, ink)) in (0..).zip(remark.chain(question)) {
        surface.centre(block.row(index), line, ink);
    }
}
