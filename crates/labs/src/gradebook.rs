//! Fills in a sheet that Moodle or Canvas has exported. Every other cell is kept as it is.

use std::collections::HashMap;

use anyhow::{Context, Result, bail};
use parlour_core::text::{inert_text, quote};

use crate::class::plain;
use crate::{Graded, Lab, Marks, Student};

/// The columns, in lower case, by which a student's own folder can be matched to a row.
const NAMING_COLUMNS: [&str; 7] = [
    "full name",
    "student",
    "email address",
    "username",
    "id number",
    "sis login id",
    "sis user id",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Site {
    Moodle,
    Canvas,
}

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

pub struct Filled {
    pub csv: Vec<u8>,
    /// Sentences that say where the marks went, and name whoever is not in both lists.
    pub notes: Vec<String>,
}

impl Gradebook {
    /// `column` names the one for the marks, if it is not to be worked out.
    pub fn parse(text: &str, lab: &Lab, column: Option<&str>) -> Result<Self> {
        // A spreadsheet may have saved the file again with its own separator.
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
            "it is neither Moodle's grading worksheet, which starts with the column Identifier, nor Canvas's \
             gradebook, which has Student and ID"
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
                let found = self
                    .find(wanted)
                    .or_else(|| only(&|_, name| name == plain(wanted)));
                let names = Vec::from_iter(
                    assignments
                        .iter()
                        .map(|(column, _)| &*self.rows[0][*column]),
                );
                Some(found.with_context(|| {
                    format!(
                        "it has no column {}; it has {}",
                        quote(wanted),
                        names.join(", ")
                    )
                })?)
            }
            // A column that has marks in it is never chosen by guesswork.
            None => only(&|_, name| {
                name.contains(&plain(lab.name)) || name.contains(&plain(&lab.title))
            })
            .or_else(|| {
                only(&|column, _| {
                    self.students()
                        .all(|(row, _)| self.rows[row][column].trim().is_empty())
                })
            }),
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

    /// The index of each student's row, with their number on the course site.
    fn students(&self) -> impl Iterator<Item = (usize, &str)> {
        let column = if self.site == Site::Canvas {
            self.find("ID")
        } else {
            Some(0)
        };
        let rows = self.rows.iter().enumerate().skip(1);
        rows.filter_map(move |(index, row)| Some((index, id_in(&row[column?])?)))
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
        let named = self.find("Full name").or(self.find("Student"));
        // With blind marking, Moodle has no column of names.
        let second = usize::from(self.find("Identifier").is_none());
        &self.rows[row][named.unwrap_or(second)]
    }

    /// For each key that a student can be known by, the rows that have it.
    fn rows_by_key(&self) -> HashMap<String, Vec<usize>> {
        let columns = Vec::from_iter(NAMING_COLUMNS.iter().filter_map(|name| self.find(name)));
        let mut rows = HashMap::<String, Vec<usize>>::new();

        for (row, id) in self.students() {
            let cells = columns
                .iter()
                .map(|&column| &*self.rows[row][column])
                .chain([self.name_of(row), id]);
            let names = cells.flat_map(|cell| [cell, cell.split('@').next().unwrap_or_default()]);
            for key in names.map(name_key).chain([format!("#{id}")]) {
                let found = rows.entry(key).or_default();
                if found.last() != Some(&row) {
                    found.push(row);
                }
            }
        }
        rows.remove("");
        rows
    }

    /// `students` are all who handed in work, and `graded` are those of them who have marks.
    pub fn fill(&self, students: &[Student], graded: &[Graded]) -> Result<Filled> {
        let rows_by_key = self.rows_by_key();
        let row_of = |student: &Student| {
            let key = student
                .id
                .as_ref()
                .map_or_else(|| name_key(&student.name), |id| format!("#{id}"));
            match rows_by_key.get(&key)?[..] {
                [row] => Some(row),
                _ => None,
            }
        };
        let mut claims = vec![0; self.rows.len()];
        students
            .iter()
            .filter_map(row_of)
            .for_each(|row| claims[row] += 1);
        // If two pieces of work match one row, neither is given it.
        let own_row = |student: &Student| row_of(student).filter(|&row| claims[row] == 1);

        let mut rows = self.rows.clone();
        for Graded { student, marks } in graded {
            if let Some(row) = own_row(student) {
                self.fill_row(row, marks, &mut rows);
            }
        }

        let strangers = students.iter().filter(|student| own_row(student).is_none());
        let strangers = Vec::from_iter(strangers.map(|student| &*student.name));
        let absent = self.students().filter(|&(row, _)| claims[row] == 0);
        let absent = Vec::from_iter(absent.map(|(row, _)| self.name_of(row)));

        let mut csv = csv::WriterBuilder::new()
            .delimiter(self.separator)
            .flexible(true)
            .from_writer("\u{feff}".as_bytes().to_vec());
        rows.iter().try_for_each(|row| csv.write_record(row))?;
        Ok(Filled {
            csv: csv.into_inner()?,
            notes: self.notes(&strangers, &absent),
        })
    }

    fn fill_row(&self, row: usize, marks: &Marks, rows: &mut [Vec<String>]) {
        let top = self.top_of(row);
        let grade = number(top)
            .filter(|&top| top > 0.0)
            .map_or(marks.points(), |top| marks.scaled_to(top));
        let point = if top.contains(',') { "," } else { "." };
        rows[row][self.column] = format!("{:.2}", grade.value()).replace('.', point);

        if let Some(row) = self.points_possible_row().filter(|_| self.is_new) {
            rows[row][self.column] = marks.max_points().to_string();
        }
        if let Some(column) = self
            .find("Feedback comments")
            .filter(|&column| rows[row][column].is_empty())
        {
            rows[row][column] = inert_text(&marks.summary());
        }
    }

    fn notes(&self, strangers: &[&str], absent: &[&str]) -> Vec<String> {
        let column = &self.rows[0][self.column];
        let mut notes = vec![match self.is_new {
            true => format!(
                "The marks are in a new column, {column}. To fill one of your own instead, name it with --column."
            ),
            false => format!("The marks are in the column {column}."),
        }];
        if !strangers.is_empty() {
            notes.push(format!(
                "These handed in work, but match no row of their own: {}.",
                strangers.join("; ")
            ));
        }
        if !absent.is_empty() {
            notes.push(format!(
                "These have a row but no work, so their rows are unchanged: {}.",
                absent.join("; ")
            ));
        }
        notes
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
    } else if column_of(header, "Identifier") == Some(0)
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

/// `Lee, Sam` and `sam_lee` have the same key.
fn name_key(name: &str) -> String {
    let name = plain(name);
    let mut words = Vec::from_iter(name.split(' '));
    words.sort_unstable();
    words.join(" ")
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".")
        .parse()
        .ok()
        .filter(|number: &f64| (0.0..1e9).contains(number))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::findings::Finding;
    use crate::{Findings, Rubric};

    /// Fills `sheet` for students who each have 75 of 100 points.
    fn fill(
        sheet: &str,
        column: Option<&str>,
        students: &[(&str, Option<&str>)],
    ) -> Result<(String, String)> {
        let lab = Lab::named("cells").unwrap();
        let mut findings = Findings {
            tests: vec![Finding::passed(""); 8],
            ..Findings::default()
        };
        findings.tests[0] = Finding::failed("No.");

        let students = Vec::from_iter(students.iter().map(|(name, id)| Student::named(name, *id)));
        let marks = Marks::new(lab, findings, &Rubric::usual(lab));
        let graded = Vec::from_iter(students.iter().map(|student| Graded {
            student,
            marks: marks.clone(),
        }));

        let filled = Gradebook::parse(sheet, lab, column)?.fill(&students, &graded)?;
        let csv = String::from_utf8(filled.csv)?;
        Ok((
            csv.strip_prefix('\u{feff}').unwrap().to_owned(),
            filled.notes.join("\n"),
        ))
    }

    #[test]
    fn moodle_gets_scaled_marks_and_those_in_only_one_list_are_named() {
        let sheet = "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n\
            Participant 7,Ana Ruiz,,20.00,\nParticipant 8,Bo Li,3,20.00,\"Ill,\nexcused\"\n";
        let (csv, notes) = fill(
            sheet,
            None,
            &[("Ana Ruiz", Some("7")), ("Bo Li", Some("9"))],
        )
        .unwrap();

        assert_eq!(
            csv,
            sheet.replace("Ruiz,,20.00,", "Ruiz,15.00,20.00,Faults in CopyCell.")
        );
        assert!(
            notes.contains("no row of their own: Bo Li.") && notes.contains("unchanged: Bo Li.")
        );
    }

    #[test]
    fn moodle_in_another_language_needs_only_its_column() {
        let sheet = "ID;Name;Bewertung;Bestwertung\nTeilnehmer/in7;Ana;;10,00\n";
        let ana = [("Ana", Some("7"))];
        assert!(
            fill(sheet, None, &ana)
                .unwrap_err()
                .to_string()
                .contains("--column")
        );
        assert_eq!(
            fill(sheet, Some("Bewertung"), &ana).unwrap().0,
            sheet.replace(";;", ";7,50;")
        );
    }

    #[test]
    fn canvas_never_has_marks_overwritten_by_a_guess() {
        let ana = [("ruizana", Some("7"))];
        let filled = |header: &str, cells: &str, column| {
            let sheet = format!(
                "Student,ID,{header},Total\n    Points Possible,,10,40,(read only)\n\"Ruiz, Ana\",7,{cells},9\n"
            );
            let (csv, _) = fill(&sheet, column, &ana)?;
            anyhow::Ok(
                csv.lines()
                    .last()
                    .unwrap()
                    .strip_prefix("\"Ruiz, Ana\",7,")
                    .unwrap()
                    .to_owned(),
            )
        };

        assert_eq!(filled("A1 (1),A2 (2)", "9,", None).unwrap(), "9,30.00,9");
        assert_eq!(
            filled("Lab 2: Cells (1),A2 (2)", "9,", None).unwrap(),
            "7.50,,9"
        );
        assert_eq!(
            filled("A1 (1),A2 (2)", "9,", Some("a1")).unwrap(),
            "7.50,,9"
        );
        assert_eq!(filled("A1 (1),A2 (2)", "9,8", None).unwrap(), "9,8,75.00,9");
        assert_eq!(filled("A1 (1),A2 (2)", ",", None).unwrap(), ",,75.00,9");
        assert!(
            filled("A1 (1),A2 (2)", ",", Some("A3"))
                .unwrap_err()
                .to_string()
                .ends_with("A1 (1), A2 (2)")
        );
    }

    #[test]
    fn a_folder_is_matched_by_name_only_if_that_is_certain() {
        let sheet = "Student,ID,SIS Login ID,A (1)\n\"Ruiz, Ána\",1,ar,\nBo Li,2,bl2@school,\nBo Li,3,bl3,\nCy,4,cy4,\n";
        let folders = ["ana_ruiz", "bl2", "Bo Li", "cy", "cy4"].map(|name| (name, None));
        let (csv, notes) = fill(sheet, None, &folders).unwrap();

        assert_eq!(
            csv,
            sheet
                .replace("ar,", "ar,75.00")
                .replace("school,", "school,75.00")
        );
        assert!(
            notes.contains("no row of their own: Bo Li; cy; cy4."),
            "{notes}"
        );
    }

    #[test]
    fn other_files_are_refused() {
        for sheet in [
            "",
            "name,mark\nAna,3\n",
            "Identifier,Grade,Maximum grade\nParticipant 1,,Good\n",
        ] {
            assert!(fill(sheet, None, &[]).is_err(), "{sheet}");
        }
    }
}
