//! The solver that runs in a web worker.

use std::rc::Rc;

use js_sys::Function;
use parlour_core::Direction;
use parlour_play::slide::{Plan, find_plans};
use parlour_slide::{Solver, TableKind};
use wasm_bindgen::prelude::*;

use crate::host::SlidePlan;
use crate::shared::{Result, to_js};

/// It keeps the tables of the last size of board, which are slow to build.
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
        route: &str,
        #[wasm_bindgen(unchecked_param_type = "(plan: SlidePlan) => void")] on_plan: &Function,
    ) -> Result<()> {
        let answer = |plan: Plan| {
            // The plan is plain data, and the callback only posts it, so neither can fail.
            if let Ok(plan) = to_js(SlidePlan::from(plan)) {
                let _ = on_plan.call1(&JsValue::NULL, &plan.into());
            }
        };
        let route = Vec::from_iter(route.chars().filter_map(Direction::from_letter));
        // A busy worker hears nothing from its page, which ends the worker to cancel a search.
        find_plans(
            &board.parse()?,
            &route,
            |kind| self.solver(kind),
            || true,
            answer,
        );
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
