//! Judging a blackjack move against the chart, the count or exact play.

use super::{Attempt, Verdict};
use crate::blackjack::chart::Column;
use crate::blackjack::counting::Leanings;
use crate::blackjack::exact::{Advice, Unplayable, advise};
use crate::blackjack::{Action, Move, Position};
use crate::setting::keywords;

keywords!(Standard as "the standard" {
    /// Basic strategy, which never insures.
    Chart = "chart",
    /// The player's own indices for plays, and ramp for bets.
    Counting = "counting",
    /// The best play for the cards that are left.
    Exact = "exact",
});

/// The exact advice for a position, and what basic strategy does there.
#[derive(Debug, Clone, PartialEq)]
pub struct Hint {
    pub position: Position,
    pub advice: Advice,
    pub chart: Action,
    column: Column,
}

impl Hint {
    pub fn new(position: Position) -> Result<Self, Unplayable> {
        let column = Column::basic(&position.rules, position.up)?;
        Ok(Self { position, advice: advise(&position)?, chart: column.play(position.turn), column })
    }

    pub fn play(&self, standard: Standard, leanings: Leanings) -> Action {
        match standard {
            Standard::Chart => self.chart,
            Standard::Counting => leanings.play(&self.column, &self.position.rules, self.position.turn),
            Standard::Exact => self.advice.best().action,
        }
    }

    fn judge(&self, chosen: Action, standard: Standard, leanings: Leanings) -> Verdict {
        let value = |action| self.advice.of(action).map_or(0.0, |option| option.value);
        let best = self.play(standard, leanings);
        Verdict::new(Move::Play(best), value(best) - value(chosen))
    }
}

impl Standard {
    pub fn insurance(self, position: &Position, leanings: Leanings) -> Move {
        let insures = match self {
            Self::Chart => false,
            Self::Counting => leanings.insures,
            Self::Exact => position.insurance().is_some_and(|value| value > Action::TIE),
        };
        if insures { Move::Insure } else { Move::Decline }
    }
}

impl Verdict {
    fn new(best: Move, shortfall: f64) -> Self {
        Self { best, cost: if shortfall > Action::TIE { shortfall } else { 0.0 } }
    }
}

impl Attempt {
    /// The verdict, and for a play the figures behind it.
    pub fn grade(&self) -> Result<(Verdict, Option<Hint>), Unplayable> {
        if let Move::Play(chosen) = self.chosen {
            let hint = Hint::new(self.position)?;
            return Ok((hint.judge(chosen, self.standard, self.leanings), Some(hint)));
        }
        // Insurance stakes half a bet.
        let value =
            |answer| self.position.insurance().filter(|_| answer == Move::Insure).map_or(0.0, |value| value / 2.0);
        let best = self.standard.insurance(&self.position, self.leanings);
        Ok((Verdict::new(best, value(best) - value(self.chosen)), None))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::blackjack::{Counts, Rules, Value, counts};
    use crate::training::Circumstances;

    fn grade(hand: &str, up: Value, seen: Counts, chosen: Move, standard: Standard) -> Verdict {
        let rules = Rules::default();
        let position = Position::dealt(rules, rules.full_shoe() - seen, counts(hand), up).unwrap();
        let circumstances = Circumstances { at: jiff::Timestamp::UNIX_EPOCH, hinted: false };
        Attempt { circumstances, position, chosen, standard, leanings: Leanings::default() }.grade().unwrap().0
    }

    #[test]
    fn the_charts_play_is_right_even_where_exact_play_differs_and_so_is_a_better_one() {
        let (hit, stand) = (Move::Play(Action::Hit), Move::Play(Action::Stand));
        let grade = |chosen, standard| grade("T6", Value::TEN, counts("44445555"), chosen, standard);
        assert_eq!(grade(hit, Standard::Chart), Verdict { best: hit, cost: 0.0 });
        assert_eq!(grade(stand, Standard::Chart), Verdict { best: hit, cost: 0.0 });
        let verdict = grade(hit, Standard::Exact);
        assert!(verdict.best == stand && verdict.cost > 0.01, "{verdict:?}");
    }

    #[test]
    fn insurance_costs_half_its_value() {
        let verdict = grade("96", Value::ACE, Counts::default(), Move::Insure, Standard::Chart);
        assert!((verdict.cost - 0.5 * (1.0 - 3.0 * 96.0 / 309.0)).abs() < 1e-12);

        let rich = counts(&"23456".repeat(10));
        assert!(grade("96", Value::ACE, rich, Move::Decline, Standard::Chart).is_right());
        assert!(grade("96", Value::ACE, rich, Move::Insure, Standard::Chart).is_right());
        assert!(!grade("96", Value::ACE, rich, Move::Decline, Standard::Exact).is_right());
    }
}
