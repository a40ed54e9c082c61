//! Where a player's own ranges lose most against the solver.

use crate::poker::solver::{Solution, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, HoleCards, RangeChart, Spot};
use crate::setting::Choice;

#[derive(Debug, Clone, PartialEq)]
pub struct Loss {
    pub spot: Spot,
    /// In big blinds for each 100 hands dealt.
    pub cost: f64,
    /// The hands that lose anything, the costliest first, each with what the ranges do and what is best.
    pub hands: Vec<(HandClass, Action, Action)>,
}

/// The spots that the ranges cover, the costliest first. An action that the quiz accepts costs nothing.
pub fn audit(own: &RangeChart, solution: &Solution) -> Vec<Loss> {
    let covered = solution
        .strategies()
        .iter()
        .filter(|strategy| own.covers(strategy.spot.sequence()));
    let mut losses: Vec<Loss> = covered
        .map(|strategy| loss(own, strategy, solution))
        .collect();
    losses.sort_by(|a, b| b.cost.total_cmp(&a.cost));
    losses
}

fn loss(own: &RangeChart, strategy: &Strategy, solution: &Solution) -> Loss {
    let (spot, game) = (strategy.spot, &solution.game);
    let (turn, frequencies, reach) = (
        DecisionPoint::new(spot),
        own.frequencies(spot.sequence()),
        own.reach(spot, solution),
    );
    let per_deal = 100.0 * strategy.chance
        / strategy.reach()
        / f64::from(game.players().get())
        / f64::from(HoleCards::COMBINATIONS);
    let mut hands = Vec::new();
    for hand in HandClass::all() {
        let play = strategy.of(hand);
        let cost = |action: Action| {
            let taken = hand.deals().map(|cards| {
                reach(cards).unwrap_or(play.reach) * frequencies(cards)[action as usize]
            });
            let fitted = turn.fit(action);
            per_deal
                * taken.sum::<f64>()
                * play
                    .ev_loss(fitted)
                    .filter(|_| !play.accepts(fitted))
                    .unwrap_or(0.0)
        };
        let costs = Action::all()
            .map(|action| (cost(action), (hand, turn.fit(action), play.ranked()[0].0)));
        hands.extend(costs.filter(|&(cost, _)| cost > 0.0));
    }
    hands.sort_by(|a, b| b.0.total_cmp(&a.0));
    Loss {
        spot,
        cost: hands.iter().fold(0.0, |sum, (cost, _)| sum + cost),
        hands: hands.into_iter().map(|(_, hand)| hand).collect(),
    }
}

impl Loss {
    /// The costliest few hands in words: `AKs folds, 72o raises`.
    pub fn worst(&self, count: usize) -> String {
        let hands = self.hands.iter().take(count);
        crate::text::joined(
            hands.map(|(hand, action, _)| format!("{hand} {}s", action.table_word())),
            ", ",
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::solver::tests::solved;
    use crate::poker::tests::{six_max, turn};
    use crate::testing::assert_near;

    #[test]
    fn the_solvers_own_ranges_lose_nothing_and_folding_aces_loses_their_worth() {
        let (solution, mut own) = (solved(&six_max()), RangeChart::default());
        let [first, button] =
            ["lj", "btn"].map(|spot| solution.at(turn(&six_max(), spot).spot).unwrap());
        own.set(
            button.spot.sequence(),
            Action::Raise,
            &button.range(Action::Raise),
        );
        let without_aces =
            crate::poker::Range::read(&format!("{},!AA", first.range(Action::Raise)))
                .unwrap()
                .0;
        own.set(first.spot.sequence(), Action::Raise, &without_aces);

        let (losses, aces) = (audit(&own, &solution), "AA".parse::<HandClass>().unwrap());
        assert_eq!((losses.len(), losses[0].worst(1).as_str()), (2, "AA folds"));
        assert_near(
            losses[0].cost,
            100.0 / 6.0 * aces.share() * first.of(aces).value(Action::Raise).unwrap(),
            0.002,
        );
        assert_near(losses[1].cost, 0.0, 0.002);
    }
}
