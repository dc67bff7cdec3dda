//! Maps as people draw them, and files that are not levels at all.

use parlour_pacman::{Format, Level, LevelFile};

use crate::layout;

const DRAWN: [&str; 5] = ["#######", "#G..X.#", "  .#.", "#o.P..#", "#######"];

fn expected() -> Level {
    layout(&["%%%%%%%", "%G..o.%", "--.%.--", "%o.P..%", "%%%%%%%"])
}

fn read(text: &str) -> (Level, Vec<String>) {
    let file = LevelFile::read(text.as_bytes()).unwrap();
    assert_eq!(file.format, Format::Lay);
    let warnings = file.warnings.iter().map(ToString::to_string);
    (file.level, warnings.collect())
}

#[test]
fn a_map_of_hashes_keeps_its_tunnel_however_it_is_written() {
    let each_row = |spell: fn(&str) -> String| DRAWN.map(spell).join("\n");
    let spellings = [
        DRAWN.join("\n"),
        format!("\n{}  \r\n\r\n", DRAWN.join("\r\n")),
        each_row(|row| format!("\t  {row}")),
        each_row(|row| format!("    \"{row}\",")),
        each_row(|row| row.chars().flat_map(|symbol| [symbol, ' ']).collect()),
        each_row(|row| row.chars().flat_map(|symbol| [symbol, ',']).collect()),
    ];
    for text in spellings {
        assert_eq!(read(&text), (expected(), Vec::new()), "{text}");
        assert_eq!(Level::read(text.as_bytes()).unwrap(), expected());
    }
}

#[test]
fn a_title_and_a_legend_are_passed_over_with_a_warning() {
    for title in ["Level 1", "# My first level", "7 5", "level = ["] {
        let text = format!("{title}\n{}\n# = wall, . = pellet", DRAWN.join("\n"));
        let warning = "line 1: passed over 2 lines outside the map".to_owned();
        assert_eq!(read(&text), (expected(), vec![warning]), "{text}");
    }
}

#[test]
fn an_unknown_character_is_floor_with_a_warning() {
    let (level, warnings) = read("%%%%%%\n%P.F %\n%X=F.%\n%%%%%%");
    assert_eq!(level, layout(&["%%%%%%", "%P.  %", "%   .%", "%%%%%%"]));
    assert_eq!(
        warnings,
        [
            "line 2: `F` is not a cell, so it is read as floor in 2 places",
            "line 3: `X` is not a cell, so it is read as floor in 1 place",
            "line 3: `=` is not a cell, so it is read as floor in 1 place",
        ]
    );
}

#[test]
fn what_is_not_a_level_is_named() {
    let too_tall = "#.#\n".repeat(300);
    let files: [(&[u8], &str); 10] = [
        (b"<?xml version='1.0'?>\n<row>#####</row>", "this is XML,"),
        (
            b"<html>#####\n#P..#\n#...#\n#.G.#\n#####",
            "this is an HTML",
        ),
        (b"{\"level\": [[1, 1],\n[1, 0]]}", "this is JSON,"),
        (b"%PDF-1.4\n1 0 obj\n<< /Type\n%%EOF", "this is a PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "this is a picture,"),
        (b"PK\x03\x04word/document.xml", "this is a zip archive,"),
        (b"animal,Fur\ncat,y\neel,n\nyak,y\n", "this is not a level"),
        (b"% A paper\n\\begin{document}\n", "this is not a level"),
        (b"Me\nMine\nthree\nfive\nqwwwe\n", "line 3: the row count"),
        (too_tall.as_bytes(), "a level has 1 to 256"),
    ];
    for (bytes, start) in files {
        let error = LevelFile::read(bytes).unwrap_err().to_string();
        assert!(error.starts_with(start), "{start}: {error}");
    }
}

#[test]
fn cells_in_a_spreadsheet_or_in_lists_keep_their_places() {
    let each_row = |spell: fn(char) -> String, between: &str| {
        DRAWN.map(|row| Vec::from_iter(row.chars().map(spell)).join(between))
    };
    let bare = |cell: char| cell.to_string().trim().to_owned();
    let csv = each_row(bare, ",");
    let numbered = (0..).zip(&csv).map(|(index, row)| format!("{index},{row}"));
    let characters = each_row(|cell| format!("'{cell}'"), ", ");
    let json = each_row(|cell| format!("\"{cell}\""), ",\n");

    let spellings = [
        csv.join("\n"),
        csv.join("\n").replace('#', "%").replace('X', "o"),
        Vec::from_iter(numbered).join("\n"),
        each_row(bare, "; ").join("\n"),
        each_row(bare, "\t").join("\n"),
        each_row(|cell| format!("\"{cell}\""), ",").join("\n"),
        format!("level = [[{}]]", characters.join("], # it's a row\n [")),
        format!("[[{}]]", characters.join("], [")),
        format!("[[\n{}\n]]", json.join("\n],\n[\n")),
        format!("{DRAWN:?}"),
        format!("level = {DRAWN:?}"),
        format!("{:?}", DRAWN.join("\n")),
    ];
    for text in spellings {
        assert_eq!(read(&text).0, expected(), "{text}");
    }
}

#[test]
fn a_row_whose_cells_are_unclear_is_refused() {
    for text in [
        "#,#,#,#\n#,P,..,#\n#,#,#,#",
        "level = [['#','#','#'],\n['#',None,'#'],\n['#','#','#']]",
    ] {
        let error = LevelFile::read(text.as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("line 2: "), "{error}");
    }
}

#[test]
fn the_advice_for_an_unplayable_map_mends_it() {
    for (text, advice) in [("####\n#_.#\n####", "P"), ("####\n#P_#\n####", ".")] {
        let report = read(&text.replace('_', " ")).0.check();
        let fault = report.fault().unwrap().to_string();
        assert!(fault.contains(&format!("`{advice}`")), "{fault}");
        assert!(read(&text.replace('_', advice)).0.check().is_playable());
    }
}
