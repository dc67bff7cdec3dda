//! The line of a crashed bot's standard error that says what went wrong.

/// Finds the message in `lines`, which are the last that the bot printed. If a signal killed the
/// bot, its last line may be only a debugging note, so that line is not taken for the message.
pub(crate) fn error_message(lines: &[String], was_killed: bool) -> Option<&str> {
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let after_last = |is_heading: fn(&str) -> bool| {
        let heading = lines.iter().rposition(|line| is_heading(line))?;
        lines[heading + 1..]
            .iter()
            .find(|line| !line.is_empty() && !line.starts_with(' '))
    };

    // Python and Rust print the place of an error first, and its message on a later line.
    after_last(|line| line.starts_with("  File \"") || line.contains(" panicked at "))
        .or_else(|| lines.iter().rfind(|line| names_an_error(line)))
        .or_else(|| lines.last().filter(|_| !was_killed))
        .map(|line| line.trim())
}

/// Whether `line` names an error as C, C++, Java or JavaScript would. Indented lines are skipped,
/// since they belong to a stack trace.
fn names_an_error(line: &str) -> bool {
    const SIGNS: [&str; 6] = [
        "Error",
        "error:",
        "Exception",
        "exception",
        "Assertion",
        "terminate called",
    ];
    line.starts_with("  what():")
        || !line.starts_with(' ') && SIGNS.iter().any(|sign| line.contains(sign))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gives_up_its_message() {
        // The line that should be found is marked with ✓.
        for errors in [
            "Error rate 0\nTraceback (most recent call last):\n  File \"bot.py\", line 1\n    \
             raise Stuck(why)\n✓Stuck: no way\non from here",
            "  File \"bot.py\", line 1\n    this is not Python\n    ^\n✓SyntaxError: invalid syntax",
            "thread 'main' panicked at bot.rs:2:5:\n✓index out of bounds\nnote: run with a backtrace",
            "terminate called after throwing an instance of 'std::out_of_range'\n✓  what():  at",
            "✓Exception in thread \"main\" java.lang.Error\n at Errors.main(Errors.java:3)",
            "✓TypeError: f is not a function\n    at main (bot.js:1:1)\n\nNode.js v20",
            "step 1\n✓python3: can't open file 'bot.py'",
        ] {
            let message = errors.lines().find_map(|line| line.strip_prefix('✓'));
            let lines = Vec::from_iter(errors.replace('✓', "").lines().map(String::from));
            assert_eq!(error_message(&lines, false), message.map(str::trim));
        }
    }

    #[test]
    fn a_note_is_not_blamed_for_a_signal() {
        assert_eq!(error_message(&["step 1".to_owned()], true), None);
    }
}
