//! What the page shows of either game.

use std::cmp::Ordering;

use parlour_animals::MAX_TURNS;
use parlour_play::animals::conversation::{Controls, Mood, Speech};
use parlour_play::animals::guesser::{LEADERS_HIDDEN, NO_SURPRISES, Phase, RULES, explain};
use parlour_play::animals::leaders::{Leaders, Shown};
use parlour_play::animals::outline::Outline;
use parlour_play::animals::{MAX_TEXT_CHARACTERS, classic, count_animals, guesser};
use serde::Serialize;
use tsify::Tsify;

use super::diagram::{TreeNode, nodes_of};

/// The most warnings about a table that are listed.
const MAX_WARNINGS: usize = 10;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnimalsView {
    remark: String,
    question: String,
    mood: OwlMood,
    controls: AnimalsControls,
    /// How many animals the game knows.
    animals: usize,
    /// The heading of the panel.
    title: &'static str,
    panel: AnimalsPanel,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum OwlMood {
    Curious,
    Pleased,
    Stumped,
}

/// How the player can answer.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnimalsControls {
    Invitation,
    #[serde(rename_all = "camelCase")]
    Buttons {
        has_doubt: bool,
    },
    #[serde(rename_all = "camelCase")]
    Text {
        example: &'static str,
        max_characters: usize,
    },
}

/// The owl's reasoning, which is shown beside it.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnimalsPanel {
    #[serde(rename_all = "camelCase")]
    Tree {
        nodes: Vec<TreeNode>,
        /// Whether the chosen node is where a round has got to. Before a round, none is.
        has_path: bool,
    },
    #[serde(rename_all = "camelCase")]
    Leaders {
        turn: usize,
        turns: usize,
        leaders: Vec<AnimalLeader>,
        /// What to say instead, while the player has hidden the leaders.
        if_hidden: Option<&'static str>,
    },
    Rules {
        rules: Vec<&'static str>,
        warnings: Vec<String>,
    },
    #[serde(rename_all = "camelCase")]
    Surprises {
        surprises: Vec<AnimalSurprise>,
        if_none: &'static str,
    },
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnimalLeader {
    name: String,
    percent: String,
    /// From 0 to 1.
    bar_length: f64,
    trend: AnimalTrend,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum AnimalTrend {
    Rising,
    Steady,
    Falling,
}

#[derive(Serialize, Tsify)]
pub struct AnimalSurprise {
    question: String,
    explanation: String,
}

impl AnimalsView {
    pub fn of_classic(view: classic::View) -> Self {
        let panel = AnimalsPanel::Tree {
            nodes: nodes_of(&Outline::following(view.tree, &view.path)),
            has_path: view.is_end_shown,
        };
        Self::new(count_animals(view.tree), view.title(), panel, view.speech)
    }

    pub fn of_guesser(view: guesser::View) -> Self {
        let table = view.guesser.table();
        let panel = match view.phase {
            Phase::InRound => AnimalsPanel::Leaders {
                turn: view.turn(),
                turns: MAX_TURNS,
                leaders: Vec::from_iter(
                    view.leaders
                        .into_iter()
                        .flat_map(Leaders::shown)
                        .map(AnimalLeader::of),
                ),
                if_hidden: view.leaders.is_none().then_some(LEADERS_HIDDEN),
            },
            Phase::Waiting => AnimalsPanel::Rules {
                rules: RULES.into(),
                warnings: Vec::from_iter(
                    (table.warnings().iter().take(MAX_WARNINGS)).map(ToString::to_string),
                ),
            },
            Phase::AfterRound => AnimalsPanel::Surprises {
                surprises: Vec::from_iter(view.guesser.surprises().iter().map(|surprise| {
                    AnimalSurprise {
                        question: surprise.question.clone(),
                        explanation: explain(surprise),
                    }
                })),
                if_none: NO_SURPRISES,
            },
        };
        Self::new(table.animals().len(), view.title(), panel, view.speech)
    }

    fn new(animals: usize, title: &'static str, panel: AnimalsPanel, speech: Speech) -> Self {
        Self {
            remark: speech.remark,
            question: speech.question,
            mood: match speech.mood {
                Mood::Curious => OwlMood::Curious,
                Mood::Pleased => OwlMood::Pleased,
                Mood::Stumped => OwlMood::Stumped,
            },
            controls: match speech.controls {
                Controls::Invitation { .. } => AnimalsControls::Invitation,
                Controls::YesOrNo | Controls::WithDoubt => AnimalsControls::Buttons {
                    has_doubt: speech.controls == Controls::WithDoubt,
                },
                Controls::Text(example) => AnimalsControls::Text {
                    example,
                    max_characters: MAX_TEXT_CHARACTERS,
                },
            },
            animals,
            title,
            panel,
        }
    }
}

impl AnimalLeader {
    fn of(leader: Shown) -> Self {
        Self {
            name: leader.name.to_owned(),
            percent: leader.percent(),
            bar_length: leader.bar_length(),
            trend: match leader.trend {
                Ordering::Greater => AnimalTrend::Rising,
                Ordering::Equal => AnimalTrend::Steady,
                Ordering::Less => AnimalTrend::Falling,
            },
        }
    }
}
