//! `chuhe._native`, the compiled part of the Python package. Its doc comments are the docstrings.
#![cfg(feature = "extension")]

mod arguments;
mod engine;
mod errors;
mod files;
mod game;
mod learning;
mod moves;
mod node;
mod record;
mod training;
mod values;
mod waiting;

#[pyo3::pymodule(name = "_native")]
mod native {
    use pyo3::prelude::*;
    use pyo3::types::PyTuple;

    #[pymodule_export]
    use crate::engine::{Engine, solve};
    #[pymodule_export]
    use crate::files::{Reader, write};
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::learning::{Batch, action_of, actions, mask, move_of, planes, shape};
    #[pymodule_export]
    use crate::node::Node;
    #[pymodule_export]
    use crate::record::Record;
    #[pymodule_export]
    use crate::training::TrainingGames;

    #[pymodule_init]
    fn add_constants(module: &Bound<'_, PyModule>) -> PyResult<()> {
        let variants = chuhe_rules::Variant::ALL.iter().map(|variant| variant.name());
        module.add("VARIANTS", PyTuple::new(module.py(), variants)?)?;
        let defined = Vec::from_iter(chuhe_rules::defined::Definition::game_names());
        module.add("DEFINED_VARIANTS", PyTuple::new(module.py(), defined)?)?;
        module.add("VERSION", env!("CARGO_PKG_VERSION"))
    }
}
