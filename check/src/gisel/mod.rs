//! Inputs to GlobalISel tables.

mod case;
mod context;
mod draft;
mod facts;
mod input_builder;
mod mock_target;
mod real_target;
mod saved;

pub use case::Case;
use matchjit_tables::{Error, Table, gisel::Gisel, inc::Inc};
pub use mock_target::{MockTarget, Query, Script};
use serde_json::Value;

use self::saved::Input;
pub(crate) use self::{context::Context, facts::Fact, real_target::RealTarget};
use crate::{Model, facts::Constraints};

impl Model for Gisel {
    type Case = Case;
    type Context = Context;

    fn context(table: &Table<Self>, inc: Option<&Inc>) -> Result<Context, Error> {
        Context::new(table, inc)
    }

    fn implies_in(context: &Context, known: &Fact, wanted: &Fact) -> bool {
        let (Some(target), &Fact::Features(known), &Fact::Features(wanted)) =
            (&context.target, known, wanted)
        else {
            return false;
        };
        target.implied(&[known.into()]).contains(&wanted.into())
    }

    fn build(context: &Context, constraints: &Constraints<'_, Fact>) -> Case {
        input_builder::build(context, constraints)
    }

    fn save(case: &Case) -> Value {
        serde_json::json!(Input::from(case))
    }

    fn load(input: Value) -> serde_json::Result<Case> {
        serde_json::from_value::<Input>(input)?.try_into().map_err(serde::de::Error::custom)
    }
}
