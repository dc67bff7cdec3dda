//! Fills in a sheet that Moodle or Canvas has exported. Every other cell is kept as it is.

mod fill;

use anyhow::{Context, Result, bail};
use parlour_core::text::quote;

pub use self::fill::Filled;
use crate::Lab;
use crate::class::{Site, plain};

/// The columns, in lower case, that say whose a row is.
const NAMING_COLUMNS: [&str; 7] = [
    "full name",
    "student",
    "email address",
    "username",
    "id number",
    "sis login id",
    "sis user id",
];

#[derive(Clone, Debug)]
pub struct Gradebook {
    site: Site,
    separator: u8,
    /// The first is the header.
    rows: Vec<Vec<String>>,
    /// The column for the marks.
    column: usize,
    /// Whether that column had to be added.
    is_new: bool,
}

impl Gradebook {
    /// `column` names the one for the marks, if it is not to be worked out.
    pub fn parse(text: &str, lab: &Lab, column: Option<&str>) -> Result<Self> {
        // A spreadsheet may have saved the file again with its own separator, and a line that names it.
        let text = text
            .strip_prefix("sep=")
            .and_then(|rest| rest.split_once('\n'))
            .map_or(text, |(_, rest)| rest);
        for separator in *b",;\t" {
            let mut reader = csv::ReaderBuilder::new();
            reader
                .delimiter(separator)
                .has_headers(false)
                .flexible(true);
            let mut rows = Vec::new();
            for record in reader.from_reader(text.as_bytes()).records() {
                rows.push(Vec::from_iter(record?.iter().map(str::to_owned)));
            }

            if let Some(site) = site_of(&rows) {
                let width = rows[0].len();
                rows.iter_mut()
                    .for_each(|row| row.resize(width.max(row.len()), String::new()));
                let mut book = Self {
                    site,
                    separator,
                    rows,
                    column: 0,
                    is_new: false,
                };
                book.choose_column(lab, column)?;
                book.check_tops()?;
                return Ok(book);
            }
        }
        bail!(
            "it is neither Moodle's grading worksheet, which has the column \
             Identifier, nor Canvas's gradebook, which has Student and ID"
        )
    }

    fn choose_column(&mut self, lab: &Lab, wanted: Option<&str>) -> Result<()> {
        if self.site == Site::Moodle {
            let name = wanted.unwrap_or("Grade");
            let missing = || {
                format!(
                    "it has no column {}; name the one for marks with --column",
                    quote(name)
                )
            };
            self.column = self.find(name).with_context(missing)?;
            if self.column == self.id_column() || NAMING_COLUMNS.contains(&&*name.to_lowercase()) {
                bail!("its column {} is not one for marks", quote(name));
            }
            return Ok(());
        }

        let assignments =
            Vec::from_iter((0..self.rows[0].len()).filter_map(|column| {
                Some((column, plain(assignment_name(&self.rows[0][column])?)))
            }));
        let only = |is_wanted: &dyn Fn(usize, &str) -> bool| match Vec::from_iter(
            assignments
                .iter()
                .filter(|(column, name)| is_wanted(*column, name)),
        )[..]
        {
            [(column, _)] => Some(*column),
            _ => None,
        };

        let found = match wanted {
            Some(wanted) => {
                let headings = &self.rows[0];
                let found = only(&|column, name| {
                    [name, &plain(&headings[column])].contains(&&*plain(wanted))
                });
                let names =
                    Vec::from_iter(assignments.iter().map(|(column, _)| &*headings[*column]));
                Some(found.with_context(|| {
                    format!(
                        "it has no assignment {}; it has {}",
                        quote(wanted),
                        names.join(", ")
                    )
                })?)
            }
            // A column that has marks in it is never chosen by guesswork.
            None => {
                let own = [plain(lab.name), plain(&lab.title)];
                let is_empty = |column: usize| {
                    self.students()
                        .all(|(row, _)| self.rows[row][column].trim().is_empty())
                };
                let is_likely =
                    |name: &str| assignments.len() == 1 || own.iter().any(|own| name.contains(own));
                only(&|_, name| own.iter().any(|own| own == name))
                    .or_else(|| only(&|column, name| is_likely(name) && is_empty(column)))
            }
        };

        self.is_new = found.is_none();
        self.column = found.unwrap_or_else(|| {
            assignments
                .last()
                .map_or(self.rows[0].len(), |(last, _)| last + 1)
        });
        if self.is_new {
            self.rows
                .iter_mut()
                .for_each(|row| row.insert(self.column, String::new()));
            self.rows[0][self.column] = lab.title.clone();
        }
        Ok(())
    }

    fn check_tops(&self) -> Result<()> {
        for (row, _) in self.students() {
            let top = self.top_of(row);
            if !top.is_empty() && number(top).is_none() {
                bail!(
                    "its highest grade is {}, but marks need a number of points",
                    quote(top)
                );
            }
        }
        Ok(())
    }

    fn find(&self, name: &str) -> Option<usize> {
        column_of(&self.rows[0], name)
    }

    fn id_column(&self) -> usize {
        self.find("Identifier").or(self.find("ID")).unwrap_or(0)
    }

    /// The index of each student's row, with their number on the course site.
    fn students(&self) -> impl Iterator<Item = (usize, &str)> {
        let column = self.id_column();
        let rows = self.rows.iter().enumerate().skip(1);
        rows.filter_map(move |(index, row)| Some((index, id_in(&row[column])?)))
    }

    fn points_possible_row(&self) -> Option<usize> {
        self.rows
            .iter()
            .position(|row| row[0].trim().eq_ignore_ascii_case("Points Possible"))
    }

    /// The cell that gives the highest grade for this row, which is empty if there is none.
    fn top_of(&self, row: usize) -> &str {
        let cell = match self.site {
            // In every language, that column follows the grade.
            Site::Moodle => {
                let next = || self.find("Grade").is_none().then_some(self.column + 1);
                self.find("Maximum grade")
                    .or_else(next)
                    .and_then(|column| self.rows[row].get(column))
            }
            Site::Canvas => self
                .points_possible_row()
                .map(|row| &self.rows[row][self.column]),
        };
        cell.map_or("", |cell| cell.trim())
    }

    fn name_of(&self, row: usize) -> &str {
        // With blind marking, Moodle has no column of names. In any language, they come second.
        let named = ["Full name", "Student", "Identifier"]
            .iter()
            .find_map(|name| self.find(name));
        &self.rows[row][named.unwrap_or(1)]
    }
}

fn site_of(rows: &[Vec<String>]) -> Option<Site> {
    let (header, body) = rows.split_first().filter(|(header, _)| header.len() > 1)?;
    // In another language, Moodle is known by identifiers such as `Teilnehmer/in123`.
    let is_participant = |row: &Vec<String>| {
        id_in(&row[0]).is_some_and(|id| id != row[0]) && !row[0].contains([',', ';', '\t'])
    };

    if column_of(header, "Student").is_some() && column_of(header, "ID").is_some() {
        Some(Site::Canvas)
    } else if column_of(header, "Identifier").is_some()
        || !body.is_empty() && body.iter().all(is_participant)
    {
        Some(Site::Moodle)
    } else {
        None
    }
}

fn column_of(header: &[String], name: &str) -> Option<usize> {
    header
        .iter()
        .position(|cell| cell.trim().eq_ignore_ascii_case(name))
}

/// The digits at the end of `cell`.
fn id_in(cell: &str) -> Option<&str> {
    let cell = cell.trim();
    let id = &cell[cell
        .trim_end_matches(|symbol: char| symbol.is_ascii_digit())
        .len()..];
    (!id.is_empty()).then_some(id)
}

/// Canvas heads an assignment's column `Name (12345)`.
fn assignment_name(heading: &str) -> Option<&str> {
    let (name, id) = heading.trim().strip_suffix(')')?.rsplit_once('(')?;
    (id_in(id) == Some(id)).then_some(name)
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| (0.0..1e9).contains(number))
}
