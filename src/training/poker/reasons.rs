//! The verdict on a pre-flop answer in words, with the reason for it, and how a hand ended.

use super::{GradedBy, GradedMoves, Question, RecordedBet, Verdict};
use crate::poker::solver::{HandStrategy, Strategy};
use crate::poker::{Action, DecisionPoint, Ending, Game, Move, ShowdownValue, break_even_equity};
use crate::text::{capitalised, clipped, or_list, percent, short_decimal};

/// The most of a fuzzy system's name that a verdict quotes.
const MAX_NAME_WIDTH: usize = 20;

/// Fold equity below this would be shown as 0%, so it is not given as a reason to raise.
const MIN_FOLD_EQUITY: f64 = 0.005;

/// How much more fold equity an all-in must have than the ordinary raise before that is given as
/// the reason for it.
const MIN_FOLD_EQUITY_GAIN: f64 = 0.02;

/// How far ICM must raise the equity that a call needs before it is given as the reason. Both
/// numbers are shown in whole percentages.
const MIN_RISK_PREMIUM: f64 = 0.01;

/// The verdict in words. Until the game is solved there is no `strategy`, and a mistake is reported
/// without a reason.
pub fn describe_verdict(
    mut question: Question,
    chosen: RecordedBet,
    verdict: &Verdict,
    strategy: Option<&Strategy>,
) -> String {
    // The wording is about the spot that the solver grades by, which may not be the real one.
    if let Some(strategy) = strategy {
        question.spot = strategy.spot;
    }
    let point = DecisionPoint::new(question.spot);
    let hand = question.cards.class();

    if let GradedBy::Exploit(style) = verdict.graded_by {
        let answer = capitalised(point.word_for(chosen.action()));
        let opponents = style.description();
        return format!(
            "{answer} was graded by an exploit of {opponents}, which is no longer used. \
             Try the hand again."
        );
    }

    // A verdict from an earlier model stands, but a strategy that disagrees cannot explain it.
    let strategy = strategy
        .filter(|strategy| agrees_with(verdict, &strategy.for_hand(hand), &point, chosen.action()));
    let hand_strategy = strategy.map(|strategy| strategy.for_hand(hand));

    // A verdict without sizes valued a raise at its best size.
    let best_size = |action: Action| match hand_strategy {
        Some(hand_strategy) => hand_strategy.best_move(action),
        None => action.into(),
    };
    let moves = verdict.moves.unwrap_or_else(|| GradedMoves {
        chosen: best_size(chosen.action()),
        best: best_size(verdict.best),
    });
    let name_of = |choice| match verdict.moves {
        Some(_) => point.name_with_size(choice),
        None => point.name_of(choice).to_owned(),
    };
    let answer = match (verdict.moves, chosen.raise_size()) {
        (Some(moves), Some(size)) if moves.chosen == Move::Raise => {
            format!("raise to {}", short_decimal(size.big_blinds()))
        }
        _ => name_of(moves.chosen),
    };

    if verdict.is_right {
        let mut alternatives = Vec::new();
        for other in Move::ALL {
            let is_another_answer = match verdict.moves {
                Some(_) => other != point.on_menu(moves.chosen),
                None => other.action() != chosen.action(),
            };
            if is_another_answer && hand_strategy.is_some_and(|hand| hand.accepts_move(other)) {
                alternatives.push(name_of(other));
            }
        }
        return praise(&capitalised(&answer), &alternatives);
    }

    let best = name_of(moves.best);
    let Some(cost) = verdict.cost else {
        let standard = clipped(verdict.graded_by.name(), MAX_NAME_WIDTH);
        return format!(
            "✗ {} differs from '{standard}': {best}.",
            capitalised(&answer)
        );
    };
    let marker = if verdict.is_slightly_off() {
        '≈'
    } else {
        '✗'
    };
    let subject = match verdict.grade {
        Some(grade) => format!("{}: {answer}", grade.word()),
        None => answer,
    };
    let correction = format!(
        "{marker} {} gives up {}. {} is best",
        capitalised(&subject),
        question.game().format_amount(cost),
        capitalised(&best)
    );
    match strategy {
        Some(strategy) => format!("{correction}: {}.", odds_reason(question, moves, strategy)),
        None => format!("{correction}."),
    }
}

/// Whether the verdict is a solver's, and `strategy` would give the same one.
fn agrees_with(
    verdict: &Verdict,
    strategy: &HandStrategy,
    point: &DecisionPoint,
    chosen: Action,
) -> bool {
    let [accepts_best, accepts_chosen] = match verdict.moves {
        Some(moves) => {
            [moves.best, moves.chosen].map(|choice| strategy.accepts_move(point.on_menu(choice)))
        }
        None => [verdict.best, chosen].map(|action| strategy.accepts(action)),
    };
    let is_by_solver = verdict.cost.is_some();
    is_by_solver && accepts_best && accepts_chosen == verdict.is_right
}

/// What to say of a right answer, given the other answers that would have been right too.
fn praise(answer: &str, alternatives: &[String]) -> String {
    if alternatives.is_empty() {
        return format!("✓ {answer} is right.");
    }
    let alternatives = or_list(alternatives);
    format!("✓ {answer} is right. It is close: {alternatives} would do too.")
}

/// The odds that make the best move better than the chosen one.
fn odds_reason(question: Question, moves: GradedMoves, strategy: &Strategy) -> String {
    let point = DecisionPoint::new(question.spot);
    let equity = strategy.for_hand(question.cards.class()).equity;
    let strength = describe_equity(question, equity);
    let fold_equity = |choice| strategy.all_fold_probability(point.on_menu(choice));
    let all_fold = percent(fold_equity(moves.best), 0);
    let contested = percent(1.0 - fold_equity(moves.chosen), 0);

    match (moves.best, point.as_played(moves.chosen)) {
        (Move::Fold | Move::Call, Move::Fold | Move::Call) => {
            pot_odds_reason(question, moves.best.action(), equity)
        }
        (Move::Raise, Move::Shove) => "it risks less, and keeps weaker hands in".into(),
        (Move::Shove, Move::Raise)
            if fold_equity(Move::Shove) > fold_equity(Move::Raise) + MIN_FOLD_EQUITY_GAIN =>
        {
            let fold_to_raise = percent(fold_equity(Move::Raise), 0);
            format!("all fold to it {all_fold} of the time, and to the raise {fold_to_raise}")
        }
        (Move::Shove, Move::Raise) => format!("it has {strength}, and is worth the whole stack"),
        (Move::Raise | Move::Shove, _) if fold_equity(moves.best) < MIN_FOLD_EQUITY => {
            format!("it has {strength}, and is worth a larger pot")
        }
        (Move::Raise | Move::Shove, _) => {
            format!("it has {strength}, and all fold to it {all_fold} of the time")
        }
        (Move::Call, Move::Raise) => {
            format!("with {strength}, a raise builds too big a pot {contested} of the time")
        }
        (Move::Fold, Move::Raise) => {
            format!("it has {strength}, and a raise is contested {contested} of the time")
        }
        (Move::Fold | Move::Call, Move::Shove) => {
            format!("it has {strength}, and all-in is called {contested} of the time")
        }
    }
}

/// A hand's equity and who it is against: `41% equity v BTN`.
fn describe_equity(question: Question, equity: f64) -> String {
    let equity = percent(equity, 0);
    match question.spot.main_opponent() {
        Some(opponent) => format!("{equity} equity v {opponent}"),
        None => {
            let players_behind = question
                .spot
                .line()
                .betting
                .opponents(question.spot.seat())
                .count();
            format!("{equity} equity v any hand, with {players_behind} to act")
        }
    }
}

/// What a call costs, and what kind of pot it plays for.
struct CallOdds {
    /// The equity that a call needs by the pot odds, after rake.
    required_equity: f64,
    /// The equity that it needs by ICM, for an all-in after a raise in a game with prizes.
    required_icm_equity: Option<f64>,
    is_raked: bool,
    is_heads_up: bool,
    /// Whether the call leaves the player, or all their opponents, all-in.
    is_last_bet: bool,
}

impl CallOdds {
    fn new(question: Question) -> Self {
        let game = question.game();
        let seat = question.spot.seat();
        let point = DecisionPoint::new(question.spot);
        let betting = point.betting();

        let pot = betting.pot_after_call(seat).big_blinds();
        let rake = game.house.rake_on(pot);
        let is_last_bet = point.to_call() == betting.player(seat).behind
            || betting.opponents(seat).all(|opponent| opponent.is_all_in());

        let icm_applies = game.house.payouts.is_some() && is_last_bet && betting.raiser.is_some();
        let required_icm_equity = if icm_applies {
            Some(break_even_equity(betting, seat, &game))
        } else {
            None
        };

        Self {
            required_equity: point.to_call().big_blinds() / (pot - rake),
            required_icm_equity,
            is_raked: rake > 0.0,
            is_heads_up: betting.opponents(seat).count() == 1,
            is_last_bet,
        }
    }
}

/// Why a call is worth its price, or is not. The pot odds alone are given as the reason only where
/// they agree with the solver's `best` action, which is a call or a fold.
fn pot_odds_reason(question: Question, best: Action, equity: f64) -> String {
    let odds = CallOdds::new(question);
    let should_call = best == Action::Call;
    let strength = describe_equity(question, equity);
    let needed = percent(odds.required_equity, 0);

    if let Some(icm_equity) = odds.required_icm_equity
        && icm_equity > odds.required_equity + MIN_RISK_PREMIUM
        && (equity > icm_equity) == should_call
    {
        let icm_needed = percent(icm_equity, 0);
        return format!(
            "it has {strength}, and for these prizes a call needs {icm_needed}, \
             not the pot's {needed}"
        );
    }

    if let Some(bounty_equity) = odds.required_icm_equity
        && question.game().house.bounties.is_some()
        && bounty_equity < odds.required_equity - MIN_RISK_PREMIUM
        && (equity > bounty_equity) == should_call
    {
        let bounty_needed = percent(bounty_equity, 0);
        return format!(
            "it has {strength}, and with the bounties a call needs {bounty_needed}, \
             not the pot's {needed}"
        );
    }

    let has_pot_odds = equity > odds.required_equity;
    if has_pot_odds == should_call {
        let after_rake = if odds.is_raked { "after rake " } else { "" };
        return format!("it has {strength}, and {after_rake}a call needs {needed}");
    }

    // The solver calls without the pot odds.
    if should_call {
        if odds.is_last_bet {
            return format!("it has {strength}, and the pot that it plays for is worth the call");
        }
        let equity = percent(equity, 0);
        return format!(
            "{equity} equity is short of the {needed} needed, but later bets make it up"
        );
    }

    // The solver folds in spite of the pot odds.
    if question.game().house.payouts.is_some() && odds.is_last_bet {
        format!(
            "it has {strength} and the pot asks {needed}, \
             but losing costs more prize money than winning gains"
        )
    } else if odds.is_heads_up {
        format!("it has {strength}, but wins under the {needed} needed once the betting goes on")
    } else {
        format!("it has {strength}, but with others still in it wins under the {needed} needed")
    }
}

/// How a hand ended, in words.
pub fn describe_ending(ending: Ending, game: &Game) -> String {
    match ending {
        Ending::Uncontested(gain) => format!("All fold, for {}.", signed_amount(gain, game)),
        Ending::Flop(value) => {
            let value = describe_showdown_value(value, game);
            format!("A flop. {value}, if checked down.")
        }
        Ending::Showdown(value, gain) => {
            let gain = signed_amount(gain, game);
            let value = describe_showdown_value(value, game);
            format!("Showdown: {gain}. {value} on average.")
        }
    }
}

fn describe_showdown_value(value: ShowdownValue, game: &Game) -> String {
    let equity = percent(value.equity, 0);
    let ev = signed_amount(value.ev, game);
    format!("Your {equity} share was worth {ev}")
}

fn signed_amount(gain: f64, game: &Game) -> String {
    let sign = if gain < 0.0 { "-" } else { "+" };
    format!("{sign}{}", game.format_amount(gain.abs()))
}
