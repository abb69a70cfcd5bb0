//! One finished table.

use chuhe_rules::{Position, Side, Xiangqi, XiangqiRepetition, XiangqiRules};

use crate::file::Packed;
use crate::layout::Layout;
use crate::material::Material;
use crate::placement::Placement;
use crate::value::Value;

/// What tells one table from another. The material is upright.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Key {
    pub material: Material,
    pub book: XiangqiRepetition,
}

impl Key {
    pub fn file_name(self) -> String {
        let book = if self.book == XiangqiRepetition::Wxf { "wxf" } else { "cxa" };
        format!("{}.{book}.table", self.material.code())
    }

    pub fn rules(self) -> XiangqiRules {
        let mut rules = XiangqiRules::default();
        (rules.repetition, rules.limit) = (self.book, None);
        rules
    }
}

pub(crate) enum Values {
    Plain(Vec<u16>),
    Packed(Packed),
}

pub(crate) struct Table {
    pub layout: Layout,
    pub values: Values,
}

impl Table {
    #[inline]
    pub fn value_at(&self, at: &Placement, turn: Side) -> Value {
        let index = self.layout.index(at, turn).expect("a whole table has every home");
        Value(match &self.values {
            Values::Plain(values) => values[index],
            Values::Packed(packed) => packed.get(index),
        })
    }

    /// With `swapped`, the position has the table's pieces on the opposite sides.
    pub fn value(&self, position: &Xiangqi, swapped: bool) -> Value {
        let turn = if swapped { !position.turn() } else { position.turn() };
        self.value_at(&self.layout.cast.place(position.board(), swapped), turn)
    }
}
