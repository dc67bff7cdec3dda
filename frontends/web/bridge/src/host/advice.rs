//! Carries a request for a hint to the solver in a web worker, and its plans back.

use parlour_core::Direction;
use parlour_play::slide::{AdviceJob, Plan};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::shared::{Result, from_js};

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlidePlan {
    moves: Vec<Direction>,
    is_optimal: bool,
    is_final: bool,
}

impl From<Plan> for SlidePlan {
    fn from(plan: Plan) -> Self {
        Self {
            moves: plan.moves.into(),
            is_optimal: plan.is_optimal,
            is_final: plan.is_final,
        }
    }
}

/// Freeing it tells the game that no more plans will come.
#[wasm_bindgen]
pub struct AdviceRequest {
    job: AdviceJob,
}

impl AdviceRequest {
    pub fn new(job: AdviceJob) -> Self {
        Self { job }
    }
}

#[wasm_bindgen]
impl AdviceRequest {
    pub fn board(&self) -> String {
        self.job.board().to_string()
    }

    /// The letters of the moves to review, which are none for a hint.
    pub fn route(&self) -> String {
        self.job.route().iter().map(|way| way.letter()).collect()
    }

    #[wasm_bindgen(js_name = isWanted)]
    pub fn is_wanted(&self) -> bool {
        self.job.is_wanted()
    }

    pub fn answer(&self, plan: &Ts<SlidePlan>) -> Result<()> {
        let plan = from_js(plan)?;
        self.job.answer(Plan {
            moves: plan.moves.into(),
            is_optimal: plan.is_optimal,
            is_final: plan.is_final,
        });
        Ok(())
    }
}
