//! Fuzzes what a teacher gives to `lab grade`: a rubric, a gradebook, and the zip of a class.

#![no_main]

use std::fs;

use parlour_core::text;
use parlour_labs::{Class, Gradebook, Lab, Rubric};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lab = Lab::named("bit-maze").unwrap();
    let text = text::decode(bytes.to_vec());

    if let Ok(rubric) = Rubric::parse(lab, &text) {
        let again = Rubric::parse(lab, &rubric.to_toml()).unwrap();
        assert_eq!(again.points(), rubric.points());
    }
    for column in [None, Some("A")] {
        if let Ok(gradebook) = Gradebook::parse(&text, lab, column) {
            gradebook.fill(&[], &[]).unwrap();
        }
    }

    if bytes.starts_with(b"PK") {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        let Ok(class) = Class::open(file.path()) else {
            return;
        };
        for work in class
            .students
            .iter()
            .flat_map(|student| class.work(student))
        {
            assert!(
                work.paths()
                    .flat_map(|path| path.split('/'))
                    .all(|part| !["", ".."].contains(&part))
            );
        }
    }
});
