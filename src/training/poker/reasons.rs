//! The verdict on a pre-flop answer in words, and how a hand ended.

use super::{GradedBy, GradedMoves, Question, RecordedBet, Verdict};
use crate::poker::solver::{HandStrategy, Strategy};
use crate::poker::{Action, DecisionPoint, Ending, Game, Move, ShowdownValue};
use crate::text::{capitalised, clipped, or_list, percent, short_decimal};

/// The most of a fuzzy system's name that a verdict quotes.
const MAX_NAME_WIDTH: usize = 20;

/// The verdict in words. Once the game is solved, its `strategy` supplies the other right answers.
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
        let chosen_move = point.on_menu(moves.chosen);
        if let Some(hand) = hand_strategy
            && verdict.moves.is_some()
            && !hand.is_near_best(chosen_move)
            && let Some(loss) = hand.ev_loss_of_move(chosen_move)
        {
            let answer = capitalised(&answer);
            let gain = question.game().format_amount(loss);
            let best = point.verb_for(hand.main_move());
            return if hand.is_balanced_play(chosen_move) {
                format!(
                    "✓ {answer} is right against balanced players. Against these it is {gain} better to {best}."
                )
            } else {
                format!("✓ {answer} is sound, though it may be {gain} better to {best}.")
            };
        }

        let mut alternatives = Vec::new();
        for other in Move::ALL {
            let is_another_answer = match verdict.moves {
                Some(_) => other != chosen_move,
                None => other.action() != chosen.action(),
            };
            if is_another_answer && hand_strategy.is_some_and(|hand| hand.is_near_best(other)) {
                alternatives.push(name_of(other));
            }
        }
        return praise(&capitalised(&answer), &alternatives);
    }

    let best = name_of(moves.best);
    let Some(cost) = verdict.cost else {
        let standard = clipped(verdict.graded_by.name(), MAX_NAME_WIDTH);
        return format!(
            "✗ {} differs from '{standard}', which says {best}.",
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
    let against = match verdict.graded_by.opponents() {
        Some(style) => format!(" against {}", style.description()),
        None => String::new(),
    };
    format!(
        "{marker} {} gives up {}. {} is best{against}.",
        capitalised(&subject),
        question.game().format_amount(cost),
        capitalised(&best)
    )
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

/// How a hand ended, in words.
pub fn describe_ending(ending: Ending, game: &Game) -> String {
    match ending {
        Ending::Uncontested(gain) => {
            format!("Everyone folds, and you {}.", win_or_lose(gain, game))
        }
        Ending::Flop(value) => {
            format!(
                "You see a flop. {} if nobody bets again.",
                describe_showdown_value(value, game)
            )
        }
        Ending::Showdown(value, gain) => {
            let value = describe_showdown_value(value, game);
            format!("At the showdown you {}. {value}.", win_or_lose(gain, game))
        }
    }
}

fn describe_showdown_value(value: ShowdownValue, game: &Game) -> String {
    let equity = percent(value.equity, 0);
    let result = win_or_lose(value.ev, game);
    format!("Against these cards you had {equity} equity, so on average you {result}")
}

fn win_or_lose(gain: f64, game: &Game) -> String {
    let verb = if gain < 0.0 { "lose" } else { "win" };
    format!("{verb} {}", game.format_amount(gain.abs()))
}
