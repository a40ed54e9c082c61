//! The verdict on a pre-flop answer.

use super::{GradedBy, Question, RecordedBet, Verdict};
use crate::poker::solver::Strategy;
use crate::poker::{Action, DecisionPoint, Ending, Game, Prospect, break_even};
use crate::text::{capitalised, clipped, either, percent};

/// The verdict on a poker answer, in words. Until the game is solved there is no `strategy`, and a correction has no reason.
pub fn poker_verdict(
    question: Question,
    chosen: RecordedBet,
    mark: &Verdict,
    strategy: Option<&Strategy>,
) -> String {
    let chosen = chosen.action();
    // The reasons are about the spot that the solver grades by.
    let question = Question {
        spot: strategy.map_or(question.spot, |strategy| strategy.spot),
        ..question
    };
    let turn = DecisionPoint::new(question.spot);
    if let GradedBy::Exploit(style) = mark.graded_by {
        let answer = capitalised(turn.word_for(chosen));
        let opponents = style.players();
        return format!(
            "{answer} was graded by an exploit of {opponents}, which is no longer used. Try the hand again."
        );
    }

    // A verdict that an earlier model gave stands, but is not explained by one that disagrees.
    let play = strategy.map(|strategy| strategy.of(question.cards.class()));
    let play = play.filter(|play| {
        mark.cost.is_some() && play.accepts(mark.best) && play.accepts(chosen) == mark.is_right
    });
    let word = |action| {
        play.map_or_else(
            || turn.word_for(action),
            |play| turn.name_of(play.best_move(action)),
        )
    };
    let (answer, best) = (capitalised(word(chosen)), word(mark.best));
    match mark.cost {
        _ if mark.is_right => {
            let others = play
                .iter()
                .flat_map(|play| play.accepted())
                .filter(|&action| action != chosen);
            match &others.map(word).collect::<Vec<_>>()[..] {
                [] => format!("✓ {answer} is right."),
                others => format!(
                    "✓ {answer} is right. It is close: {} would do too.",
                    either(others)
                ),
            }
        }
        Some(cost) => {
            let reason = strategy
                .filter(|_| play.is_some())
                .map(|strategy| reason(question, mark.best, chosen, strategy));
            let reason = reason
                .map(|reason| format!(": {reason}"))
                .unwrap_or_default();
            format!(
                "✗ {answer} gives up {}. {} is best{reason}.",
                question.game().amount(cost),
                capitalised(best)
            )
        }
        None => format!(
            "✗ {answer} differs from '{}': {best}.",
            clipped(mark.graded_by.name(), 20)
        ),
    }
}

fn reason(question: Question, best: Action, chosen: Action, strategy: &Strategy) -> String {
    let play = strategy.of(question.cards.class());
    let equity = percent(play.equity, 0);
    let holding = match question.spot.main_opponent() {
        Some(rival) => format!("{equity} equity v {rival}"),
        None => format!(
            "{equity} equity v any hand, with {} to act",
            question.spot.seat().players_behind()
        ),
    };
    let folds = strategy.steals(question.cards.class());
    let contested = percent(1.0 - folds, 0);
    match (best, chosen) {
        (Action::Fold, Action::Call) | (Action::Call, Action::Fold) => {
            price(question, best, play.equity, &holding)
        }
        (Action::Raise, _) if folds < 0.005 => {
            format!("it has {holding}, and is worth a larger pot")
        }
        (Action::Raise, _) => format!(
            "it has {holding}, and all fold to it {} of the time",
            percent(folds, 0)
        ),
        (Action::Call, _) => {
            format!("with {holding}, a raise builds too big a pot {contested} of the time")
        }
        (Action::Fold, _) => {
            format!("it has {holding}, and a raise is contested {contested} of the time")
        }
    }
}

/// Why a call is worth its price, or is not. The pot odds tell it only where they agree with the solver.
fn price(question: Question, best: Action, equity: f64, holding: &str) -> String {
    let (turn, seat, house) = (
        DecisionPoint::new(question.spot),
        question.spot.seat(),
        question.game().house,
    );
    let (betting, pot) = (
        turn.betting(),
        turn.betting().pot_after_call(seat).big_blinds(),
    );
    let price = turn.to_call().big_blinds() / (pot - house.rake_on(pot));
    let (needed, after_rake) = (
        percent(price, 0),
        if house.rake_on(pot) > 0.0 {
            "after rake "
        } else {
            ""
        },
    );
    let is_alone = betting.opponents(seat).count() == 1;
    let is_last_bet = turn.to_call() == betting.player(seat).behind
        || betting.opponents(seat).all(|place| place.is_all_in());
    if house.payouts.is_some() && is_last_bet && betting.raiser.is_some() {
        let for_prizes = break_even(betting, seat, &question.game());
        if for_prizes > price + 0.01 && (equity > for_prizes) == (best == Action::Call) {
            let for_prizes = percent(for_prizes, 0);
            return format!(
                "it has {holding}, and for these prizes a call needs {for_prizes}, not the pot's {needed}"
            );
        }
    }
    match (best, equity > price) {
        (Action::Fold, false) | (Action::Call, true) => {
            format!("it has {holding}, and {after_rake}a call needs {needed}")
        }
        (Action::Fold, true) if house.payouts.is_some() && is_last_bet => {
            format!(
                "it has {holding} and the pot asks {needed}, but losing costs more prize money than winning gains"
            )
        }
        (Action::Fold, true) if !is_alone => {
            format!("it has {holding}, but with others still in it wins under the {needed} needed")
        }
        (Action::Fold, true) => {
            format!("it has {holding}, but wins under the {needed} needed once the betting goes on")
        }
        _ if is_last_bet => {
            format!("it has {holding}, and the pot that it plays for is worth the call")
        }
        _ => format!(
            "{} equity is short of the {needed} needed, but later bets make it up",
            percent(equity, 0)
        ),
    }
}

/// What a hand came to, in words.
pub fn poker_ending(ending: Ending, game: &Game) -> String {
    let signed = |gain: f64| {
        format!(
            "{}{}",
            if gain < 0.0 { "-" } else { "+" },
            game.amount(gain.abs())
        )
    };
    let odds = |Prospect { equity, worth }| {
        format!(
            "Your {} share was worth {}",
            percent(equity, 0),
            signed(worth)
        )
    };
    match ending {
        Ending::Uncontested(gain) => format!("All fold, for {}.", signed(gain)),
        Ending::Flop(prospect) => format!("A flop. {}, if checked down.", odds(prospect)),
        Ending::Showdown(prospect, gain) => {
            format!("Showdown: {}. {} on average.", signed(gain), odds(prospect))
        }
    }
}
