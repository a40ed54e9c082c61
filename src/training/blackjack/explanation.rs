//! Why one play of a blackjack hand is better than another, in a sentence or two.
//!
//! A reason is given only where its figures point to the better play. Where none does, the two plays
//! are compared by what they return.

use super::Hint;
use super::reasons::gerund;
use crate::blackjack::exact::ActionValue;
use crate::blackjack::rules::HoleCard;
use crate::blackjack::{Action, Move};
use crate::text::{capitalised, percent, short_decimal};

/// The lowest total that a dealer stands on. A lower hand wins only when the dealer busts.
const MIN_DEALER_TOTAL: u8 = 17;

/// Two plays whose EVs differ by less than this many bets are called close.
const CLOSE_MARGIN: f64 = 0.01;

/// How often a play wins and loses, in whole percentages as they are written.
#[derive(Clone, Copy)]
struct Odds {
    action: Action,
    ev: f64,
    wins: f64,
    loses: f64,
}

impl Odds {
    /// `ignored_chance` is the chance of the lost rounds that the odds are to leave out.
    fn new(play: &ActionValue, ignored_chance: f64) -> Self {
        let as_percentage = |chance: f64| (100.0 * chance / (1.0 - ignored_chance)).round().abs();
        Self {
            action: play.action,
            ev: play.ev,
            wins: as_percentage(play.chances.win),
            loses: as_percentage(play.chances.loss - ignored_chance),
        }
    }

    const fn name(self) -> &'static str {
        gerund(Move::Play(self.action))
    }

    /// What the play returns on a bet of 100: `loses 54`.
    fn describe_return(self) -> String {
        let verb = if self.ev < 0.0 { "loses" } else { "gains" };
        let amount = (1000.0 * self.ev.abs()).round() / 10.0;
        format!("{verb} {}", short_decimal(amount))
    }
}

impl Hint {
    /// Names the `advised` play, and says why it beats the next best. It is `None` unless that play has
    /// the highest EV and the hand has another.
    pub fn explain(&self, advised: Action) -> Option<String> {
        let best = self.advice.best();
        if best.action != advised {
            return None;
        }

        let next_best = self.advice.ranked().nth(1)?;
        let reason = self.reason_to_prefer(best, next_best);
        Some(format!("{}. {reason}", capitalised(advised.word())))
    }

    /// Whether a split hand stands only because of BB+1, although a hit would beat the dealer more often.
    fn gains_by_avoiding_a_bust(&self, better: &ActionValue, worse: &ActionValue) -> bool {
        let lead = |option: &ActionValue| option.chances.win - option.chances.loss;
        self.position.rules.blackjack_takes_busted_bets_plus_one()
            && (better.action, worse.action) == (Action::Stand, Action::Hit)
            && lead(better) < lead(worse)
    }

    /// Whether a double or a split is worse only because a dealer's blackjack would take its second bet.
    fn loses_by_no_hole_card(&self, better: &ActionValue, worse: &ActionValue) -> bool {
        let adds_a_bet = |action| matches!(action, Action::Double | Action::Split);
        let ev_with_peek = worse.ev + self.advice.dealer.blackjack_chance();
        self.position.rules.hole_card == HoleCard::None
            && matches!(better.action, Action::Hit | Action::Stand)
            && adds_a_bet(worse.action)
            && ev_with_peek > better.ev
    }

    pub(super) fn reason_to_prefer(&self, better: &ActionValue, worse: &ActionValue) -> String {
        if self.loses_by_no_hole_card(better, worse) {
            return format!(
                "This dealer does not peek, and makes blackjack {} of the time. That would take your second bet too.",
                percent(self.advice.dealer.blackjack_chance(), 0)
            );
        }
        if self.gains_by_avoiding_a_bust(better, worse) {
            return "A hand that busts is lost in any case, but a dealer's blackjack takes only one bet \
                    from all of your hands that stand."
                .into();
        }

        // Where the dealer's blackjack takes only the original bet, it costs every move but surrender
        // the same. It then explains nothing, so the odds are given without it.
        let involves_surrender =
            better.action == Action::Surrender || worse.action == Action::Surrender;
        let ignored_chance =
            if involves_surrender || !self.position.rules.blackjack_takes_original_bet_only() {
                0.0
            } else {
                self.advice.dealer.blackjack_chance()
            };

        let better = Odds::new(better, ignored_chance);
        let worse = Odds::new(worse, ignored_chance);
        match self.reason_from_odds(better, worse) {
            Some(reason) if ignored_chance > 0.0 => {
                format!("If the dealer has no blackjack, {reason}.")
            }
            Some(reason) => format!("{}.", capitalised(&reason)),
            None => compare_returns(better, worse),
        }
    }

    /// A reason that rests on how often the plays win and lose, without its capital and its full stop.
    fn reason_from_odds(&self, better: Odds, worse: Odds) -> Option<String> {
        if better.ev - worse.ev < CLOSE_MARGIN {
            return None;
        }

        let bust_chance = self.position.bust_chance();
        let is_below_dealer = self.position.total().best() < MIN_DEALER_TOTAL;
        let wins_more = better.wins > worse.wins;
        // A hand of 17 or more can push, and may differ from a hit mostly in that.
        let wins_tell_most = better.wins - worse.wins >= (worse.loses - better.loses) / 2.0;
        let name = better.name();
        let other = worse.name();
        let Odds { wins, loses, .. } = better;

        let reason = match (better.action, worse.action) {
            (Action::Hit, Action::Stand) if is_below_dealer && bust_chance == 0.0 => {
                "no card can bust you, and standing wins only if the dealer busts".into()
            }
            (Action::Hit, Action::Stand) if is_below_dealer && wins_more => format!(
                "standing wins only if the dealer busts, which is {}% of the time. Hitting wins {wins}%",
                worse.wins
            ),
            (Action::Stand, Action::Hit) if bust_chance > 0.0 && wins_more && wins_tell_most => {
                format!(
                    "a card busts you {} of the time, so hitting wins {}% and standing {wins}%",
                    percent(bust_chance, 0),
                    worse.wins
                )
            }
            (Action::Double, _) if wins > loses && worse.action != Action::Split => {
                format!("you win {wins}% of the time and lose {loses}%, so double your bet")
            }
            (_, Action::Double | Action::Split)
                if worse.loses > worse.wins && better.action != Action::Split =>
            {
                format!(
                    "{other} adds a second bet that wins only {}% of the time and loses {}%",
                    worse.wins, worse.loses
                )
            }
            (Action::Surrender, _) | (_, Action::Surrender) => return None,
            (Action::Split, _) if wins_more => {
                format!(
                    "each split hand wins {wins}% of the time, and {other} wins only {}%",
                    worse.wins
                )
            }
            (Action::Split, _) if wins > loses && worse.action != Action::Double => {
                format!(
                    "you get two hands that each win {wins}% of the time and lose only {loses}%"
                )
            }
            (_, Action::Double) if wins_more => {
                format!(
                    "a double gets only one card and wins {}% of the time, while {name} wins {wins}%",
                    worse.wins
                )
            }
            (_, Action::Split) if wins_more => {
                format!(
                    "{name} wins {wins}% of the time, and each split hand only {}%",
                    worse.wins
                )
            }
            (Action::Hit | Action::Stand, Action::Hit | Action::Stand)
                if wins_more && wins_tell_most =>
            {
                format!(
                    "{name} wins {wins}% of the time, and {other} only {}%",
                    worse.wins
                )
            }
            (Action::Hit | Action::Stand, Action::Hit | Action::Stand) if loses < worse.loses => {
                format!(
                    "{other} loses {}% of the time, and {name} only {loses}%",
                    worse.loses
                )
            }
            _ => return None,
        };
        Some(reason)
    }
}

fn compare_returns(better: Odds, worse: Odds) -> String {
    let comparison = format!(
        "for every 100 bet, {} {} and {} {}.",
        better.name(),
        better.describe_return(),
        worse.name(),
        worse.describe_return()
    );

    if better.ev - worse.ev < CLOSE_MARGIN {
        format!("It is close: {comparison}")
    } else {
        capitalised(&comparison)
    }
}
