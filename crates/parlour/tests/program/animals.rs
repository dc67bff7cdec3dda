use crate::Scratch;

const PETS: &str = "pet;Fur;Wet\ncat;1;0\ndog;1;0\neel;0;1\n";

#[test]
fn animals_talks_plainly_without_a_terminal() {
    let scratch = Scratch::new();
    assert!(scratch.output("animals").ends_with("Bye!\n"));
    assert_eq!(scratch.read("animals.tree"), "Aelephant\n");

    let (dialogue, _) = scratch.run("animals", "y\nn\ncow\nMoo?\ny\n", 0);
    assert!(dialogue.contains("What was the animal? cow\n"));
    assert_eq!(scratch.json("animals check animals.tree", 0)["animals"], 2);
}

#[test]
fn convert_goes_by_the_content_and_names_what_is_odd() {
    let scratch = Scratch::new();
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
    let scratch = Scratch::new();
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
    let scratch = Scratch::new();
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
