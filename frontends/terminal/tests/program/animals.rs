use crate::ScratchFolder;

const PETS: &str = "pet;Fur;Wet\ncat;1;0\ndog;1;0\neel;0;1\n";

#[test]
fn animals_talks_plainly_without_a_terminal() {
    let scratch = ScratchFolder::new();
    assert!(scratch.output("animals").ends_with("Bye!\n"));
    assert_eq!(scratch.read("animals.tree"), "Aelephant\n");

    let (dialogue, _) = scratch.run("animals", "y\nn\ncow\nMoo?\ny\n", 0);
    assert!(dialogue.contains("What was the animal? cow\n"));
    assert_eq!(scratch.json("animals check animals.tree", 0)["animals"], 2);
}

#[test]
fn convert_goes_by_the_content_and_names_what_is_odd() {
    let scratch = ScratchFolder::new();
    scratch.write("pets.txt", &format!("{PETS}Eel;0;1\n"));

    let (_, warnings) = scratch.run("animals convert pets.txt -o pets.tree", "", 0);
    assert!(warnings.contains("pets.txt: row 5") && warnings.contains("separates cat, dog"));
    assert_eq!(
        scratch.read("pets.tree"),
        "QFur?\nAeel\nQIs it a cat?\nAdog\nAcat\n"
    );

    scratch.output("animals convert pets.tree -o pets.SVG");
    assert!(scratch.read("pets.SVG").starts_with("<svg"));
    let (table, _) = scratch.run("animals convert - --to csv", "Q:Fur\n\nA:cat\nA:eel", 0);
    assert_eq!(table, "animal,Fur?\neel,n\ncat,y\n");

    let (_, error) = scratch.run("animals convert - -o pets.tree", "a,b,c\ncat,1,0\neel,1", 2);
    assert!(error.contains("standard input: row 3"));
    assert!(scratch.read("pets.tree").starts_with("QFur?"));
}

#[test]
fn a_table_is_written_only_with_learn() {
    let scratch = ScratchFolder::new();
    let teach_fox = "y\nn\ny\nn\nn\nn\nfox\nWild?\ny\n";
    scratch.write("pets.csv", PETS);

    scratch.run("animals --smart --table pets.csv", teach_fox, 0);
    assert_eq!(scratch.read("pets.csv"), PETS);
    assert!(!scratch.path("home").exists());

    scratch.run("animals --smart --table pets.csv --learn", teach_fox, 0);
    assert_eq!(
        scratch.read("pets.csv"),
        "pet;Fur;Wet;Wild?\ncat;1;0;n\ndog;1;0;\neel;0;1;\nfox;y;n;y\n"
    );
}

#[test]
fn a_damaged_table_of_ones_own_is_reported_and_kept() {
    let scratch = ScratchFolder::new();
    std::fs::create_dir(scratch.path("home")).unwrap();
    scratch.write("home/animals.csv", "animal,Fur,Wet\ncat,y,n\neel,n");

    assert!(
        scratch
            .run("animals --smart", "y\n", 2)
            .1
            .contains("animals.csv: row 3")
    );
    assert!(scratch.read("home/animals.csv").ends_with("eel,n"));
}

#[test]
fn a_lesson_that_changes_the_encoding_keeps_the_original() {
    let scratch = ScratchFolder::new();
    let tree = b"QFur?\nA\xc3\xa9meu\nAcat\xff\n";
    let table = b"pet;Fur;Wet\ncat;1;0\ndog;1;0\n\xe9el;0;1\n";
    let cases: [(&str, &[u8], &str, &str); 3] = [
        ("a.tree", tree, "--tree a.tree", "y\ny\nn\nyak\nBig?\ny\n"),
        ("b.tree", tree, "convert b.tree -o b.tree", ""),
        (
            "c.csv",
            table,
            "--table c.csv --learn",
            "y\nn\ny\nn\nn\nn\nfox\nWild?\ny\n",
        ),
    ];
    for (name, bytes, words, answers) in cases {
        std::fs::write(scratch.path(name), bytes).unwrap();
        let (line, original) = (format!("animals {words}"), format!("{name}.original"));

        assert!(scratch.run(&line, answers, 0).1.contains(&original));
        assert_eq!(scratch.run(&line, answers, 0).1, "");
        assert_eq!(std::fs::read(scratch.path(&original)).unwrap(), bytes);
    }
}

#[test]
fn a_table_file_with_an_accent_has_a_byte_order_mark() {
    let scratch = ScratchFolder::new();
    let teach = |name: &str| {
        let answers = format!("y\n{}{name}\nOdd?\ny\n", "n\n".repeat(25));
        scratch.run("animals --smart", &answers, 0);
        scratch.read("home/animals.csv")
    };
    assert!(teach("jabberwock").starts_with("animal,"));
    let marked = teach("émeu");
    assert!(marked.starts_with("\u{feff}animal,"));

    scratch.write("home/animals.csv", marked.trim_start_matches('\u{feff}'));
    assert!(teach("snark").starts_with("\u{feff}animal,"));

    scratch.output("animals convert home/animals.csv -o copy.csv");
    let piped = scratch.output("animals convert copy.csv --to csv");
    assert_eq!(scratch.read("copy.csv"), format!("\u{feff}{piped}"));
}

#[test]
fn a_bad_output_is_refused_first_and_an_odd_one_is_warned_of() {
    let scratch = ScratchFolder::new();
    scratch.write("pets.csv", PETS).write("a.tree", "Acat\n");

    for (words, cause) in [
        ("convert missing -o nowhere/a.tree", "no folder nowhere"),
        ("convert pets.csv -o pets.csv --to tree", "also an input"),
        ("convert a.tree -o ./a.tree --to svg", "also an input"),
        ("--table . --learn", "it is a folder"),
    ] {
        let (_, error) = scratch.run(&format!("animals {words}"), "", 2);
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(scratch.read("pets.csv"), PETS);

    let (_, warning) = scratch.run("animals convert a.tree -o a.docx", "", 0);
    assert!(warning.contains("is not a .docx file"), "{warning}");
}

#[test]
fn knows_understands_other_names_and_says_no_to_strangers() {
    let scratch = ScratchFolder::new();
    let (output, _) = scratch.run("animals knows Ladybugs wolves zorblat --json", "", 1);
    let known = crate::records(&output);
    assert_eq!(known[0]["asked"], "Ladybugs");
    assert_eq!(known[0]["animal"], "ladybird");
    assert_eq!(known[1]["animal"], "wolf");
    assert!(known[2]["animal"].is_null());
}
