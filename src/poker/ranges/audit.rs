//! Where a player's own ranges lose most against the solver.

use super::RangeChart;
use crate::poker::solver::{Solution, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, HoleCards, Move, Spot};
use crate::sorting::SharedSort;
use crate::text::joined;

/// The EV that a chart gives up in one spot.
#[derive(Debug, Clone, PartialEq)]
pub struct Loss {
    pub spot: Spot,
    /// In big blinds for each 100 hands dealt.
    pub cost: f64,
    /// The hands that lose anything, the costliest first. Each has the chart's move, and then the
    /// best one.
    pub hands: Vec<(HandClass, Move, Move)>,
}

impl Loss {
    /// Describes the costliest few hands: `AKs folds, 72o raises`.
    pub fn describe_worst(&self, count: usize) -> String {
        let phrases = self
            .hands
            .iter()
            .take(count)
            .map(|(hand, choice, _)| match choice {
                Move::Shove => format!("{hand} shoves"),
                _ => format!("{hand} {}s", choice.word()),
            });
        joined(phrases, ", ")
    }
}

/// A move that the chart makes with a hand, and that the solver does not accept.
struct Mistake {
    hand: HandClass,
    chosen: Move,
    best: Move,
    cost: f64,
}

/// The loss in each spot that the chart covers, the costliest first. An action that the quiz
/// accepts costs nothing.
pub fn audit(chart: &RangeChart, solution: &Solution) -> Vec<Loss> {
    let mut losses: Vec<Loss> = solution
        .strategies()
        .iter()
        .filter(|strategy| chart.answers(strategy.spot))
        .map(|strategy| loss_in_spot(chart, strategy, solution))
        .collect();
    losses.order_by(|a, b| b.cost.total_cmp(&a.cost));
    losses
}

fn loss_in_spot(chart: &RangeChart, strategy: &Strategy, solution: &Solution) -> Loss {
    let mut mistakes = mistakes_in_spot(chart, strategy, solution);
    mistakes.order_by(|a, b| b.cost.total_cmp(&a.cost));

    let mut loss = Loss {
        spot: strategy.spot,
        cost: 0.0,
        hands: Vec::new(),
    };
    for mistake in mistakes {
        loss.cost += mistake.cost;
        loss.hands
            .push((mistake.hand, mistake.chosen, mistake.best));
    }
    loss
}

fn mistakes_in_spot(chart: &RangeChart, strategy: &Strategy, solution: &Solution) -> Vec<Mistake> {
    let spot = strategy.spot;
    let point = DecisionPoint::new(spot);
    let frequencies = chart.frequencies(spot);
    let has_sizes = chart.has_sizes(spot);
    let chart_reach = chart.reach(spot, solution);

    // How often in 100 hands the player is in this spot with one combo, if it always gets there.
    let combo_weight = 100.0 * strategy.probability
        / strategy.reach()
        / f64::from(solution.game.players().get())
        / f64::from(HoleCards::COUNT);

    let mut mistakes = Vec::new();
    for hand in HandClass::all() {
        let hand_strategy = strategy.for_hand(hand);
        let (best_action, _) = hand_strategy.ranked()[0];
        let best = point.as_played(hand_strategy.best_move(best_action));
        // Where the chart does not say how often a combo gets here, the solver's reach stands in.
        let reach = |cards| chart_reach(cards).unwrap_or(hand_strategy.reach);

        for choice in Move::ALL {
            let action = point.fit(choice.action());
            let is_sized = has_sizes && action == Action::Raise && choice.action() == action;
            let (chosen, graded) = if is_sized {
                (point.as_played(choice), point.on_menu(choice))
            } else {
                (
                    point.as_played(action.into()),
                    hand_strategy.best_move(action),
                )
            };
            let is_right = if is_sized {
                hand_strategy.accepts_move(graded)
            } else {
                hand_strategy.accepts(action)
            };
            if is_right {
                continue;
            }

            let combos: f64 = hand
                .combos()
                .map(|cards| reach(cards) * frequencies(cards)[choice as usize])
                .sum();
            let cost = combo_weight * combos * hand_strategy.ev_loss_of_move(graded).unwrap_or(0.0);
            if cost > 0.0 {
                mistakes.push(Mistake {
                    hand,
                    chosen,
                    best,
                    cost,
                });
            }
        }
    }
    mistakes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::solver::tests::solved;
    use crate::poker::tests::{decision_point, six_max};
    use crate::testing::assert_near;

    #[test]
    fn the_solvers_own_ranges_lose_nothing_and_folding_aces_loses_their_worth() {
        let solution = solved(&six_max());
        let mut own = RangeChart::default();
        let [first, button] = ["lj", "btn"].map(|spot| {
            solution
                .strategy_at(decision_point(&six_max(), spot).spot)
                .unwrap()
        });
        own.set(
            button.spot.sequence(),
            Move::Raise,
            &button.range(Action::Raise),
        );
        let without_aces =
            crate::poker::Range::read(&format!("{},!AA", first.range(Action::Raise)))
                .unwrap()
                .0;
        own.set(first.spot.sequence(), Move::Raise, &without_aces);

        let losses = audit(&own, &solution);
        let aces: HandClass = "AA".parse().unwrap();
        assert_eq!(
            (losses.len(), losses[0].describe_worst(1).as_str()),
            (2, "AA folds")
        );
        assert_near(
            losses[0].cost,
            100.0 / 6.0 * aces.probability() * first.for_hand(aces).value(Action::Raise).unwrap(),
            0.002,
        );
        assert_near(losses[1].cost, 0.0, 0.002);
    }

    #[test]
    fn a_line_for_all_ins_is_charged_for_its_size() {
        let solution = solved(&six_max());
        let worst = |text| audit(&RangeChart::read(text).unwrap(), &solution)[0].describe_worst(1);
        assert_eq!(worst("lj raise: KK+\nlj all-in: 72o"), "72o shoves");
        assert_ne!(worst("lj raise: KK+,72o"), "72o shoves");
    }
}
