//! Why the solver's best move is best, in a sentence or two.
//!
//! The solver gives only values. The reason is chosen by comparing the best move with one other: the
//! player's mistake if they made one, or else the runner-up. A figure is quoted only where it points
//! the same way as the values do. The thresholds here were chosen by judgement.

use std::fmt;

use super::Question;
use super::hand_facts::HandFacts;
use crate::cards::Rank;
use crate::poker::Move;
use crate::poker::solver::{Adjustment, Strategy};
use crate::sorting::SharedSort;
use crate::text::{capitalised, percent, short_decimal};

/// Below this chance that everyone folds, fold equity is no reason to raise.
const MIN_FOLD_EQUITY: f64 = 0.15;

/// How much more fold equity an all-in must have than the ordinary raise to be given as its reason.
const MIN_FOLD_EQUITY_GAIN: f64 = 0.03;

/// Up to this equity, a hand is said to be far behind, whether or not it is dominated.
const MAX_EQUITY_FAR_BEHIND: f64 = 0.33;

/// From this share of the opponent's range on, domination is given as the reason to fold.
const MIN_DOMINATING_SHARE: f64 = 0.25;

/// A smaller share of the pot than this is mostly the solver's charge for a cold call, and is not quoted.
const MIN_QUOTED_SHARE: f64 = 0.05;

/// Below this equity, a re-raise with an ace is said to rest on its blocker.
const MAX_EQUITY_OF_BLOCKER: f64 = 0.6;

/// The best move with one hand, and the reason for it.
#[derive(Debug)]
pub struct Explanation<'a> {
    facts: HandFacts<'a>,
    /// The best move, and the one that it is compared with, [as they are
    /// played](DecisionPoint::as_played).
    best: Move,
    other: Move,
    /// What the hand would do if the game had no prizes, where that is wrong with them.
    in_chips: Option<Move>,
    /// Why the hand departs from the equilibrium against these opponents, if it does.
    adjustment: Option<String>,
}

impl<'a> Explanation<'a> {
    pub fn new(
        question: Question,
        strategy: &'a Strategy,
        strategy_in_chips: Option<&Strategy>,
        chosen: Option<Move>,
    ) -> Self {
        let facts = HandFacts::new(question.cards, strategy);
        let HandFacts { point, hand, .. } = &facts;
        let class = facts.class();
        let is_wrong = |choice: &Move| !hand.is_near_best(point.on_menu(*choice));

        let best = point.as_played(hand.main_move());
        let mut ranked: Vec<_> = hand.moves().collect();
        ranked.order_by(|(.., a), (.., b)| b.total_cmp(a));
        let mut runners_up: Vec<Move> = ranked
            .iter()
            .map(|&(choice, ..)| point.as_played(choice))
            .filter(|&choice| choice != best)
            .collect();
        // A player seldom needs telling why not to go all-in, nor why not to raise with a hand that folds.
        runners_up.order_by_key(|&choice| {
            let is_far_fetched =
                choice == Move::Shove || (best == Move::Fold && choice == Move::Raise);
            is_far_fetched && is_wrong(&choice)
        });
        let other = chosen.filter(is_wrong).or(runners_up.first().copied());

        let in_chips = strategy_in_chips
            .map(|chips| point.as_played(Move::usual(chips.for_hand(class).move_frequencies())))
            .filter(is_wrong);
        Self {
            best,
            other: other.unwrap_or(best),
            in_chips,
            adjustment: None,
            facts,
        }
    }

    /// Gives the opponents' habits as the reason, if it is they that change this hand's action.
    pub fn with_adjustment(mut self, adjustment: Option<&Adjustment>) -> Self {
        self.adjustment = adjustment.and_then(|adjustment| adjustment.for_hand(&self.facts.hand));
        self
    }

    fn reason(&self) -> String {
        if let Some(adjustment) = &self.adjustment
            && let Some(balanced) = self.facts.hand.balanced_move_if_adjusted()
        {
            let balanced = self.describe_move(self.facts.point.as_played(balanced));
            return format!("{adjustment} Against balanced players you would usually {balanced}.");
        }

        if self.facts.hand.is_fold_prudent && self.best != Move::Fold {
            return "This line is so rare that their range is a guess. If they do this only with their best hands, it is right to fold.".into();
        }

        let is_about_the_price = matches!(
            (self.best, self.other),
            (Move::Fold, Move::Call) | (Move::Call, Move::Fold)
        );
        if is_about_the_price && self.rests_on_equity() {
            let has_players_behind = self.facts.opponents() > 1 && self.best == Move::Fold;
            let caveat = if has_players_behind {
                " Players behind you may also come in."
            } else {
                ""
            };
            return self.price_of_all_in() + caveat;
        }
        if let Some(in_chips) = self.in_chips
            && in_chips.action() != self.best.action()
            && let Some(reason) = self.effect_of_prizes(in_chips)
        {
            return reason;
        }

        if !self.is_toss_up() {
            return self.reason_to_prefer_best();
        }

        let class = self.facts.class();
        let other = self.describe_move(self.other);
        if self.best == Move::Fold || self.other == Move::Fold {
            return format!(
                "{class} is on the edge of the hands that are worth playing here, so it is also right to {other}."
            );
        }
        let reason = if self.best == Move::Call && !self.facts.is_ahead() && !self.facts.can_check()
        {
            self.price_of_call()
        } else {
            self.reason_to_prefer_best()
        };
        format!("{reason} It is also right to {other}.")
    }

    /// Whether equity alone decides between a call and a fold. With players still to act, it does so only
    /// against an all-in, and only where it agrees with the solver.
    fn rests_on_equity(&self) -> bool {
        let facts = &self.facts;
        if facts.opponents() == 1 {
            return facts.is_last_bet();
        }
        facts.point.spot.is_facing_all_in() && facts.opponents_in_pot() == 1 && self.equity_agrees()
    }

    fn equity_agrees(&self) -> bool {
        let has_enough = self.facts.hand.equity > self.facts.needed_equity();
        has_enough == (self.best == Move::Call)
    }

    fn reason_to_prefer_best(&self) -> String {
        match (self.best, self.other) {
            (Move::Fold, _) if self.facts.point.spot.is_first_in() => self.players_behind(),
            (Move::Fold, Move::Call) => self.why_not_call(),
            (Move::Fold, _) => self.why_not_raise(),
            (Move::Call, Move::Raise | Move::Shove) => self.why_only_call(),
            (Move::Call, _) if self.facts.is_ahead() && self.facts.point.may_raise() => {
                self.why_only_call()
            }
            (Move::Call, _) => self.price_of_call(),
            (Move::Raise, Move::Shove) => self.why_not_all_in(),
            (Move::Shove, Move::Raise) => self.why_all_in(),
            (Move::Raise | Move::Shove, _) => self.why_raise(),
        }
    }

    /// Whether the runner-up is another kind of action, and is right too.
    fn is_toss_up(&self) -> bool {
        self.other.action() != self.best.action()
            && self
                .facts
                .hand
                .is_near_best(self.facts.point.on_menu(self.other))
    }

    /// A move as a verb.
    fn describe_move(&self, choice: Move) -> &'static str {
        match choice {
            Move::Shove => "go all-in",
            _ => self.facts.point.name_of(choice),
        }
    }

    /// How the prizes change the play, or `None` where none of the usual causes can be at work.
    fn effect_of_prizes(&self, in_chips: Move) -> Option<String> {
        let is_bolder = self.best as usize > in_chips as usize;
        let cause = if !is_bolder && self.facts.point.spot.game().players_left() == 2 {
            // Between two players, prizes are in proportion to chips.
            return None;
        } else if !is_bolder {
            "the chips that you could lose are worth more in prizes than those you could win (ICM)"
        } else if self.facts.has_bounties() {
            "the bounties and prizes make the pot worth fighting for"
        } else if self.facts.is_ahead() {
            return None;
        } else {
            "the prizes make the others afraid of a large pot (ICM)"
        };
        let verb = self.describe_move(in_chips);
        Some(format!("For chips alone you would {verb}, but {cause}."))
    }

    /// Why a hand folds although nobody has come in.
    fn players_behind(&self) -> String {
        let class = self.facts.class();
        match self.facts.opponents() {
            1 => format!(
                "{class} is too weak: when the other player goes on, it is usually well behind."
            ),
            count => format!(
                "There are {count} players still to act, and when one of them plays, {class} is usually behind."
            ),
        }
    }

    /// The odds of a call that [rests on equity](Self::rests_on_equity).
    fn price_of_all_in(&self) -> String {
        let facts = &self.facts;
        let needed = facts.needed_equity();
        // Two figures that round to the same percentage get a decimal.
        let decimals = usize::from(percent(needed, 0) == percent(facts.hand.equity, 0));
        let equity = self.describe_equity(decimals);
        let needed = if self.equity_agrees() {
            percent(needed, decimals)
        } else {
            format!("about {}", percent(facts.hand.equity, 0))
        };

        let pot_odds = percent(facts.point.pot_odds(), 0);
        if facts.has_risk_premium() {
            format!(
                "{equity}. The pot odds ask for {pot_odds}, but with these prizes (ICM) you need {needed}."
            )
        } else if facts.has_bounty_discount() {
            format!(
                "{equity}. The pot odds ask for {pot_odds}, but with a bounty to win you need only {needed}."
            )
        } else if !self.equity_agrees() {
            format!("{equity}, which is very near to what a call needs.")
        } else if facts.has_bounties() && !facts.covers_opponent() {
            format!(
                "You have too few chips to win this bounty. You need {needed} equity, and {equity}."
            )
        } else {
            format!(
                "{}, so you need {needed} equity. {equity}.",
                self.describe_price()
            )
        }
    }

    fn price_of_call(&self) -> String {
        let class = self.facts.class();
        let price = self.describe_price();
        let needed = percent(self.facts.point.pot_odds(), 0);
        let share = self.facts.share_won_by_calling();

        if share >= 1.0 || self.facts.has_prizes() {
            return format!("{price}, and {class} wins often enough for that price.");
        }
        let position = if self.facts.leaves_little_to_bet() {
            ""
        } else if !self.facts.has_position() {
            ", even out of position"
        } else if self.facts.acts_last() {
            ", helped by position"
        } else {
            ""
        };
        let share = percent(share, 0);
        format!(
            "{price}, so you need {needed} of the pot. {class} wins about {share} of it{position}."
        )
    }

    fn why_not_call(&self) -> String {
        let class = self.facts.class();
        let cause = self.weakness();
        if self.facts.has_risk_premium() {
            return format!(
                "With these prizes, chips that you lose cost more than chips that you win would gain (ICM). {class} is not worth that risk, because {cause}."
            );
        }
        if self.facts.has_prizes() {
            return format!("{class} is too weak to call, because {cause}.");
        }

        let price = self.describe_price();
        let needed = percent(self.facts.point.pot_odds(), 0);
        let share = self.facts.share_won_by_calling();
        let result = if share < MIN_QUOTED_SHARE || percent(share, 0) == needed {
            "less than that".into()
        } else {
            format!("only about {} of it", percent(share, 0))
        };
        format!("{price}, so you need {needed} of the pot. {class} wins {result}, because {cause}.")
    }

    /// The main thing that is wrong with the hand, as a clause.
    fn weakness(&self) -> String {
        let range = match self.facts.point.spot.main_opponent() {
            Some(opponent) => format!("{opponent}'s range"),
            None => "their range".into(),
        };
        let dominating = self.facts.dominating_share();

        if self.facts.opponents_in_pot() > 1 {
            "it has to beat more than one player".into()
        } else if self.facts.hand.equity <= MAX_EQUITY_FAR_BEHIND {
            format!("it is far behind {range}")
        } else if dominating >= MIN_DOMINATING_SHARE {
            format!("{} of {range} dominates it", percent(dominating, 0))
        } else if self.facts.hand.equity <= self.facts.point.pot_odds() {
            format!("it has too little equity against {range}")
        } else if self.facts.opponents() > 1 {
            "the players behind you may come in or raise".into()
        } else if self.facts.has_position() {
            "it often has to fold to bets after the flop".into()
        } else {
            "out of position it often has to fold before the river".into()
        }
    }

    fn why_not_raise(&self) -> String {
        let class = self.facts.class();
        let fold_equity = self.facts.fold_equity(self.other);
        let raise = if self.other == Move::Shove {
            "All-in"
        } else {
            "A raise"
        };
        if fold_equity < MIN_FOLD_EQUITY {
            let chance = if fold_equity == 0.0 {
                "cannot win"
            } else {
                "seldom wins"
            };
            return format!(
                "{raise} {chance} the pot at once, and {class} is mostly behind in a larger pot."
            );
        }

        let folds = percent(fold_equity, 0);
        let prizes = if self.facts.has_risk_premium() {
            ", and lost chips cost more in prizes (ICM)"
        } else {
            ""
        };
        format!(
            "{raise} wins the pot at once {folds} of the time, which is not enough. Otherwise {class} is mostly behind in a larger pot{prizes}."
        )
    }

    fn why_only_call(&self) -> String {
        let class = self.facts.class();
        if self.facts.can_check() {
            format!("The flop is free, and {class} gains nothing from a larger pot.")
        } else if self.facts.is_ahead() {
            format!(
                "{class} is ahead of many weaker hands, which a raise would drive out and a call keeps in."
            )
        } else {
            format!(
                "{class} is worth the price, but not a larger pot: the hands that go on against a raise are mostly better."
            )
        }
    }

    fn why_raise(&self) -> String {
        let class = self.facts.class();
        let fold_equity = self.facts.fold_equity(self.best);
        let rests_on_blocker = self.facts.point.betting().raises > 0
            && class.high() == Rank::ACE
            && self.facts.hand.equity < MAX_EQUITY_OF_BLOCKER
            && fold_equity >= MIN_FOLD_EQUITY;
        if self.facts.is_ahead() && !rests_on_blocker {
            let gain = if self.facts.point.spot.is_facing_all_in() {
                "and a raise keeps the others out"
            } else {
                "so it gains from a larger pot"
            };
            return format!("{}, {gain}.", self.describe_equity(0));
        }
        if fold_equity < MIN_FOLD_EQUITY && self.facts.has_bounties() {
            return format!(
                "With bounties to win, the others call with many weak hands, and {class} does well enough against those."
            );
        }
        if fold_equity < MIN_FOLD_EQUITY && self.facts.point.spot.is_first_in() {
            return format!(
                "You will usually be called, but with the chips that are already in the pot, {class} wins often enough."
            );
        }
        if fold_equity < MIN_FOLD_EQUITY {
            return format!(
                "A raise makes the others pay more or give up their share, and {class} is strong enough for the larger pot."
            );
        }

        let support = if rests_on_blocker {
            "your ace is a blocker to their best hands".into()
        } else if self.best == Move::Shove {
            format!("{class} still wins often enough when it is called")
        } else if self.facts.point.spot.is_first_in() {
            format!("{class} plays well enough from this seat when it is called")
        } else {
            format!("{class} can still win when it is called")
        };
        format!(
            "{} {} of the time, and {support}.",
            self.describe_folding(),
            percent(fold_equity, 0)
        )
    }

    fn why_not_all_in(&self) -> String {
        let betting = self.facts.point.betting();
        let at_risk =
            betting.effective_stack(self.facts.seat()) - betting.player(self.facts.seat()).bet;
        let stack = short_decimal(at_risk.big_blinds());
        let pot = short_decimal(self.facts.point.pot().big_blinds());
        let value_of = |choice| self.facts.hand.value_of_move(choice);
        if self.facts.is_ahead() && value_of(Move::Shove) > value_of(Move::Fold) {
            format!(
                "{} wants to be called. All-in drives out the weaker hands that a smaller raise keeps in.",
                self.facts.class()
            )
        } else {
            format!(
                "All-in risks {stack} to win {pot}. A smaller raise risks less, and you can still fold to a re-raise."
            )
        }
    }

    fn why_all_in(&self) -> String {
        let to_all_in = self.facts.fold_equity(Move::Shove);
        let to_raise = self.facts.fold_equity(Move::Raise);
        if to_all_in < MIN_FOLD_EQUITY && self.facts.has_bounties() {
            format!(
                "With bounties to win, the others call with many weak hands. {} is worth your whole stack against those.",
                self.facts.class()
            )
        } else if to_all_in >= MIN_FOLD_EQUITY && to_all_in > to_raise + MIN_FOLD_EQUITY_GAIN {
            let [to_all_in, to_raise] = [to_all_in, to_raise].map(|share| percent(share, 0));
            format!(
                "{} {to_all_in} of the time, against {to_raise} after a smaller raise, and nobody can push you off the hand.",
                self.describe_folding()
            )
        } else {
            format!(
                "{} is worth your whole stack, and all-in is sure to see all five cards.",
                self.facts.class()
            )
        }
    }

    fn describe_folding(&self) -> &'static str {
        if self.facts.opponents() == 1 {
            "They fold"
        } else {
            "Everyone folds"
        }
    }

    fn describe_price(&self) -> String {
        let price = short_decimal(self.facts.point.to_call().big_blinds());
        let pot = short_decimal(
            self.facts
                .point
                .betting()
                .pot_after_call(self.facts.seat())
                .big_blinds(),
        );
        if self.facts.point.spot.game().house.is_raked() {
            let raked = short_decimal(self.facts.point.raked_pot_after_call());
            format!("You pay {price} to play for {raked} after the rake")
        } else {
            format!("You pay {price} to play for {pot}")
        }
    }

    fn describe_equity(&self, decimals: usize) -> String {
        let against = match self.facts.point.spot.main_opponent() {
            Some(opponent) => format!("{opponent}'s range"),
            None => "a random hand".into(),
        };
        format!(
            "{} has {} equity against {against}",
            self.facts.class(),
            percent(self.facts.hand.equity, decimals)
        )
    }
}

/// Writes the best move, and then the reason for it.
impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let best = capitalised(&self.facts.point.name_with_size(self.best));
        write!(f, "{best}. {}", self.reason())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::solver::tests::solved;
    use crate::poker::{GameFormat, Seat, Spot};

    fn explained(line: &str, seat: &str, cards: &str, chosen: Option<Move>) -> String {
        let game = GameFormat::default().typical();
        let spot = Spot::read(&game, line, Seat::read(seat, game.players()).unwrap()).unwrap();
        let question = Question {
            cards: cards.parse().unwrap(),
            spot,
        };
        let solution = solved(&game);
        Explanation::new(question, solution.strategy_at(spot).unwrap(), None, chosen).to_string()
    }

    #[test]
    fn each_reason_names_what_decides_the_hand() {
        let cases = [
            (
                "",
                "lj",
                "Kh9s",
                None,
                "Fold. There are 5 players still to act",
            ),
            ("lj:r", "bb", "Ah7s", None, "range dominates it"),
            ("btn:r", "bb", "9h4s", None, "Fold."),
            (
                "btn:r",
                "bb",
                "Kh5h",
                Some(Move::Fold),
                "Call. You pay 1.5 to play for 5.23 after the rake",
            ),
            (
                "",
                "btn",
                "Kh9s",
                Some(Move::Shove),
                "All-in risks 100 to win 1.5",
            ),
            ("co:r", "btn", "KhKs", None, "gains from a larger pot"),
        ];
        for (line, seat, cards, chosen, expected) in cases {
            let text = explained(line, seat, cards, chosen);
            assert!(text.contains(expected), "{text}");
        }
    }

    #[test]
    fn a_hand_that_loses_by_going_all_in_is_told_of_the_risk() {
        let text = explained("", "lj", "AhJs", Some(Move::Shove));
        assert!(text.contains("All-in risks 100"), "{text}");
    }
}
