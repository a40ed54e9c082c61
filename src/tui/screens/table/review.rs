//! The verdict on the last move, in words.

use ratatui::text::Line;

use crate::blackjack::exact::Appraisal;
use crate::blackjack::{Action, Move, Value};
use crate::text::{capitalised, percent, small_amount};
use crate::training::{Attempt, Hint, Verdict};
use crate::tui::theme::felt;

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub attempt: Attempt,
    pub verdict: Verdict,
    /// None for insurance.
    pub hint: Option<Hint>,
}

impl Review {
    pub fn line(&self) -> Line<'static> {
        let (chosen, best) = (doing(self.attempt.chosen), doing(self.verdict.best));
        let subject = match self.attempt.chosen {
            Move::Play(Action::Stand) => format!("Standing on {}", self.attempt.position.label()),
            Move::Play(_) => format!("{} {}", capitalised(chosen), self.attempt.position.label()),
            Move::Insure | Move::Decline => capitalised(chosen),
        };
        if self.verdict.is_right() {
            Line::styled(format!("✓ {subject} was right.{}", self.aside().unwrap_or_default()), felt::GOOD)
        } else {
            let cost = small_amount(self.verdict.cost);
            Line::styled(
                format!("✗ {subject} cost {cost} bets. {} is better: {}.", capitalised(best), self.reason()),
                felt::BAD,
            )
        }
    }

    /// Where the chart and exact play part ways, say so without calling it a mistake.
    fn aside(&self) -> Option<String> {
        let (Some(hint), Move::Play(chosen)) = (&self.hint, self.attempt.chosen) else { return None };
        let (best, chosen, chart) = (hint.advice.best(), hint.advice.of(chosen)?, hint.advice.of(hint.chart)?);
        let (missed, gained) = (best.value - chosen.value, chosen.value - chart.value);
        if missed > Action::TIE {
            Some(format!(" With these cards, {} gains {} more.", doing(Move::Play(best.action)), small_amount(missed)))
        } else {
            (gained > Action::TIE)
                .then(|| format!(" It beats the chart's {} by {}.", chart.action, small_amount(gained)))
        }
    }

    fn reason(&self) -> String {
        let compared = match (&self.hint, self.verdict.best, self.attempt.chosen) {
            (Some(hint), Move::Play(best), Move::Play(chosen)) => {
                hint.advice.of(best).zip(hint.advice.of(chosen)).map(|both| (hint, both))
            }
            _ => None,
        };
        compared.map_or_else(
            || {
                format!(
                    "tens are {} of the cards, and it takes over a third",
                    percent(self.attempt.position.unseen.chance(Value::TEN), 1)
                )
            },
            |(hint, (best, chosen))| reason(hint, best, chosen),
        )
    }
}

fn reason(hint: &Hint, best: &Appraisal, chosen: &Appraisal) -> String {
    let [wins, loses, chosen_wins, chosen_loses, own_bust, dealer_bust] = [
        best.chances.win,
        best.chances.loss,
        chosen.chances.win,
        chosen.chances.loss,
        hint.position.bust_chance(),
        hint.advice.dealer.bust(),
    ]
    .map(|chance| percent(chance, 0));
    match (best.action, chosen.action) {
        (Action::Stand, Action::Hit) if hint.position.bust_chance() > 0.0 => {
            format!("a card busts you {own_bust}, and the dealer busts {dealer_bust}")
        }
        (Action::Hit, Action::Stand) if hint.position.total().best() < 17 => {
            format!("standing wins only the {dealer_bust} that the dealer busts")
        }
        (Action::Surrender, Action::Split) => format!("each split hand wins {chosen_wins} and loses {chosen_loses}"),
        (Action::Surrender, _) => format!("playing on wins {chosen_wins} and loses {chosen_loses}"),
        (Action::Double, _) => format!("it wins {wins} and loses {loses}, for twice the bet"),
        (Action::Split, _) => format!("each hand wins {wins} and loses {loses}"),
        (_, Action::Surrender) => format!("it wins {wins} and loses {loses}, which costs less than half"),
        (_, Action::Double) => format!("a double wins {chosen_wins} and loses {chosen_loses}; this wins {wins}"),
        (_, Action::Split) => format!("it wins {wins}; each split hand wins {chosen_wins}"),
        _ => format!("it wins {wins} and loses {loses}, against {chosen_wins} and {chosen_loses}"),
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
