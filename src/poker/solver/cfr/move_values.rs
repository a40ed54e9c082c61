//! The values of a decision's moves, in the form in which [penalties](super::penalty) change them.

use std::ops::{Index, IndexMut};

use crate::poker::Move;
use crate::poker::solver::ranges::PerClass;

/// The value of each move on a menu, for each class. Indexing by a move that is not on the menu panics.
#[derive(Debug)]
pub struct MoveValues<'a> {
    /// Where each of [`Move::ALL`] is in `values`.
    indices: [Option<usize>; Move::ALL.len()],
    values: &'a mut [PerClass],
}

impl<'a> MoveValues<'a> {
    /// `values` are in the order of `menu`.
    #[inline(always)]
    pub fn new(menu: impl Iterator<Item = Move>, values: &'a mut [PerClass]) -> Self {
        let mut indices = [None; _];
        for (index, choice) in menu.enumerate() {
            indices[choice as usize] = Some(index);
        }
        Self { indices, values }
    }

    pub const fn offers(&self, choice: Move) -> bool {
        self.indices[choice as usize].is_some()
    }

    /// The best value among the moves that are included, for each class.
    pub fn best_of(&self, includes: impl Fn(Move) -> bool) -> PerClass {
        let mut best = PerClass::splat(f32::MIN);
        for choice in Move::ALL {
            if includes(choice) && self.offers(choice) {
                best.update_with(&self[choice], f32::max);
            }
        }
        best
    }

    fn index_of(&self, choice: Move) -> usize {
        self.indices[choice as usize].expect("the move is on the menu")
    }
}

impl Index<Move> for MoveValues<'_> {
    type Output = PerClass;

    fn index(&self, choice: Move) -> &PerClass {
        &self.values[self.index_of(choice)]
    }
}

impl IndexMut<Move> for MoveValues<'_> {
    fn index_mut(&mut self, choice: Move) -> &mut PerClass {
        &mut self.values[self.index_of(choice)]
    }
}
