//! The verdict on a blackjack move in words, with the reason for it.

use super::{GradedAttempt, Hint, Standard};
use crate::blackjack::exact::ActionValue;
use crate::blackjack::{Action, Move, Value};
use crate::text::{capitalised, percent, small_amount};

/// The lowest total that a dealer stands on. A lower hand wins only when the dealer busts.
const MIN_DEALER_TOTAL: u8 = 17;

impl GradedAttempt {
    /// The verdict in words.
    pub fn describe_verdict(&self) -> String {
        let subject = self.subject();
        if self.verdict.is_right() {
            return match self.qualified_praise() {
                Some(praise) => format!("✓ {subject} {praise}"),
                None => format!("✓ {subject} was right."),
            };
        }

        let reason = self.index_reason().unwrap_or_else(|| self.odds_reason());
        if self.verdict.cost == 0.0 {
            return format!(
                "✗ {subject} misses your index: {reason}. With these cards it cost nothing."
            );
        }
        let cost = small_amount(self.verdict.cost);
        let best = capitalised(gerund(self.verdict.best));
        format!("✗ {subject} cost {cost} bets. {best} is better: {reason}.")
    }

    /// The player's move as the subject of a sentence: `Hitting hard 16 v 10`.
    fn subject(&self) -> String {
        let verb = capitalised(gerund(self.attempt.chosen));
        let position = &self.attempt.question.position;
        match self.attempt.chosen {
            Move::Play(Action::Stand) => format!("{verb} on {}", position.label()),
            Move::Play(_) => format!("{verb} {}", position.label()),
            Move::Insure | Move::Decline => verb,
        }
    }

    /// What to say of a right move when there is more to it than being right: it rests on an
    /// estimate of the decks, or exact play differs from the chart or the count. The wording never
    /// calls such a move a mistake.
    fn qualified_praise(&self) -> Option<String> {
        if self.rests_on_estimate() {
            return Some("was right, by a fair estimate of the decks left.".into());
        }
        let hint = self.hint.as_ref()?;
        let Move::Play(chosen_action) = self.attempt.chosen else {
            return None;
        };

        let question = &self.attempt.question;
        let (book_name, book_action) = if question.standard == Standard::Counting {
            ("count", hint.standard_action(question))
        } else {
            ("chart", hint.chart_action)
        };
        let best = hint.advice.best();
        let chosen = hint.advice.option(chosen_action)?;
        let book = hint.advice.option(book_action)?;

        let ev_missed = best.ev - chosen.ev;
        let ev_gained = chosen.ev - book.ev;
        let beats_book = ev_gained > Action::TIE_TOLERANCE;
        if ev_missed > Action::TIE_TOLERANCE {
            let praise = if beats_book { "beats" } else { "was right by" };
            let better = gerund(Move::Play(best.action));
            let gain = small_amount(ev_missed);
            Some(format!(
                "{praise} the {book_name}. With these cards, {better} gains {gain} more."
            ))
        } else if beats_book {
            let gain = small_amount(ev_gained);
            Some(format!(
                "was right, and beats the {book_name}'s {} by {gain}.",
                book.action
            ))
        } else {
            None
        }
    }

    /// The count and the index that the move went against, if it went against one.
    fn index_reason(&self) -> Option<String> {
        let advice = self.attempt.question.count?;
        let index = self.attempt.missed_index(self.verdict.best)?;

        let calculation = match advice.estimate {
            Some(estimate) => format!(" ({estimate})"),
            None => String::new(),
        };
        Some(format!(
            "the {} is {:+}{calculation}, and you {} from {:+}",
            advice.by.name(),
            advice.count,
            index.at_or_above.word(),
            index.count
        ))
    }

    /// The odds that make the standard's move better than the player's.
    fn odds_reason(&self) -> String {
        if let Some(hint) = &self.hint
            && let Move::Play(best_action) = self.verdict.best
            && let Move::Play(chosen_action) = self.attempt.chosen
            && let Some(best) = hint.advice.option(best_action)
            && let Some(chosen) = hint.advice.option(chosen_action)
        {
            return play_reason(hint, best, chosen);
        }

        // The question was an offer of insurance.
        let unseen = self.attempt.question.position.unseen;
        let tens = percent(unseen.chance(Value::TEN), 1);
        format!("tens are {tens} of the cards, and it takes over a third")
    }
}

/// Why the `best` play of a hand is better than the `chosen` one.
fn play_reason(hint: &Hint, best: &ActionValue, chosen: &ActionValue) -> String {
    // Where the dealer's blackjack takes only the original bet, it costs every move but surrender
    // the same. It then explains nothing, so the odds are given without it.
    let involves_surrender = best.action == Action::Surrender || chosen.action == Action::Surrender;
    let ignored_chance = if involves_surrender || hint.position.rules.blackjack_takes_added_stakes()
    {
        0.0
    } else {
        hint.advice.dealer.blackjack_chance()
    };

    let reason = compare_odds(hint, best, chosen, ignored_chance);
    if ignored_chance > 0.0 {
        format!("with no blackjack, {reason}")
    } else {
        reason
    }
}

/// Compares how often two plays win and lose. `ignored_chance` is the chance of a dealer's
/// blackjack if the odds are to leave those rounds out, and otherwise 0.
fn compare_odds(
    hint: &Hint,
    best: &ActionValue,
    chosen: &ActionValue,
    ignored_chance: f64,
) -> String {
    let conditional_percent = |chance: f64| percent(chance / (1.0 - ignored_chance), 0);
    let wins = conditional_percent(best.chances.win);
    let loses = conditional_percent(best.chances.loss - ignored_chance);
    let chosen_wins = conditional_percent(chosen.chances.win);
    let chosen_loses = conditional_percent(chosen.chances.loss - ignored_chance);
    let dealer_busts = conditional_percent(hint.advice.dealer.bust_chance());

    let bust_chance = hint.position.bust_chance();
    let chosen_mostly_loses = chosen.chances.loss - ignored_chance > chosen.chances.win;

    match (best.action, chosen.action) {
        (Action::Stand, Action::Hit) if bust_chance > 0.0 => {
            let busts = percent(bust_chance, 0);
            format!("a card busts you {busts}, and the dealer busts {dealer_busts}")
        }
        (Action::Hit, Action::Stand) if hint.position.total().best() < MIN_DEALER_TOTAL => {
            format!("standing wins only the {dealer_busts} that the dealer busts")
        }
        (_, Action::Split) if chosen_mostly_loses => {
            format!("a split bets twice on hands that win {chosen_wins} and lose {chosen_loses}")
        }
        (_, Action::Double) if chosen_mostly_loses => {
            format!("a double bets twice on winning {chosen_wins} and losing {chosen_loses}")
        }
        (_, Action::Surrender) => {
            let ev = best.ev;
            format!("it wins {wins} and loses {loses}, so it is worth {ev:+.2}")
        }
        (Action::Surrender, _) => format!("playing on wins {chosen_wins} and loses {chosen_loses}"),
        (Action::Double, _) => format!("it bets twice on winning {wins} and losing {loses}"),
        (Action::Split, _) if best.chances.win > chosen.chances.win => {
            let chosen_play = gerund(Move::Play(chosen.action));
            format!("each hand wins {wins}, and {chosen_play} only {chosen_wins}")
        }
        (Action::Split, _) => format!("it gives two hands that win {wins} and lose {loses}"),
        (_, Action::Double) => format!("it wins {wins}, and a double only {chosen_wins}"),
        (_, Action::Split) => format!("it wins {wins}, and each split hand only {chosen_wins}"),
        _ => format!("it wins {wins} and loses {loses}, against {chosen_wins} and {chosen_loses}"),
    }
}

/// A move's name in its "-ing" form.
const fn gerund(answer: Move) -> &'static str {
    match answer {
        Move::Play(Action::Stand) => "standing",
        Move::Play(Action::Hit) => "hitting",
        Move::Play(Action::Double) => "doubling",
        Move::Play(Action::Split) => "splitting",
        Move::Play(Action::Surrender) => "surrendering",
        Move::Insure => "insuring",
        Move::Decline => "declining insurance",
    }
}
