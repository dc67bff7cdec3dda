//! Tables as people keep them: with ticks, row numbers, two rows of headings, totals and notes.

use parlour_animals::{Guesser, Table};

use crate::play;

const PLAIN: &str = "animal,Flies,Pet\nbat,y,n\ncat,n,y\ncow,n,n\nhen,y,y\n";

fn table(source: &str) -> Table {
    source.parse().unwrap_or_else(|e| panic!("{source}: {e}"))
}

fn warnings(table: &Table) -> Vec<String> {
    table.warnings().iter().map(ToString::to_string).collect()
}

/// `source` after it has been taught an `animal` for which every answer is yes.
fn taught(source: &str, animal: &str) -> String {
    let mut guesser = Guesser::new(table(source));
    let (_, findings) = play(&mut guesser, animal, "Talks", |_| true);

    let mut bytes = Vec::new();
    let learned = Table::amend(source.as_bytes(), &[findings], &mut bytes).unwrap();
    assert_eq!(learned.animals(), guesser.table().animals(), "{source}");
    assert_eq!(learned.questions(), guesser.table().questions(), "{source}");
    String::from_utf8(bytes).unwrap()
}

#[test]
fn every_layout_reads_as_the_plain_table_and_takes_a_lesson() {
    let spellings = [
        "animal,Flies,Pet\nbat,✓,\ncat,,✔\u{fe0f}\ncow,,\nhen,☑,✅",
        "animal,Flies,Pet\nbat,✓,✗\ncat,✘,✓\ncow,☐,❌\nhen,✓,✓",
        "animal,Flies,Pet\nbat,✓,x\ncat,X,✓\ncow,x,x\nhen,✓,✓",
        "animal,Flies,Pet\nbat,☒,☐\ncat,☐,☒\ncow,☐,☐\nhen,☒,☒",
        ",animal,Flies,Pet\n0,bat,y,n\n1,cat,n,y\n2,cow,n,n\n3,hen,y,y",
        "Nr;Tier;Flies;Pet\n7.;bat;1;0\n2.;cat;0;1\n9.;cow;0;0\n4.;hen;1;1",
        ",id,a,Flies,Pet\n0,11,bat,y,n\n1,12,cat,n,y\n2,13,cow,n,n\n3,14,hen,y,y",
        ",,,\n,Zoo,,\n,,Flies,Pet\n,bat,y,n\n,cat,n,y\n,cow,n,n\n,hen,y,y",
        ",a,Flies,Pet\n0.0,bat,y,n\n?,cat,n,y\n2.0,cow,n,n\n3.0,hen,y,y",
        "ID,a,Flies,Pet\nA1,bat,y,n\nA2,cat,n,y\nB1,cow,n,n\nB2,hen,y,y",
        "animal,Flies,Pet\n,(y/n),[0 or 1]\nbat,y,0\ncat,n,1\ncow,n,0\nhen,y,1",
        ",Short,Names\n,Flies,Pet\nbat,y,n\ncat,n,y\ncow,n,n\nhen,y,y",
        ",1,2\nanimal,Flies,Pet\nbat,y,n\ncat,n,y\ncow,n,n\nhen,y,y",
        "animal,Flies,Pet\n,y/n,y/n\nbat,y,n\ncat,n,y\ncow,n,n\nhen,y,y",
        "animal,Body,Pet\n,Flies,\nbat,y,n\ncat,n,y\ncow,n,n\nhen,y,y",
        ",Body,Home\n,Flies,Pet\nanimal,,\nbat,y,n\ncat,n,y\ncow,n,n\nhen,y,y",
        ",Body,Body\n,Flies,Pet\nanimal,,\nbat,1,0\ncat,0,1\ncow,0,0\nhen,1,1",
        ",Body,Home\n,Flies,Pet\nbat,1.0,0.0\ncat,0.0,1.0\ncow,0.0,0.0\nhen,1.0,1.0",
        "0,1,2\nanimal,Flies,Pet\nbat,1,0\ncat,0,1\ncow,0,0\nhen,1,1",
        ",,Body,Home\nNo,Name,Flies,Pet\n1,bat,✓,\n2,cat,,✓\n3,cow,,\n4,hen,✓,✓",
    ];
    for source in spellings {
        let read = table(source);
        assert_eq!(read, table(PLAIN), "{source}");
        assert_eq!(warnings(&read), [""; 0], "{source}");
        assert_eq!(table(&taught(source, "jay")), table(&taught(PLAIN, "jay")));
    }
}

#[test]
fn a_row_of_totals_is_passed_over_with_a_warning() {
    for totals in [
        "Total,2,2",
        "TOTALS:,3,",
        "Average,0.5,50%",
        "Sum,=SUM(B2:B5),=SUM(C2:C5)",
        ",2,2",
        "Total,2,to do",
        "Insgesamt,2,2",
    ] {
        let source = format!("{PLAIN}\n{totals}\n");
        let read = table(&source);
        assert_eq!(read, table(PLAIN), "{totals}");
        assert_eq!(
            warnings(&read),
            ["row 7: it holds totals, so it is passed over"]
        );
        assert_eq!(table(&taught(&source, "jay")), table(&taught(PLAIN, "jay")));
    }
}

#[test]
fn an_animal_is_not_taken_for_totals_headings_or_a_row_number() {
    let cases = [
        ("a,Fur,Legs\neel,0,0\nasp,0,0\nhen,0,2", "eel asp hen"),
        ("a,Fur,Wet\ncat,1,0\neel,0,1\notter,1,1", "cat eel otter"),
        ("a,Fur\ncat,y\ncount,n", "cat count"),
        ("a,Fur,Wet\nyeti,maybe,maybe\ncat,y,n", "yeti cat"),
        ("animal,Fur,Wet\nyeti,often,rarely\ncat,y,n", "yeti cat"),
        ("a,Fur,Colour\nyeti,,white\ncat,y,red", "yeti cat"),
        ("a,Colour,Fur\n1,red,y\n2,red,n\n3,tan,n", "1 2 3"),
        ("id,Colour,Fur\nbat,tan,y\neel,red,n", "bat eel"),
        ("a,1,2,3\ncat,y,n,y", "cat"),
    ];
    for (source, animals) in cases {
        assert_eq!(table(source).animals().join(" "), animals, "{source}");
    }
    assert!(taught(PLAIN, "total").contains("\ntotal,y,y,y"));
}

#[test]
fn headings_that_repeat_are_told_apart_by_their_groups() {
    let source = ",Fur,,Eyes,\nanimal,Dark,Big,Dark,Big\ncat,y,n,n,y\nowl,n,n,y,y";
    assert_eq!(
        table(source).questions(),
        ["Fur: Dark?", "Fur: Big?", "Eyes: Dark?", "Eyes: Big?"]
    );
    assert!(taught(source, "jay").starts_with(",Fur,,Eyes,,\nanimal,Dark,Big,Dark,Big,Talks?\n"));

    let doubtful = table("Gruppe,Körper,Heim\nTier,Fliegt,Zahm\nKuh,n,y");
    assert_eq!(doubtful.questions(), ["Fliegt?", "Zahm?"]);
    assert!(warnings(&doubtful)[0].starts_with("row 2: `Tier` has no answers"));
}

#[test]
fn a_table_without_a_header_is_refused() {
    for source in [
        "bat,yes,no\ncat,no,0.7\ndog,no,yes",
        "bat,1,0,2,black\ncat,0,1,4,ginger",
        "bat,✓,\ncat,,✓",
        "0,bat,y,n\n1,cat,n,y",
        "bat,black,cave\ncat,black,house",
        "bat,y,n",
    ] {
        let error = source.parse::<Table>().unwrap_err().to_string();
        assert!(
            error.starts_with("row 1: the table has no header"),
            "{source}: {error}"
        );
    }
}

#[test]
fn column_numbers_are_not_a_header() {
    for source in [
        "0,1,2\nbat,1,0\neel,0,1",
        "1;2;3\nbat;y;n\neel;n;y",
        ",0,1,2\n0,bat,1,0\n1,eel,0,1",
    ] {
        let error = source.parse::<Table>().unwrap_err().to_string();
        assert!(
            error.starts_with("row 2: the table has no header"),
            "{source}: {error}"
        );
    }
}

#[test]
fn named_rows_of_headings_add_no_animal() {
    let read =
        table("group,Body,Body\ntrait,Flies,Pet\nanimal,,\nbat,1,0\ncat,0,1\ncow,0,0\nhen,1,1");
    assert_eq!(read, table(PLAIN));
}

#[test]
fn a_lesson_is_written_in_the_sheets_own_manner() {
    let source = "Zoo\n,,Body,Home\nNo,Name,Flies,Pet\n1,bat,✔,✗\n5,hen,✔,✓\n2,cat,,✓\n3,cow,,✗\n\nTotal,,2,2\n";
    assert_eq!(
        taught(source, "jay"),
        "Zoo\n,,Body,Home,\nNo,Name,Flies,Pet,Talks?\n1,bat,✔,✗,\n5,hen,✔,✓,n\n2,cat,,✓,\n3,cow,,✗,\n6,jay,✔,✓,y\n\nTotal,,3,3,\n"
    );
}

#[test]
fn a_first_accent_brings_a_byte_order_mark() {
    assert!(taught(PLAIN, "émeu").starts_with("\u{feff}animal,"));
    assert!(taught(PLAIN, "emu").starts_with("animal,"));
}

#[test]
fn free_text_costs_no_questions_and_is_kept() {
    let row = |n: usize| format!("a{n},{},kind {},note {n}\n", n % 2, n % 300);
    let source = "animal,Odd,Kind,Notes\n".to_owned() + &String::from_iter((0..1200).map(row));

    let read = table(&source);
    assert_eq!(read.questions().len(), 1 + 300);
    assert!(warnings(&read)[0].starts_with("column 4: `Notes` has too many different values"));
    assert_eq!(taught(&source, "jay").matches(",note ").count(), 1200);
}

#[test]
fn answers_in_the_first_column_are_not_taken_for_names() {
    for source in [
        "Fur,animal,Wet\ny,cat,n\nn,eel,y",
        "Fur,Wet,Name\n1,0,cat\n0,1,eel",
    ] {
        let error = source.parse::<Table>().unwrap_err().to_string();
        assert!(error.ends_with("move it to be the first column"), "{error}");
    }
}

#[test]
fn a_value_with_a_question_mark_makes_no_second_question() {
    let read = table("animal,Colour\nbat,brown\nyeti,Brown?\ncat,red");
    assert_eq!(read.questions(), ["Colour: brown?", "Colour: red?"]);
}
