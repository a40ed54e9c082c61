//! The verdict on a blackjack move in words.

use super::{GradedAttempt, Standard};
use crate::blackjack::{Action, Money, Move, Value};
use crate::text::{capitalised, percent, rough_amount};

impl GradedAttempt {
    /// The verdict in words, with the reason for a correction.
    pub fn describe_verdict(&self) -> String {
        let verdict = self.describe_verdict_briefly();
        if self.verdict.is_right() {
            return verdict;
        }

        let reason = self.index_reason().unwrap_or_else(|| self.odds_reason());
        format!("{verdict} {reason}")
    }

    /// The verdict in words, without its reason.
    pub fn describe_verdict_briefly(&self) -> String {
        let subject = self.subject();
        if self.verdict.is_right() {
            return match self.qualified_praise() {
                Some(praise) => format!("✓ {subject} {praise}"),
                None => format!("✓ {subject} was right."),
            };
        }

        let best = capitalised(gerund(self.verdict.best));
        if self.verdict.cost == 0.0 {
            return format!(
                "✗ {subject} goes against your index, though it cost nothing with these cards."
            );
        }
        let cost = describe_cost(self.verdict.cost, self.attempt.bet);
        format!("✗ {subject} costs {cost} on average. {best} is better.")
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
        if self.attempt.chosen == Move::Insure {
            return self.praise_for_insuring();
        }
        let hint = self.hint.as_ref()?;
        let Move::Play(chosen_action) = self.attempt.chosen else {
            return None;
        };

        let question = &self.attempt.question;
        let book_action = match question.standard {
            Standard::Counting => hint.standard_action(question),
            _ => hint.chart_action,
        };
        let book_name = if book_action == hint.chart_action {
            "chart"
        } else {
            "count"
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
            let gain = describe_cost(ev_missed, self.attempt.bet);
            Some(format!(
                "{praise} the {book_name}. With the cards that are left, {better} would gain {gain}."
            ))
        } else if beats_book {
            let gain = describe_cost(ev_gained, self.attempt.bet);
            Some(format!(
                "gains {gain}, but only with the cards that are left. The {book_name} says to {book_action}."
            ))
        } else {
            None
        }
    }

    /// What to say of insurance that was right for the cards that are left, but that the standard declines.
    fn praise_for_insuring(&self) -> Option<String> {
        let question = &self.attempt.question;
        if question.insurance_move() == Move::Insure {
            return None;
        }
        let tens = percent(question.position.unseen.chance(Value::TEN), 1);
        let book_name = match question.standard {
            Standard::Counting => "count",
            _ => "chart",
        };
        Some(format!(
            "was right only because {tens} of the cards left are tens. The {book_name} says to decline."
        ))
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
            "The {} is {:+}{calculation}, and your index says to {} from {} up.",
            advice.by.name(),
            advice.count,
            index.at_or_above.word(),
            index.threshold()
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
            return hint.reason_to_prefer(best, chosen);
        }

        // The question was an offer of insurance.
        let unseen = self.attempt.question.position.unseen;
        let tens = percent(unseen.chance(Value::TEN), 1);
        format!("Insurance pays only if over a third of the cards left are tens, and {tens} are.")
    }
}

/// An amount of EV, which is given in bets, in the player's own chips: `1.1 of your 10 chips`. Without a
/// bet, or for less than a hundredth of a chip, it is `11% of the bet`.
fn describe_cost(ev: f64, bet: Money) -> String {
    let chips = ev * bet.as_chips();
    if ev > 1.0 && chips > 0.0 {
        // The gap between two results can be more than the bet.
        format!("{} chips", rough_amount(chips))
    } else if chips >= 0.01 {
        format!("{} of your {bet} chips", rough_amount(chips))
    } else if ev >= 0.0001 {
        format!("{}% of the bet", rough_amount(100.0 * ev))
    } else {
        "under 0.01% of the bet".into()
    }
}

/// A move's name in its "-ing" form.
pub(super) const fn gerund(answer: Move) -> &'static str {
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
