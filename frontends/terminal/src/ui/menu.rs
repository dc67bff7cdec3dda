//! The menu that all screens use: a list with one chosen line, which scrolls if it is too long.

use parlour_core::Direction;

use super::{Area, Button, Ink, Input, Key, Surface, palette, scrolled, text};

/// One line of a menu.
#[derive(Clone, Debug, Default)]
pub struct Item {
    pub label: String,
    /// This is shown at the right, or underneath in a menu with tall items.
    pub detail: String,
    /// The heading above this item, if it starts a group.
    pub heading: Option<&'static str>,
}

impl Item {
    pub fn new(label: impl Into<String>, detail: impl Into<String>) -> Self {
        Self {
            label: label.into(),
            detail: detail.into(),
            heading: None,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Menu {
    chosen: usize,
    /// Where each item was last drawn.
    areas: Vec<Area>,
}

impl Menu {
    pub fn chosen(&self) -> usize {
        self.chosen
    }

    /// Moves among `count` items, and returns the one that Enter or a click has picked.
    pub fn handle(&mut self, input: Input, count: usize) -> Option<usize> {
        let last = count.checked_sub(1)?;
        self.chosen = self.chosen.min(last);

        match input {
            Input::Key(Key::Arrow(Direction::Up) | Key::Char('k')) => {
                self.chosen = (self.chosen + last) % count
            }
            Input::Key(Key::Arrow(Direction::Down) | Key::Char('j') | Key::Tab) => {
                self.chosen = (self.chosen + 1) % count
            }
            Input::Wheel(Direction::Up) => self.chosen = self.chosen.saturating_sub(1),
            Input::Wheel(_) => self.chosen = last.min(self.chosen + 1),
            Input::Key(Key::Home) => self.chosen = 0,
            Input::Key(Key::End) => self.chosen = last,
            Input::Key(Key::Enter) => return Some(self.chosen),
            Input::Click(place, Button::Left) => {
                self.chosen = self
                    .areas
                    .iter()
                    .take(count)
                    .position(|area| area.contains(place))?;
                return Some(self.chosen);
            }
            _ => {}
        }
        None
    }

    /// Draws one item every `spacing` rows. With a spacing of 3 or more, the items are two rows
    /// tall.
    pub fn draw(&mut self, surface: &mut Surface, area: Area, items: &[Item], spacing: i32) {
        let mut surface = surface.within(area);
        let height = if spacing >= 3 { 2 } else { 1 };
        self.chosen = self.chosen.min(items.len().saturating_sub(1));

        let mut tops = Vec::new();
        let mut end = 0;
        for item in items {
            end += if item.heading.is_some() { 2 } else { 0 };
            tops.push(end);
            end += spacing;
        }
        let focus = tops.get(self.chosen).copied().unwrap_or(0);
        let shift = scrolled(area.height, end - spacing + height, focus).min(0);

        self.areas.clear();
        for (index, (item, top)) in items.iter().zip(tops).enumerate() {
            let place = Area::new(area.x, area.y + top + shift, area.width, height);
            if let Some(heading) = item.heading {
                surface.left(place.row(-1).inset(2, 0), heading, palette::MUTED);
            }
            draw_item(&mut surface, place, item, index == self.chosen);
            self.areas.push(place.overlap(area));
        }

        if shift < 0 {
            surface.right(area, "▲", palette::GOLD);
        }
        if end - spacing + height + shift > area.height {
            surface.right(area.row(area.height - 1), "▼", palette::GOLD);
        }
    }
}

fn draw_item(surface: &mut Surface, area: Area, item: &Item, is_chosen: bool) {
    if is_chosen {
        surface.fill(area, palette::HIGHLIGHT);
        for row in 0..area.height {
            surface.put(area.corner().moved(0, row), '▌', palette::GOLD);
        }
    }

    let mut words = Area::new(area.x + 2, area.y, area.width - 3, area.height);
    let detail_colour = if is_chosen {
        palette::TEXT
    } else {
        palette::MUTED
    };
    if area.height > 1 {
        surface.left(words.row(1), &item.detail, detail_colour);
    } else if !item.detail.is_empty() {
        surface.right(
            words.take_right(text::width(&item.detail) + 1),
            &item.detail,
            detail_colour,
        );
    }
    surface.left(
        words,
        &item.label,
        Ink::bold(if is_chosen {
            palette::GOLD
        } else {
            palette::TEXT
        }),
    );
}
