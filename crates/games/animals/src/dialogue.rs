//! Plays either Animals game as a conversation in lines of text.

use std::io::{self, BufRead, Read, Write};

use parlour_core::text::{self, MAX_LINE_BYTES, TextError, printable};

use crate::{Action, Event, Prompt, Quiz, with_article};

/// Plays a game as lines of text, in the exact words of the classic program.
///
/// Besides yes and no, the player can type `back` to change an answer. The
/// [`Guesser`](crate::Guesser) also takes `?` for "not sure", `p` for "probably" and `pn` for
/// "probably not".
///
/// ```
/// use parlour_animals::{Dialogue, Game, Tree};
///
/// let mut game = Game::new(Tree::leaf("elephant"))?;
/// let mut output = Vec::new();
/// let mut dialogue = Dialogue::new("y\ny\nn\n".as_bytes(), &mut output).echoing(true);
///
/// while let Some(_lesson) = dialogue.next_lesson(&mut game)? {
///     // Save the tree here.
/// }
/// assert!(String::from_utf8(output)?.contains("Were you thinking of a elephant? y\nGreat!"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Dialogue<R, W> {
    input: R,
    output: W,
    echoes: bool,
    has_good_grammar: bool,
    has_welcomed: bool,
}

impl<R: BufRead, W: Write> Dialogue<R, W> {
    /// A conversation that reads answers from `input` and writes questions to `output`.
    pub fn new(input: R, output: W) -> Self {
        Self {
            input,
            output,
            echoes: false,
            has_good_grammar: false,
            has_welcomed: false,
        }
    }

    /// Whether to repeat each answer, so that piped input reads as if it had been typed.
    #[must_use]
    pub fn echoing(self, echoes: bool) -> Self {
        Self { echoes, ..self }
    }

    /// Whether a guess is "an elephant". The classic program says "a elephant", and so does a
    /// dialogue without this.
    #[must_use]
    pub fn with_good_grammar(self, has_good_grammar: bool) -> Self {
        Self {
            has_good_grammar,
            ..self
        }
    }

    /// Plays until the game learns something. Returns `None` if the player stops or the input ends.
    ///
    /// # Errors
    ///
    /// If reading or writing fails, or an answer is longer than [`MAX_LINE_BYTES`].
    pub fn next_lesson<Q: Quiz>(&mut self, quiz: &mut Q) -> io::Result<Option<Q::Lesson>> {
        if !std::mem::replace(&mut self.has_welcomed, true) {
            writeln!(self.output, "Welcome to the Animals game!")?;
        }

        loop {
            for remark in quiz.remarks() {
                writeln!(self.output, "{}", printable(&remark))?;
            }
            if quiz.prompt() == Prompt::Play {
                writeln!(self.output)?;
            }
            let Some(action) = self.ask(quiz.prompt())? else {
                return self.say_goodbye();
            };
            let Some(event) = quiz.apply(action) else {
                continue;
            };

            match event {
                Event::Guessed(_) => writeln!(self.output, "Great!")?,
                Event::NamedTheGuess => writeln!(self.output, "But that is what I guessed!")?,
                Event::Learned(_) => {}
                Event::Declined => return self.say_goodbye(),
            }
            if let Some(lesson) = event.into_lesson() {
                return Ok(Some(lesson));
            }
        }
    }

    /// Asks until the answer suits the prompt, or the input ends.
    fn ask(&mut self, prompt: Prompt) -> io::Result<Option<Action>> {
        loop {
            write!(self.output, "{} ", printable(&self.wording(prompt)))?;
            self.output.flush()?;

            let Some(answer) = self.read_line()? else {
                writeln!(self.output)?;
                return Ok(None);
            };
            if self.echoes {
                writeln!(self.output, "{}", printable(&answer))?;
            }

            match (prompt.wants_text(), answer.trim().to_lowercase().as_str()) {
                (_, "") => {}
                (true, _) => return Ok(Some(Action::Say(answer))),
                (false, "y" | "yes") => return Ok(Some(Action::Yes)),
                (false, "n" | "no") => return Ok(Some(Action::No)),
                (false, _) if prompt == Prompt::Play => {}
                (false, "?" | "not sure" | "maybe") => return Ok(Some(Action::NotSure)),
                (false, "p" | "probably") => return Ok(Some(Action::Probably)),
                (false, "pn" | "probably not") => return Ok(Some(Action::ProbablyNot)),
                (false, "back") => return Ok(Some(Action::Back)),
                (false, _) => {}
            }
        }
    }

    fn read_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        (&mut self.input)
            .take(MAX_LINE_BYTES as u64)
            .read_until(b'\n', &mut line)?;

        match line.len() {
            0 => Ok(None),
            MAX_LINE_BYTES => Err(io::Error::other(TextError::LineTooLong)),
            _ => Ok(Some(text::decode(line).trim_end().to_owned())),
        }
    }

    fn say_goodbye<L>(&mut self) -> io::Result<Option<L>> {
        writeln!(self.output, "Bye!")?;
        self.output.flush()?;
        Ok(None)
    }

    fn wording(&self, prompt: Prompt) -> String {
        match prompt {
            Prompt::Play => "Shall we play a game?".to_owned(),
            Prompt::Question(question) => question.to_owned(),
            Prompt::Guess(animal) if self.has_good_grammar => {
                format!("Were you thinking of {}?", with_article(animal))
            }
            Prompt::Guess(animal) => format!("Were you thinking of a {animal}?"),
            Prompt::Name => "Doh! What was the animal?".to_owned(),
            Prompt::Separate { animal, guess } => {
                format!("What question separates {animal} from {guess}?")
            }
            Prompt::Answer { .. } => "What is the correct answer for this animal?".to_owned(),
        }
    }
}
