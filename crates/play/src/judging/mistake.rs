//! The line of a bot's code at which it crashed.

/// Where an uncaught error arose in the file that the student edits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// It counts from 1.
    pub line: usize,
    pub message: String,
}

impl Mistake {
    /// Reads the last stack trace in `errors`, which are the last lines that the bot printed.
    pub fn find(errors: &[String]) -> Option<Self> {
        Self::in_python(errors).or_else(|| Self::in_javascript(errors))
    }

    /// Python lists the innermost call last, and then gives the message.
    fn in_python(errors: &[String]) -> Option<Self> {
        let line_of = |text: &String| number_after(text, "  File \"bot.py\", line ");
        let place = errors.iter().rposition(|text| line_of(text).is_some())?;
        let message = errors[place..].iter().find(|text| !text.starts_with(' '))?;
        Some(Self {
            line: line_of(&errors[place])?,
            message: message.clone(),
        })
    }

    /// JavaScript gives the message, and then lists the innermost call first.
    fn in_javascript(errors: &[String]) -> Option<Self> {
        let place = errors
            .iter()
            .rposition(|text| !text.starts_with("    at "))?;
        let mut calls = errors[place + 1..].iter();
        Some(Self {
            line: calls.find_map(|call| number_after(call, "bot.js:"))?,
            message: errors[place].clone(),
        })
    }
}

fn number_after(text: &str, start: &str) -> Option<usize> {
    let (_, rest) = text.split_once(start)?;
    let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next()?;
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn find(errors: &str) -> Option<(usize, String)> {
        let lines = Vec::from_iter(errors.lines().map(String::from));
        Mistake::find(&lines).map(|mistake| (mistake.line, mistake.message))
    }

    #[test]
    fn the_innermost_line_of_the_students_own_file_is_blamed() {
        let python = "Traceback (most recent call last):\n  File \"bot.py\", line 23, in <module>\n    \
                      play()\n  File \"bot.py\", line 9, in choose\n    step()\n  \
                      File \"parlour.py\", line 48, in step\n    STEPS[way]\nKeyError: 'north'";
        assert_eq!(find(python), Some((9, "KeyError: 'north'".into())));

        let javascript = "hello\nTypeError: no\n    at step (parlour.js:54:5)\n    \
                          at choose (bot.js:9:3)\n    at bot.js:23:1";
        assert_eq!(find(javascript), Some((9, "TypeError: no".into())));

        assert_eq!(find("I am stuck in bot.js:3"), None);
        assert_eq!(find(""), None);
    }
}
