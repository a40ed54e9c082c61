//! The steps in which the solver grades a move. The thresholds were chosen by judgement.

use crate::setting::keywords;

/// A wrong move is only slightly off if it loses no more than this many margins.
const SLIGHT_LOSS_IN_MARGINS: f64 = 3.0;

/// A move is a blunder if it loses more than this share of the pot, or more than this many big
/// blinds in a pot of any size.
const BLUNDER_SHARE_OF_POT: f64 = 1.0 / 3.0;
const BLUNDER_LOSS: f64 = 10.0;

keywords! {
    /// How good a move is, from the best to the worst.
    #[derive(PartialOrd, Ord)]
    Grade as "the grade" {
        Right = "right",
        SlightlyOff = "slightly off",
        Mistake = "mistake",
        Blunder = "blunder",
    }
}

impl Grade {
    /// The grade of a move that is not right. All three amounts are in big blinds.
    pub(super) fn of_miss(ev_loss: f64, margin: f64, pot: f64) -> Self {
        if ev_loss <= SLIGHT_LOSS_IN_MARGINS * margin {
            Self::SlightlyOff
        } else if ev_loss <= (BLUNDER_SHARE_OF_POT * pot).min(BLUNDER_LOSS) {
            Self::Mistake
        } else {
            Self::Blunder
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_miss_is_graded_by_the_margin_and_the_pot() {
        let first_in = |ev_loss| Grade::of_miss(ev_loss, 0.025, 1.5);
        assert_eq!(first_in(0.07), Grade::SlightlyOff);
        assert_eq!(first_in(0.08), Grade::Mistake);
        assert_eq!(first_in(0.49), Grade::Mistake);
        assert_eq!(first_in(0.51), Grade::Blunder);

        let facing_a_deep_shove = |ev_loss| Grade::of_miss(ev_loss, 1.0, 100.0);
        assert_eq!(facing_a_deep_shove(2.0), Grade::SlightlyOff);
        assert_eq!(facing_a_deep_shove(9.0), Grade::Mistake);
        assert_eq!(facing_a_deep_shove(11.0), Grade::Blunder);
    }
}
