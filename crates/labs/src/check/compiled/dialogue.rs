//! Compares what a program said, and the file that it left, with a script.

use crate::feedback::verbatim;
use crate::lab::Dialogue;

/// How many lines of the script are shown before the one that went wrong.
const CONTEXT_LINES: usize = 8;

/// A line's prompt, and the answer that is typed after it.
fn split(line: &str) -> (&str, Option<&str>) {
    let parts = line
        .strip_suffix(']')
        .and_then(|line| line.rsplit_once(" ["));
    parts.map_or((line, None), |(prompt, answer)| (prompt, Some(answer)))
}

/// All that the player types.
pub(super) fn typed(dialogue: &Dialogue) -> String {
    let answers = dialogue.script.lines().filter_map(|line| split(line).1);
    answers.map(|answer| format!("{answer}\n")).collect()
}

/// What is wrong with a run. `crash` says how it ended, if that was not by itself.
pub(super) fn fault(
    dialogue: &Dialogue,
    output: &str,
    crash: Option<String>,
    file: Option<&str>,
) -> Option<String> {
    let lines = Vec::from_iter(dialogue.script.lines());
    let (matched, rest) = follow(&lines, output);
    let is_as_scripted = matched == lines.len() && rest.is_empty();
    if crash.is_none() && (is_as_scripted || !dialogue.is_compared) {
        return file_fault(dialogue, file);
    }

    let mut words = opening(dialogue);
    if matched > 0 {
        let from = matched.saturating_sub(CONTEXT_LINES);
        let gap = if from > 0 { "...\n" } else { "" };
        let so_far = verbatim(
            &format!("{gap}{}", lines[from..matched].join("\n")),
            usize::MAX,
        );
        words +=
            &format!("This much went well. What the test typed is in square brackets.\n{so_far}");
    }
    match lines.get(matched) {
        Some(line) => {
            words += &format!(
                "Next your program should say:\n{}",
                verbatim(split(line).0, 1)
            )
        }
        None => words += "Then your program should end.\n",
    }
    if !rest.is_empty() {
        words += &format!(
            "But it said:\n{}",
            verbatim(rest.lines().next().unwrap_or_default(), 1)
        );
    } else if crash.is_none() {
        words += "But it ended without saying any more.\n";
    }
    Some(words + &crash.unwrap_or_default())
}

fn opening(dialogue: &Dialogue) -> String {
    let file = &dialogue.file;
    match &dialogue.before {
        Some(before) => format!(
            "The test ran your program with this {file}:\n{}",
            verbatim(before, 20)
        ),
        None => format!("The test ran your program in a folder that had no {file}.\n"),
    }
}

/// How many of the script's `lines` the output starts with, and the rest of the output.
fn follow<'a>(lines: &[&str], output: &'a str) -> (usize, &'a str) {
    let mut rest = output.trim();
    let mut last_answer = None;

    for (index, line) in lines.iter().enumerate() {
        let (prompt, answer) = split(line);
        // A program may repeat what was typed, so that its output reads well in a file.
        let after_echo = || after(after(rest, last_answer?)?, prompt);
        let in_good_grammar = || after(rest, &prompt.replace(" a ", " an "));
        match after(rest, prompt)
            .or_else(in_good_grammar)
            .or_else(after_echo)
        {
            Some(remaining) => rest = remaining,
            None => return (index, rest),
        }
        last_answer = answer;
    }
    (lines.len(), rest)
}

/// What follows `words` at the start of `text`. Spacing, capitals and final punctuation may differ.
fn after<'a>(text: &'a str, words: &str) -> Option<&'a str> {
    let is_ending = |symbol: char| symbol.is_whitespace() || ".?!:>".contains(symbol);
    let mut rest = text.chars();
    for wanted in words
        .trim_end_matches(is_ending)
        .chars()
        .filter(|symbol| !symbol.is_whitespace())
    {
        rest.find(|symbol| !symbol.is_whitespace())
            .filter(|found| found.eq_ignore_ascii_case(&wanted))?;
    }
    Some(rest.as_str().trim_start_matches(is_ending))
}

fn file_fault(dialogue: &Dialogue, found: Option<&str>) -> Option<String> {
    let name = &dialogue.file;
    let lines = |text: &str| Vec::from_iter(text.lines().map(|line| line.trim_end().to_owned()));

    if !dialogue.is_compared {
        let is_unchanged = found.is_none() || found == dialogue.before.as_deref();
        return is_unchanged.then(|| {
            format!("These points need a game that learns, but yours saved nothing new in {name}.")
        });
    }
    let wanted = dialogue
        .after
        .as_deref()
        .filter(|&wanted| Some(lines(wanted)) != found.map(lines))?;
    let instead = match found {
        None => "But there was no such file.".to_owned(),
        Some("") => "But it was empty.".to_owned(),
        Some(found) => format!("But it was:\n{}", verbatim(found, 20)),
    };
    Some(format!(
        "{}The dialogue went well. What the test typed is in square brackets.\n{}Afterwards, \
         {name} should be:\n{}{instead}",
        opening(dialogue),
        verbatim(&dialogue.script, 40),
        verbatim(wanted, 20),
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault_in(output: &str, file: &str) -> Option<String> {
        let dialogue = Dialogue {
            script: "Hello!\nIs it a owl? [yes]\nBye!".to_owned(),
            file: "tree".to_owned(),
            before: None,
            after: Some("Aowl\n".to_owned()),
            is_compared: true,
        };
        assert_eq!(typed(&dialogue), "yes\n");
        fault(&dialogue, output, None, Some(file))
    }

    #[test]
    fn choices_that_are_left_open_cost_nothing() {
        for output in [
            "Hello\n\nIs it a owl ? Bye.\n",
            "hello!Is it an owl:\n> bye",
            "Hello! Is it a owl? yes\nBye!",
        ] {
            assert_eq!(fault_in(output, "Aowl \r\n"), None, "{output}");
        }
    }

    #[test]
    fn the_first_difference_is_shown() {
        for (output, file, ending) in [
            (
                "Hello! Is it a cat? Bye",
                "",
                "should say:\n    Is it a owl?\nBut it said:\n    Is it a cat? Bye\n",
            ),
            (
                "Hello! Is it a owl?",
                "",
                "    Bye!\nBut it ended without saying any more.\n",
            ),
            (
                "Hello! Is it a owl? Bye! 3",
                "",
                "should end.\nBut it said:\n    3\n",
            ),
            (
                "Hello! Is it a owl? Bye!",
                "Aowl\n\n",
                "But it was:\n    Aowl\n    \n",
            ),
        ] {
            let fault = fault_in(output, file).unwrap();
            assert!(fault.ends_with(ending), "{fault}");
        }
    }
}
