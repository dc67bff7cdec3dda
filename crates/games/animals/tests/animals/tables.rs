//! Tables: reading, writing, amending, and turning into trees and back.

use parlour_animals::{Findings, Guesser, Table, TableError, Tree};
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{play, truth};

const PLAIN: &str = "animal,Fur?,Wet?\ncat,y,0.25\neel,n,\n";

fn table(source: &str) -> Table {
    source.parse().unwrap()
}

fn written(table: &Table) -> String {
    let mut bytes = Vec::new();
    table.write(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn amended(source: &[u8], findings: Findings) -> String {
    let mut bytes = Vec::new();
    let learned = Table::amend(source, &[findings], &mut bytes).unwrap();
    assert_eq!(learned, Table::read(bytes.as_slice()).unwrap());
    String::from_utf8(bytes).unwrap()
}

/// Tables of yes and no, small enough that some animals have the same answers.
fn tables() -> impl Strategy<Value = Table> {
    let row = |questions| vec(prop::bool::weighted(0.3), questions);
    let rows = (1..=8_usize).prop_flat_map(move |questions| vec(row(questions), 1..=40));

    rows.prop_map(|rows| {
        let mut source = String::from_iter((0..rows[0].len()).map(|number| format!(",q{number}")));
        for (animal, row) in rows.iter().enumerate() {
            source += &format!("\na{animal}");
            source.extend(row.iter().map(|&is_yes| if is_yes { ",y" } else { ",n" }));
        }
        table(&source)
    })
}

#[test]
fn a_table_that_was_stored_opens_whole() {
    let source = include_str!("frozen/table.csv");
    let stored = table(source);

    assert_eq!(stored.animals(), ["cat", "@émeu"]);
    assert_eq!(stored.questions(), ["Fur?", "Big, or \"huge\"?", "=1?"]);
    assert_eq!(
        [1, 2].map(|question| stored.chance_of_yes(1, question)),
        [Some(0.5), None]
    );
    assert_eq!(written(&stored), source);
}

#[test]
fn every_way_of_saving_a_sheet_reads_the_same() {
    let spellings = [
        "My animals\n\nanimal;Fur;Wet\ncat;TRUE;0,25\n;;\neel;False;\n\n",
        "Animals, 2 of them\nname\tFur\tWet\ncat\tx\t25%\neel\t0\t?",
        "Animals, mine\n,Fur,Wet\ncat,1,\"0,25\"\neel,NO,,,",
        "\"Pets; wild, too\",,,\r\nanimal, Fur ,Wet,\r\n cat ,yes,.25,\r\neel,n,,\r\n",
        "Survey,,Class 4\nDate:,12 May,\nName:,Sam,Lee\nanimal,Fur,Wet\ncat,y,0.25\neel,n,",
        "sep=;\n\"animal\";\"Fur\";\"Wet\"\ncat;y;0.25\neel;n;",
    ];
    for source in spellings {
        assert_eq!(written(&table(source)), PLAIN, "{source}");
    }
}

#[test]
fn a_column_of_other_values_is_a_question_for_each() {
    assert_eq!(
        written(&table("animal,Legs?\ncat,4\neel,0\ndog,4\nyeti,")),
        "animal,Legs: 4?,Legs: 0?\ncat,y,n\neel,n,y\ndog,y,n\nyeti,,\n"
    );
}

#[test]
fn a_bad_table_is_refused_at_its_row_or_column() {
    let cases = [
        (
            "Title\n\na,Fur,Wet\ncat,y,n\n\neel,n\n",
            "row 6 (`eel`): 2 cells, but the header has 3",
        ),
        ("a,Fur\ncat,y\neel,n,y\n", "row 3 (`eel`): 3 cells"),
        ("a,Fur,Wet\ncat,y,n\neel,\"n,y\ndog,y,n", "row 3"),
        ("a,Fur\ncat,y\n,n\n", "row 3: column 1 is empty"),
        (
            "a,,Wet\ncat,y,n\n",
            "column 2: it has answers but no heading",
        ),
        ("a,Fur,fur?\ncat,y,n\n", "column 3: `fur?` is also column 2"),
        (
            "a,Fur,Wet\ncat,n,\"y\ndog,n,y",
            "row 2: a quote is never closed",
        ),
        ("a,Legs\nbat,two,brown\ncat,four", "row 2 (`bat`)"),
        (
            "a,Colour,Home,\nbat,black,cave,mine\ncat,ginger,house,",
            "column 4",
        ),
        (
            "a,Legs,Legs: 2\nbat,2,y",
            "column 3: `Legs: 2?` is also column 2",
        ),
        ("a,Fur\n", "row 1: no animals"),
        ("a,Fur\ncat,\neel,\n", "no usable column"),
        ("", "no usable column"),
    ];
    for (source, expected) in cases {
        let error = source.parse::<Table>().unwrap_err().to_string();
        assert!(error.starts_with(expected), "{source}: {error}");
    }
}

#[test]
fn a_column_of_too_many_values_is_named_even_if_the_animal_repeats() {
    let rows = String::from_iter((0..11_000).map(|number| format!("cat,y,v{number}\n")));
    let error = format!("animal,Fur,Note\n{rows}")
        .parse::<Table>()
        .unwrap_err();
    assert!(
        error
            .to_string()
            .starts_with("column 3: a question for each")
    );
}

#[test]
fn a_doubled_animal_is_merged_with_a_warning() {
    let frogs = table("a,Green,Deadly,Loud\nfrog,y,n,\ncat,n,n,\nFrog,y,y,");
    assert_eq!(
        written(&frogs),
        "animal,Green?,Deadly?,Loud?\nfrog,y,0.5,\ncat,n,n,\n"
    );

    let warnings = Vec::from_iter(frogs.warnings().iter().map(ToString::to_string));
    assert!(warnings[0].starts_with("row 4: `Frog` is also row 2"));
    assert!(warnings[1].starts_with("column 4: `Loud` has no answers"));
}

#[test]
fn a_column_of_ticks_has_its_noes_empty_and_stays_so() {
    let source = "animal,Fly,Colour\nbat,X,black\ncat,,ginger\n";
    assert!(written(&table(source)).ends_with("\nbat,y,y,n\ncat,n,n,y\n"));

    let (_, owl) = play(
        &mut Guesser::new(table(source)),
        "owl",
        "Colour",
        |question| question == "Fly?",
    );
    assert_eq!(
        amended(source.as_bytes(), owl),
        "animal,Fly,Colour,Colour?\nbat,X,black,n\ncat,,ginger,\nowl,x,,y\n"
    );
}

#[test]
fn a_slip_in_a_column_of_answers_is_named() {
    let rows = String::from_iter((0..10).map(|number| format!("a{number},y\n")));
    let slipped = table(&format!("a,Fur\n{rows}yeti,N/A\ncat,yse"));
    assert!(
        slipped.warnings()[0]
            .to_string()
            .starts_with("row 13, column 2: `yse`")
    );
    assert_eq!(slipped.questions(), ["Fur: y?", "Fur: yse?"]);
}

#[test]
fn what_is_taught_comes_back_whole_and_stays_text() {
    for text in [
        "=SUM(A1)",
        "'=x",
        "@émeu, \"the big\"",
        "-a;b;c;d;e",
        "+\u{1b}",
        "'tis",
    ] {
        let mut guesser = Guesser::new(table(PLAIN));
        let (_, findings) = play(&mut guesser, text, text, |_| true);

        for source in [
            written(guesser.table()),
            amended(PLAIN.as_bytes(), findings),
        ] {
            let read_back = table(&source);
            assert_eq!(&read_back, guesser.table(), "{source}");
            assert_eq!(read_back.animals()[2], text);
            assert_eq!(read_back.questions()[2], format!("{text}?"));

            let mut cells = source
                .split([',', '\n'])
                .map(|cell| cell.trim_start_matches('"'));
            assert!(
                !cells.any(|cell| cell.starts_with(['=', '+', '-', '@'])),
                "{source}"
            );
        }
    }
}

#[test]
fn amending_keeps_the_sheet_as_its_owner_made_it() {
    let source =
        b"Caf\xe9 pets\r\n\r\nname;Fur;Legs\r\ncat;TRUE;4\r\n;;\r\neel;0,125;0\r\nhen;0;2\r\n";
    let mut guesser = Guesser::new(Table::read(&source[..]).unwrap());

    let (_, dog) = play(&mut guesser.clone(), "dog", "Barks", |question| {
        ["Fur?", "Legs: 4?"].contains(&question)
    });
    assert_eq!(
        amended(source, dog),
        "\u{feff}Café pets\r\n\r\nname;Fur;Legs;Barks?\r\ncat;TRUE;4;n\r\n;;\r\neel;0,125;0;\r\nhen;0;2;\r\ndog;;4;y\r\n"
    );

    let (_, bald_cat) = play(&mut guesser, "cat", "", |_| false);
    assert!(amended(source, bald_cat).contains("\ncat;0,75;4\r\n;;\r\neel;0,125;0\r"));
}

#[test]
fn a_lesson_that_would_change_the_delimiter_is_refused() {
    let source = "animal,Fur\nbat;,\ncat,a;b";
    let (_, findings) = play(&mut Guesser::new(table(source)), "x;y", "p;q", |_| false);

    let mut written = Vec::new();
    let amended = Table::amend(source.as_bytes(), &[findings], &mut written);
    assert!(
        matches!(amended, Err(TableError::Ambiguous)) && written.is_empty(),
        "{amended:?}"
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(200))]

    #[test]
    fn true_answers_reach_every_animal_and_only_twins_are_reported(table in tables()) {
        let (tree, alike) = table.to_tree();
        assert_eq!(tree.summary().unwrap().animals, table.animals().len());

        let row = |animal| {
            Vec::from_iter(
                table
                    .questions()
                    .iter()
                    .map(|text| truth(&table, animal, text)),
            )
        };
        for (animal, name) in table.animals().iter().enumerate() {
            let mut node = tree.root().unwrap();
            while !node.is_leaf() {
                let answer = match node.text().strip_prefix("Is it an ") {
                    Some(asked) => asked == format!("{name}?"),
                    None => truth(&table, animal, node.text()),
                };
                node = node.child(answer).unwrap();
            }
            assert_eq!(node.text(), name);

            let twins = (0..table.animals().len()).filter(|&other| row(other) == row(animal));
            let group = alike.iter().find(|group| group.contains(&name.as_str()));
            assert_eq!(group.map_or(1, Vec::len), twins.count());
        }
    }
}

#[test]
fn the_evenest_question_is_asked_first() {
    let (tree, _) = table("a,Rare,Half,Odd\nw,y,y,y\nx,n,y,n\ny,n,n,y\nz,n,n,n").to_tree();
    assert_eq!((tree.root().unwrap().text(), tree.height()), ("Half?", 2));
}

#[test]
fn a_lopsided_tree_survives_becoming_a_table() {
    let tree: Tree = "QMoo?\nQFur?\nQWet?\nAhen\nAeel\nQPurrs?\nAdog\nAcat\nAcow"
        .parse()
        .unwrap();
    let source = written(&Table::from_tree(&tree).unwrap());

    assert!(source.starts_with("animal,Moo?,Fur?,Wet?,Purrs?\nhen,n,n,n,\n"));
    assert_eq!(table(&source).to_tree().0, tree);
}
