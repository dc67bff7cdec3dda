//! A map from a spreadsheet, with a comma, a semicolon or a tab between its cells.

use parlour_core::text::quote;

use super::quoted::{Line, is_one_cell};
use super::{LevelError, line_error};

const DELIMITERS: [char; 3] = [',', ';', '\t'];

/// The delimiter that splits `line` into one-character cells, if any does. For example, it is `,`
/// for `#,.,#`. A row number at the start is ignored.
pub(super) fn delimiter_of(line: &str) -> Option<char> {
    DELIMITERS.into_iter().find(|&delimiter| {
        let filled = fields(line, delimiter).filter(|field| !field.is_empty());
        let mut cells = filled.skip_while(|field| field.parse::<usize>().is_ok());
        cells.clone().count() > 1 && cells.all(is_one_cell)
    })
}

/// Removes the delimiters and any row numbers, so `#,,#` becomes `# #`. An empty cell is floor.
pub(super) fn joined(lines: &[Line], delimiter: char) -> Result<Vec<Line>, LevelError> {
    let is_numbered = (0_usize..).zip(lines).all(|(index, (_, line))| {
        fields(line, delimiter).next().map(str::parse) == Some(Ok(index))
    });

    let join = |(number, line): &Line| {
        let cells = fields(line, delimiter).skip(usize::from(is_numbered));
        if let Some(long) = cells.clone().find(|cell| !is_one_cell(cell)) {
            let problem = format!(
                "{} is not a cell; give each cell one character",
                quote(long)
            );
            return Err(line_error(*number, problem));
        }
        let symbols = cells.map(|cell| cell.chars().next().unwrap_or(' '));
        Ok((*number, symbols.collect()))
    };
    lines.iter().map(join).collect()
}

fn fields(line: &str, delimiter: char) -> impl Iterator<Item = &str> + Clone {
    let fields = line.split(delimiter);
    fields.map(|field| field.trim().trim_matches('"').trim())
}
