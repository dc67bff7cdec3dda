//! The stack of open screens. Only the top one is shown. The stack also draws what all screens
//! share: the title bar, the footer, the help and the error dialog.

use std::time::Duration;

use anyhow::Result;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::{Flow, Screen};
use crate::ui::widgets::{self, HelpSection};
use crate::ui::{Area, Button, ColourDepth, Hint, Input, Key, Surface, palette};

const HELP_KEY: Key = Key::Char('?');

const HELP_HINT: Hint = Hint {
    keys: "?",
    brief: "help",
    description: "This help",
    click: Some(HELP_KEY),
};

const DISMISS_HINT: Hint = Hint {
    keys: "Any key",
    brief: "goes back",
    description: "",
    click: None,
};

enum Overlay {
    Help,
    Failure(anyhow::Error),
}

pub struct Stack {
    screens: Vec<Box<dyn Screen>>,
    depth: ColourDepth,
    overlay: Option<Overlay>,
    is_too_small: bool,
    footer: Vec<(Area, Key)>,
    /// The error from closing the last screen. No screen is left to show it, so it is printed after
    /// the terminal has been restored.
    close_error: Option<anyhow::Error>,
}

impl Stack {
    pub fn new(first: Box<dyn Screen>, depth: ColourDepth) -> Self {
        Self {
            screens: vec![first],
            depth,
            overlay: None,
            is_too_small: false,
            footer: Vec::new(),
            close_error: None,
        }
    }

    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    /// How many screens are open.
    #[cfg(test)]
    pub fn len(&self) -> usize {
        self.screens.len()
    }

    /// Draws a frame, and returns where the cursor should show.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Position> {
        let mut cursor = None;
        let mut surface = Surface::new(buffer, &mut cursor, self.depth);
        let area = surface.area();
        surface.fill(area, palette::BACKGROUND);

        self.is_too_small =
            area.width < widgets::MIN_WINDOW_SIZE.0 || area.height < widgets::MIN_WINDOW_SIZE.1;
        if self.is_too_small {
            self.pause();
            widgets::too_small(&mut surface);
        } else {
            self.draw_screen(&mut surface);
        }

        self.depth.apply(buffer);
        cursor
    }

    fn draw_screen(&mut self, surface: &mut Surface) {
        let Some(screen) = self.screens.last_mut() else {
            return;
        };
        let mut body = surface.area();
        let (title_row, footer_row) = (body.take_top(1), body.take_bottom(1));

        screen.draw(&mut surface.within(body));
        widgets::title_bar(surface, title_row, &screen.title(), &screen.status());

        let mut hints = screen.hints();
        hints.extend((!screen.takes_question_mark()).then_some(HELP_HINT));
        match &self.overlay {
            None => {}
            Some(Overlay::Failure(error)) => widgets::failure(surface, body, &format!("{error:#}")),
            Some(Overlay::Help) => {
                let rows = hints
                    .iter()
                    .map(|hint| (hint.keys.to_owned(), hint.description))
                    .collect();
                let mut sections = vec![HelpSection {
                    title: "Keys",
                    rows,
                }];
                sections.extend(screen.more_help());
                widgets::help(surface, body, &sections);
            }
        }

        let shown = if self.overlay.is_some() {
            &[DISMISS_HINT][..]
        } else {
            &hints
        };
        self.footer = widgets::footer(surface, footer_row, shown);
    }

    pub fn handle(&mut self, input: Input) {
        let input = match input {
            Input::Key(_) => input,
            _ if self.is_too_small => return,
            Input::Click(place, Button::Left) => {
                let hint = self.footer.iter().find(|(area, _)| area.contains(place));
                hint.map_or(input, |&(_, key)| Input::Key(key))
            }
            _ => input,
        };

        if self.overlay.is_some() {
            self.overlay
                .take_if(|_| matches!(input, Input::Key(_) | Input::Click(..)));
            return;
        }
        let Some(screen) = self.screens.last_mut() else {
            return;
        };

        if matches!(input, Input::Hover(_)) && !screen.takes_hover() {
            return;
        }

        let wants_help = input == Input::Key(HELP_KEY) && !screen.takes_question_mark();
        match if wants_help {
            Flow::Help
        } else {
            screen.handle(input)
        } {
            Flow::Stay => {}
            Flow::Open(next) => self.screens.push(next),
            Flow::Replace(next) => self.close_top(Some(next)),
            Flow::Leave => self.close_top(None),
            Flow::Help => self.show_overlay(Overlay::Help),
            Flow::Fail(error) => self.show_overlay(Overlay::Failure(error)),
        }
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.screens
            .last()
            .filter(|_| self.is_visible())?
            .wake_after()
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.is_visible()
            && let Some(screen) = self.screens.last_mut()
        {
            screen.advance(elapsed);
            if let Some(error) = screen.take_failure() {
                self.show_overlay(Overlay::Failure(error));
            }
        }
    }

    pub fn pause(&mut self) {
        if let Some(screen) = self.screens.last_mut() {
            screen.pause();
        }
    }

    /// Closes every screen that is still open. If any fails to save, this returns the first error.
    pub fn close(&mut self) -> Result<()> {
        let mut result = self.close_error.take().map_or(Ok(()), Err);
        while let Some(mut screen) = self.screens.pop() {
            result = result.and(screen.close());
        }
        result
    }

    fn is_visible(&self) -> bool {
        self.overlay.is_none() && !self.is_too_small
    }

    fn show_overlay(&mut self, overlay: Overlay) {
        self.pause();
        self.overlay = Some(overlay);
    }

    fn close_top(&mut self, next: Option<Box<dyn Screen>>) {
        let closed = self
            .screens
            .pop()
            .map_or(Ok(()), |mut screen| screen.close());

        if let Some(next) = next {
            self.screens.push(next);
        } else if let Some(below) = self.screens.last_mut() {
            below.resume();
        }

        match closed {
            Ok(()) => {}
            Err(error) if self.is_open() => self.show_overlay(Overlay::Failure(error)),
            Err(error) => self.close_error = Some(error),
        }
    }
}

impl Drop for Stack {
    /// Screens are still open here only after a panic. Closing them saves the player's work.
    fn drop(&mut self) {
        let _ = self.close();
    }
}
