//! Carries a request for a hint to the solver in a web worker, and its plans back.

use std::rc::Rc;

use js_sys::Function;
use parlour_core::Direction;
use parlour_play::slide::{AdviceJob, Plan, find_plans};
use parlour_slide::{Solver, TableKind};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::shared::{Result, from_js, to_js};

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SlidePlan {
    moves: Vec<Direction>,
    is_optimal: bool,
    is_final: bool,
}

/// The page's end. Freeing it tells the game that no more plans will come.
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

/// The worker's end. It keeps the tables of the last size of board, which are slow to build.
#[wasm_bindgen]
#[derive(Default)]
pub struct SlideSolver {
    last: Option<Rc<Solver>>,
}

#[wasm_bindgen]
impl SlideSolver {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = findPlans)]
    pub fn find_plans(
        &mut self,
        board: &str,
        #[wasm_bindgen(unchecked_param_type = "(plan: SlidePlan) => void")] on_plan: &Function,
    ) -> Result<()> {
        let answer = |plan: Plan| {
            let plan = to_js(SlidePlan {
                moves: plan.moves.into(),
                is_optimal: plan.is_optimal,
                is_final: plan.is_final,
            });
            // The plan is plain data, and the callback only posts it, so neither can fail.
            if let Ok(plan) = plan {
                let _ = on_plan.call1(&JsValue::NULL, &plan.into());
            }
        };
        // A busy worker hears nothing from its page, which ends the worker to cancel a search.
        find_plans(&board.parse()?, |kind| self.solver(kind), || true, answer);
        Ok(())
    }
}

impl SlideSolver {
    fn solver(&mut self, kind: TableKind) -> Option<Rc<Solver>> {
        self.last.take_if(|last| last.table_kind() != kind);
        if self.last.is_none() {
            self.last = Solver::new(kind.size()).ok().map(Rc::new);
        }
        self.last.clone()
    }
}
