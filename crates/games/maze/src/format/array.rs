//! A list of numbers, written as a C array or with no braces. The formats `ints` and `bits` both
//! use it.

use std::borrow::Cow;

use super::ReadError;

/// A piece of an array.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Token<'a> {
    Open,
    Close,
    LineEnd,
    Value(&'a str),
}

/// The values of an array, without the comments and the declaration around them.
pub(crate) struct Array<'a> {
    code: Cow<'a, str>,
    body_start: usize,
    depth: usize,
}

impl<'a> Array<'a> {
    pub(crate) fn new(source: &'a str) -> Result<Self, ReadError> {
        let code = without_comments(source)?;

        let brace = code.find('{');
        let declaration = &code[..brace.unwrap_or(code.len())];
        let body_start = match (brace, declaration.find('=')) {
            (Some(brace), _) if !declaration.trim_start().starts_with(is_number_start) => brace,
            (None, Some(equals)) => equals + 1,
            _ => 0,
        };

        let mut array = Self {
            code,
            body_start,
            depth: 0,
        };
        array.depth = array.measure_depth()?;
        Ok(array)
    }

    /// Whether there are braces within braces.
    pub(crate) fn is_nested(&self) -> bool {
        self.depth > 1
    }

    /// Whether a comment or a declaration was left out of the values.
    pub(crate) fn has_skipped_text(&self) -> bool {
        self.body_start > 0 || matches!(self.code, Cow::Owned(_))
    }

    /// Every token, with the number of its line.
    pub(crate) fn tokens(&self) -> impl Iterator<Item = (usize, Token<'_>)> {
        let (skipped, mut rest) = self.code.split_at(self.body_start);
        let mut line = 1 + skipped.matches('\n').count();

        std::iter::from_fn(move || {
            rest = rest.trim_start_matches(is_separator);
            let (token, length) = match rest.chars().next()? {
                '{' | '[' => (Token::Open, 1),
                '}' | ']' => (Token::Close, 1),
                '\n' => (Token::LineEnd, 1),
                _ => {
                    let ends_value = |next| is_separator(next) || "{}[]\n".contains(next);
                    let length = rest.find(ends_value).unwrap_or(rest.len());
                    (Token::Value(&rest[..length]), length)
                }
            };
            rest = &rest[length..];

            let token_line = line;
            line += usize::from(token == Token::LineEnd);
            Some((token_line, token))
        })
    }

    /// Every value, with the number of its line.
    pub(crate) fn values(&self) -> impl Iterator<Item = (usize, &str)> {
        self.tokens().filter_map(|(line, token)| match token {
            Token::Value(value) => Some((line, value)),
            _ => None,
        })
    }

    /// How deeply the braces nest. They must balance, or a file that was cut short would be read as
    /// a smaller maze.
    fn measure_depth(&self) -> Result<usize, ReadError> {
        let mut depth: usize = 0;
        let mut deepest = 0;
        let mut last_line = 1;

        for (line, token) in self.tokens() {
            match token {
                Token::Open => depth += 1,
                Token::Close => {
                    let unopened = || ReadError::at(line, "a closing brace has no opening one");
                    depth = depth.checked_sub(1).ok_or_else(unopened)?;
                }
                Token::LineEnd | Token::Value(_) => {}
            }
            deepest = deepest.max(depth);
            last_line = line;
        }

        if depth > 0 {
            return Err(ReadError::at(
                last_line,
                "a closing brace is missing; was the file cut short?",
            ));
        }
        Ok(deepest)
    }
}

fn is_number_start(character: char) -> bool {
    character.is_ascii_digit() || character == '-'
}

fn is_separator(character: char) -> bool {
    character != '\n' && (character.is_whitespace() || matches!(character, ',' | ';' | '"' | '\''))
}

/// `source` without its C comments. Their line breaks are kept, so line numbers do not change.
fn without_comments(source: &str) -> Result<Cow<'_, str>, ReadError> {
    if !source.contains('/') {
        return Ok(Cow::Borrowed(source));
    }

    let mut code = String::with_capacity(source.len());
    let mut rest = source;

    while let Some(slash) = rest.find('/') {
        code.push_str(&rest[..slash]);
        rest = &rest[slash..];

        if rest.starts_with("//") {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if let Some(opened) = rest.strip_prefix("/*") {
            let Some((comment, after)) = opened.split_once("*/") else {
                let line = 1 + code.matches('\n').count();
                return Err(ReadError::at(line, "a comment is never closed; add `*/`"));
            };
            code.push(' ');
            code.extend(comment.matches('\n'));
            rest = after;
        } else {
            code.push('/');
            rest = &rest[1..];
        }
    }
    code.push_str(rest);
    Ok(Cow::Owned(code))
}
