//! The verdict on a pre-flop answer.

use crate::poker::Action;
use crate::poker::solver::Solution;
use crate::text::{capitalised, clipped, percent};
use crate::training::{Mark, Question};

/// Without the `solution` for the question's spot, a correction has no reason.
pub fn poker_verdict(question: Question, chosen: Action, mark: &Mark, solution: Option<&Solution>) -> String {
    let (answer, best) = (capitalised(question.word_for(chosen)), question.word_for(mark.best));
    match mark.cost {
        _ if mark.is_right => format!("✓ {answer} is right."),
        Some(cost) => {
            let reason = solution.and_then(|solution| reason(question, mark.best, chosen, solution));
            let reason = reason.map(|reason| format!(": {reason}")).unwrap_or_default();
            format!("✗ {answer} gives up {cost:.2} bb. {} is best{reason}.", capitalised(best))
        }
        None => format!("✗ {answer} differs from '{}': {best}.", clipped(&mark.standard, 20)),
    }
}

fn reason(question: Question, best: Action, chosen: Action, solution: &Solution) -> Option<String> {
    let (spot, game) = (question.spot, question.game());
    let play = &solution.at(spot)?[question.cards.class()];
    let price = spot.to_call(&game) / game.after_rake(spot.pot(&game) + spot.to_call(&game));
    let (equity, needed, folds) = (percent(play.equity, 0), percent(price, 0), percent(solution.steal_chance(spot), 0));
    let holding = match spot.versus() {
        Some(versus) => format!("{equity} equity v {versus}"),
        None => format!("{equity} equity v any hand"),
    };
    let is_priced_in = play.equity > price;
    Some(match (best, chosen) {
        (Action::Fold, Action::Play) if is_priced_in => {
            format!("{equity} equity meets the price of {needed}, but too little of it is kept")
        }
        (Action::Fold, Action::Play) => format!("it has {holding}, and the price is {needed}"),
        (Action::Play, Action::Fold) if is_priced_in => format!("it has {holding}, and the price is only {needed}"),
        (Action::Play, Action::Fold) => {
            format!("{equity} equity is under the price of {needed}, but it wins more later")
        }
        (Action::Raise, _) => format!("it takes the pot at once {folds}, with {holding}"),
        (_, _) => format!("a raise takes the pot at once {folds}, with only {holding}"),
    })
}
