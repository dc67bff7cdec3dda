//! Draws a tree as an SVG picture. The root is on the left, each animal has its own row, and each
//! yes branch is above its no branch.

use std::io::{self, Write};

use parlour_core::text::{printable, xml_escaped, yes_or_no};
use unicode_width::UnicodeWidthStr;

use crate::{Node, Tree};

const MARGIN: u64 = 20;
const ROW: u64 = 34;
const BOX_HEIGHT: u64 = 26;
/// The width allowed for a character, which is a little more than the font needs.
const CHARACTER: u64 = 8;
const PADDING: u64 = 10;
/// A line runs `STEM` pixels from a question to its fork, and `BRANCH` pixels from there to each
/// answer.
const STEM: u64 = 12;
const BRANCH: u64 = 38;

/// A longer text is split into parts. Most SVG programs read files with libxml2, which refuses a
/// single piece of text of 10 MB.
const MAX_TEXT_BYTES: usize = 1 << 20;

const STYLE: &str = "\
text{font:13px monospace;fill:#1e1e34;white-space:pre}\
.question{fill:#ececf8;stroke:#54547c}.animal{fill:#ffcc48;stroke:#a07810}\
path{fill:none;stroke-width:1.5}path.yes{stroke:#28965a}path.no{stroke:#be4054}\
text.yes{fill:#1c7a46;font-size:10px}text.no{fill:#be4054;font-size:10px}";

struct Label<'a> {
    node: Node<'a>,
    parent: Option<usize>,
    left: u64,
    width: u64,
    middle: u64,
}

impl Tree {
    /// Draws the tree as SVG.
    ///
    /// # Errors
    ///
    /// If `writer` fails.
    pub fn write_svg(&self, mut writer: impl Write) -> io::Result<()> {
        let labels = lay_out(self);
        let furthest =
            |edge: fn(&Label) -> u64| labels.iter().map(edge).max().unwrap_or(0) + MARGIN;
        let width = furthest(|label| label.left + label.width);
        let height = furthest(|label| label.middle + BOX_HEIGHT / 2);

        writeln!(
            writer,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">"#
        )?;
        writeln!(writer, "<style>{STYLE}</style>")?;
        writeln!(
            writer,
            r##"<rect width="100%" height="100%" fill="#fff"/>"##
        )?;
        for label in &labels {
            if let Some(parent) = label.parent {
                write_branch(&mut writer, &labels[parent], label)?;
            }
            write_label(&mut writer, label)?;
        }
        writeln!(writer, "</svg>")
    }
}

/// Works out where each node's box goes. The boxes are returned in preorder.
fn lay_out(tree: &Tree) -> Vec<Label<'_>> {
    let mut labels: Vec<Label> = Vec::new();
    let mut ancestors: Vec<usize> = Vec::new();
    for (node, depth) in tree.preorder() {
        ancestors.truncate(depth);
        let parent = ancestors.last().copied();
        ancestors.push(labels.len());

        let after = |parent: &Label| parent.left + parent.width + STEM + BRANCH;
        labels.push(Label {
            node,
            parent,
            left: parent.map_or(MARGIN, |parent| after(&labels[parent])),
            width: printable(node.text()).width() as u64 * CHARACTER + 2 * PADDING,
            middle: 0,
        });
    }

    // In reverse preorder, each yes comes before its no, and both come before their question. So a
    // question can be placed midway between its answers.
    let mut next_row = MARGIN + BOX_HEIGHT / 2;
    for index in (0..labels.len()).rev() {
        if labels[index].node.is_leaf() {
            labels[index].middle = next_row;
            next_row += ROW;
        }
        let Label { parent, middle, .. } = labels[index];
        if let Some(parent) = parent {
            let so_far = &mut labels[parent].middle;
            *so_far = match *so_far {
                0 => middle,
                other => other.midpoint(middle),
            };
        }
    }
    labels
}

fn write_branch(writer: &mut impl Write, question: &Label, answer: &Label) -> io::Result<()> {
    let word = yes_or_no(answer.node.is_right_child());
    let (start, from, to) = (
        question.left + question.width,
        question.middle,
        answer.middle,
    );
    writeln!(
        writer,
        r#"<path class="{word}" d="M{start} {from}h{STEM}V{to}h{BRANCH}"/><text class="{word}" x="{}" y="{}">{word}</text>"#,
        start + STEM + PADDING,
        to - 4
    )
}

fn write_label(writer: &mut impl Write, label: &Label) -> io::Result<()> {
    let (class, radius) = match label.node.is_leaf() {
        true => ("animal", BOX_HEIGHT / 2),
        false => ("question", 4),
    };
    writeln!(
        writer,
        r#"<rect class="{class}" x="{}" y="{}" width="{}" height="{BOX_HEIGHT}" rx="{radius}"/><text x="{}" y="{}">{}</text>"#,
        label.left,
        label.middle - BOX_HEIGHT / 2,
        label.width,
        label.left + PADDING,
        label.middle + 4,
        content_of(label.node.text())
    )
}

/// `text` as the content of a `<text>` element, in parts if it is very long.
fn content_of(mut text: &str) -> String {
    if text.len() <= MAX_TEXT_BYTES {
        return xml_escaped(text);
    }
    let mut content = String::new();
    while !text.is_empty() {
        let (part, rest) = text.split_at(text.floor_char_boundary(MAX_TEXT_BYTES));
        content += &format!("<tspan>{}</tspan>", xml_escaped(part));
        text = rest;
    }
    content
}
