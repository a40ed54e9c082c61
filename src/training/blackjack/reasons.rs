//! The verdict on a blackjack move.

use super::{CountAdvice, GradedAttempt, Hint, Standard};
use crate::blackjack::exact::ActionValue;
use crate::blackjack::{Action, Move, Value};
use crate::text::{capitalised, percent, small_amount};

impl GradedAttempt {
    pub fn in_words(&self) -> String {
        let (chosen, best) = (doing(self.attempt.chosen), doing(self.verdict.best));
        let subject = match self.attempt.chosen {
            Move::Play(Action::Stand) => {
                format!("Standing on {}", self.attempt.question.position.label())
            }
            Move::Play(_) => format!(
                "{} {}",
                capitalised(chosen),
                self.attempt.question.position.label()
            ),
            Move::Insure | Move::Decline => capitalised(chosen),
        };
        if self.verdict.is_right() {
            return format!(
                "✓ {subject} {}",
                self.praise().unwrap_or_else(|| "was right.".into())
            );
        }
        let reason = self.index_missed().unwrap_or_else(|| self.reason());
        if self.verdict.cost == 0.0 {
            return format!(
                "✗ {subject} misses your index: {reason}. With these cards it cost nothing."
            );
        }
        let cost = small_amount(self.verdict.cost);
        format!(
            "✗ {subject} cost {cost} bets. {} is better: {reason}.",
            capitalised(best)
        )
    }

    fn index_missed(&self) -> Option<String> {
        let CountAdvice {
            count,
            by,
            estimate,
            ..
        } = self.attempt.question.count?;
        let index = self.attempt.missed_index(self.verdict.best)?;
        let sum = estimate
            .map(|estimate| format!(" ({estimate})"))
            .unwrap_or_default();
        let play = index.at_or_above.word();
        Some(format!(
            "the {} is {count:+}{sum}, and you {play} from {:+}",
            by.name(),
            index.count
        ))
    }

    /// The remark on a right move where the chart and exact play part ways, which says so without calling it a mistake.
    fn praise(&self) -> Option<String> {
        if self.rests_on_estimate() {
            return Some("was right, by a fair estimate of the decks left.".into());
        }
        let (Some(hint), Move::Play(chosen)) = (&self.hint, self.attempt.chosen) else {
            return None;
        };
        let problem = &self.attempt.question;
        let (by_book, name) = if problem.standard == Standard::Counting {
            (hint.play(problem), "count")
        } else {
            (hint.chart, "chart")
        };
        let (best, chosen, chart) = (
            hint.advice.best(),
            hint.advice.of(chosen)?,
            hint.advice.of(by_book)?,
        );
        let (missed, gained) = (best.value - chosen.value, chosen.value - chart.value);
        let better = format!(
            "With these cards, {} gains {} more.",
            doing(Move::Play(best.action)),
            small_amount(missed)
        );
        match (missed > Action::TIE, gained > Action::TIE) {
            (true, true) => Some(format!("beats the {name}. {better}")),
            (true, false) => Some(format!("was right by the {name}. {better}")),
            (false, true) => Some(format!(
                "was right, and beats the {name}'s {} by {}.",
                chart.action,
                small_amount(gained)
            )),
            (false, false) => None,
        }
    }

    fn reason(&self) -> String {
        let compared = match (&self.hint, self.verdict.best, self.attempt.chosen) {
            (Some(hint), Move::Play(best), Move::Play(chosen)) => hint
                .advice
                .of(best)
                .zip(hint.advice.of(chosen))
                .map(|both| (hint, both)),
            _ => None,
        };
        compared.map_or_else(
            || {
                format!(
                    "tens are {} of the cards, and it takes over a third",
                    percent(self.attempt.question.position.unseen.chance(Value::TEN), 1)
                )
            },
            |(hint, (best, chosen))| reason(hint, best, chosen),
        )
    }
}

fn reason(hint: &Hint, best: &ActionValue, chosen: &ActionValue) -> String {
    // Before a peek, a blackjack costs every move but surrender the same, so it explains nothing between them.
    let is_about_surrender = [best, chosen]
        .iter()
        .any(|option| option.action == Action::Surrender);
    let set_aside = if !hint.position.rules.blackjack_takes_added_stakes() && !is_about_surrender {
        hint.advice.dealer.blackjack()
    } else {
        0.0
    };
    let shown = |chance: f64| percent(chance / (1.0 - set_aside), 0);
    let [[wins, loses], [chosen_wins, chosen_loses]] = [best, chosen].map(|option| {
        [
            shown(option.chances.win),
            shown(option.chances.loss - set_aside),
        ]
    });
    let (dealer_bust, own_bust) = (
        shown(hint.advice.dealer.bust()),
        hint.position.bust_chance(),
    );
    let is_losing = chosen.chances.loss - set_aside > chosen.chances.win;

    let reason = match (best.action, chosen.action) {
        (Action::Stand, Action::Hit) if own_bust > 0.0 => {
            format!(
                "a card busts you {}, and the dealer busts {dealer_bust}",
                percent(own_bust, 0)
            )
        }
        (Action::Hit, Action::Stand) if hint.position.total().best() < 17 => {
            format!("standing wins only the {dealer_bust} that the dealer busts")
        }
        (_, Action::Split) if is_losing => {
            format!("a split bets twice on hands that win {chosen_wins} and lose {chosen_loses}")
        }
        (_, Action::Double) if is_losing => {
            format!("a double bets twice on winning {chosen_wins} and losing {chosen_loses}")
        }
        (_, Action::Surrender) => format!(
            "it wins {wins} and loses {loses}, so it is worth {:+.2}",
            best.value
        ),
        (Action::Surrender, _) => format!("playing on wins {chosen_wins} and loses {chosen_loses}"),
        (Action::Double, _) => format!("it bets twice on winning {wins} and losing {loses}"),
        (Action::Split, _) if best.chances.win > chosen.chances.win => {
            format!(
                "each hand wins {wins}, and {} only {chosen_wins}",
                doing(Move::Play(chosen.action))
            )
        }
        (Action::Split, _) => format!("it gives two hands that win {wins} and lose {loses}"),
        (_, Action::Double) => format!("it wins {wins}, and a double only {chosen_wins}"),
        (_, Action::Split) => format!("it wins {wins}, and each split hand only {chosen_wins}"),
        _ => format!("it wins {wins} and loses {loses}, against {chosen_wins} and {chosen_loses}"),
    };
    if set_aside > 0.0 {
        format!("with no blackjack, {reason}")
    } else {
        reason
    }
}

const fn doing(answer: Move) -> &'static str {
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
