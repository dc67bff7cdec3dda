//! Finds each student's row in a gradebook, and puts their mark in it.

use std::collections::HashMap;

use anyhow::Result;
use parlour_core::text::inert_text;

use super::{Gradebook, NAMING_COLUMNS, number};
use crate::class::plain;
use crate::{Graded, Marks, Student};

/// A comment that starts like this is our own, and is replaced when the class is graded again.
const COMMENT_START: &str = "Tests: ";

pub struct Filled {
    pub csv: Vec<u8>,
    /// How many marks were filled in.
    pub count: usize,
    /// Sentences that say where the marks went, and name whoever needs the teacher's attention.
    pub notes: Vec<String>,
}

impl Gradebook {
    /// `students` are all who handed in work, and `graded` are those of them who have marks.
    pub fn fill(&self, students: &[Student], graded: &[Graded]) -> Result<Filled> {
        let rows_by_key = self.rows_by_key();
        let row_of = |student: &Student| {
            // A number from another site would be someone else's here.
            let id = student
                .id
                .as_ref()
                .filter(|_| student.site.is_none_or(|site| site == self.site));
            match rows_by_key
                .get(&id.map_or_else(|| name_key(&student.name), |id| format!("#{id}")))?[..]
            {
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

        let mut copy = self.clone();
        let (mut count, mut kept, mut changed) = (0, Vec::new(), Vec::new());
        for Graded { student, marks } in graded {
            let Some(row) = own_row(student) else {
                continue;
            };
            let (name, old) = (self.name_of(row), self.rows[row][self.column].trim());
            if !["", "-"].contains(&old) && number(old).is_none() {
                kept.push(format!("{name} ({old})"));
                continue;
            }

            copy.fill_row(row, marks);
            count += 1;
            let new = &copy.rows[row][self.column];
            if number(old).is_some() && number(old) != number(new) {
                changed.push(format!("{name} ({old} to {new})"));
            }
        }

        let strangers = students.iter().filter(|student| own_row(student).is_none());
        let absent = self.students().filter(|&(row, _)| claims[row] == 0);
        let lists = [
            ("These had another mark in the sheet", changed),
            ("These have a word in place of a mark, which is kept", kept),
            (
                "These handed in work, but match no row of their own",
                strangers.map(Student::label).collect(),
            ),
            (
                "These have a row but no work, so their rows are unchanged",
                absent
                    .map(|(row, _)| self.name_of(row).to_owned())
                    .collect(),
            ),
        ];
        let lists = lists.into_iter().filter(|(_, names)| !names.is_empty());
        let lists = lists.map(|(what, names)| format!("{what}: {}.", names.join("; ")));

        Ok(Filled {
            csv: copy.to_csv()?,
            count,
            notes: [self.say_where(count)].into_iter().chain(lists).collect(),
        })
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

    fn fill_row(&mut self, row: usize, marks: &Marks) {
        let top = self.top_of(row);
        let grade = number(top)
            .filter(|&top| top > 0.0)
            .map_or(marks.points(), |top| marks.scaled_to(top));
        let point = if top.contains(',') { "," } else { "." };
        self.rows[row][self.column] = format!("{:.2}", grade.value()).replace('.', point);

        if let Some(row) = self.points_possible_row().filter(|_| self.is_new) {
            self.rows[row][self.column] = marks.max_points().to_string();
        }
        if let Some(column) = self.find("Feedback comments") {
            let comment = &mut self.rows[row][column];
            if comment.is_empty() || comment.starts_with(COMMENT_START) {
                let summary = Some(marks.summary()).filter(|summary| !summary.is_empty());
                *comment = inert_text(&format!(
                    "{COMMENT_START}{}",
                    summary.as_deref().unwrap_or("All passed.")
                ));
            }
        }
    }

    fn say_where(&self, count: usize) -> String {
        let column = &self.rows[0][self.column];
        if count == 0 {
            "No mark went into the gradebook. Is it the sheet for this class and this assignment?"
                .to_owned()
        } else if self.is_new {
            format!(
                "The marks are in a new column, {column}. To fill one of your own instead, \
                 name it with --column."
            )
        } else {
            format!("The marks are in the column {column}.")
        }
    }

    fn to_csv(&self) -> Result<Vec<u8>> {
        let mut csv = csv::WriterBuilder::new()
            .delimiter(self.separator)
            .flexible(true)
            .from_writer("\u{feff}".as_bytes().to_vec());
        self.rows.iter().try_for_each(|row| csv.write_record(row))?;
        Ok(csv.into_inner()?)
    }
}

/// `Lee, Sam` and `sam_lee` have the same key.
fn name_key(name: &str) -> String {
    let name = plain(name);
    let mut words = Vec::from_iter(name.split(' '));
    words.sort_unstable();
    words.join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::findings::Finding;
    use crate::{Findings, Lab, Rubric};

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
            sheet.replace(
                "Ruiz,,20.00,",
                "Ruiz,15.00,20.00,Tests: Faults in CopyCell."
            )
        );
        assert!(
            notes.contains("no row of their own: Bo Li (9).")
                && notes.contains("unchanged: Bo Li.")
        );
    }

    #[test]
    fn the_columns_may_have_been_moved() {
        let sheet = "Full name,Grade,Identifier\nStudent 8,,Participant 7\n";
        let (csv, _) = fill(sheet, None, &[("Student 8", Some("7"))]).unwrap();
        assert_eq!(csv, sheet.replace(",,", ",75.00,"));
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

        for (header, cells, column, expected) in [
            ("A1 (1),Lab 2: Cells (2)", "9,", None, "9,30.00,9"),
            ("Cells (1),A2 (2)", "9,", None, "7.50,,9"),
            ("A1 (1),A2 (2)", "9,", Some("a1"), "7.50,,9"),
            ("A1 (1),Notes", ",", None, "7.50,,9"),
            ("Cells quiz (1),Exam (2)", "9,", None, "9,,75.00,9"),
            ("Cells (1),A2 (2)", "EX,", None, "EX,,9"),
        ] {
            assert_eq!(filled(header, cells, column).unwrap(), expected, "{header}");
        }
        let error = filled("A1 (1),A2 (2)", ",", Some("Student")).unwrap_err();
        assert!(error.to_string().ends_with("A1 (1), A2 (2)"));
    }

    #[test]
    fn grading_again_replaces_our_own_comment_and_names_a_changed_mark() {
        let sheet = "sep=,\nIdentifier,Grade,Feedback comments\nParticipant 7,3,Tests: Old.\nParticipant 8,75,Good\n";
        let (csv, notes) = fill(sheet, None, &[("Ana", Some("7")), ("Bo", Some("8"))]).unwrap();

        assert!(
            csv.ends_with("7,75.00,Tests: Faults in CopyCell.\nParticipant 8,75.00,Good\n"),
            "{csv}"
        );
        assert!(
            notes.ends_with("another mark in the sheet: Participant 7 (3 to 75.00)."),
            "{notes}"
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
