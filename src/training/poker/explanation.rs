//! Why the solver's best move is best, in a sentence or two.
//!
//! The solver gives only values. The reason is chosen by comparing the best move with one other: the
//! player's mistake if they made one, or else the runner-up. A figure is quoted only where it points
//! the same way as the values do. The thresholds here were chosen by judgement.

use std::fmt;

use super::Question;
use crate::cards::Rank;
use crate::poker::solver::{Adjustment, HandStrategy, Strategy};
use crate::poker::{Action, DecisionPoint, HandClass, HoleCards, Move, Seat, break_even_equity};
use crate::text::{capitalised, percent, short_decimal};

/// From this equity on, a hand is said to be ahead of a raiser or a limper, and of a random hand.
const AHEAD_OF_RANGE: f64 = 0.55;
const AHEAD_OF_RANDOM_HAND: f64 = 0.62;

/// Below this chance that everyone folds, fold equity is no reason to raise.
const MIN_FOLD_EQUITY: f64 = 0.15;

/// How much more fold equity an all-in must have than the ordinary raise to be given as its reason.
const MIN_FOLD_EQUITY_GAIN: f64 = 0.03;

/// From this share of the opponent's range on, domination is given as the reason to fold.
const MIN_DOMINATING_SHARE: f64 = 0.25;

/// A smaller share of the pot than this is mostly the solver's charge for a cold call, and is not quoted.
const MIN_QUOTED_SHARE: f64 = 0.05;

/// Below this equity, a re-raise with an ace is said to rest on its blocker.
const MAX_EQUITY_OF_BLOCKER: f64 = 0.6;

/// With a lower stack-to-pot ratio (SPR) on the flop, position is not given as a reason.
const MIN_SPR_FOR_POSITION: f64 = 0.5;

/// How far prizes or bounties must move the equity that a call needs before they are mentioned.
const MIN_RISK_PREMIUM: f64 = 0.01;

/// The best move with one hand, and the reason for it.
#[derive(Debug)]
pub struct Explanation<'a> {
    cards: HoleCards,
    point: DecisionPoint,
    strategy: &'a Strategy,
    hand: HandStrategy,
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
        let point = DecisionPoint::new(strategy.spot);
        let class = question.cards.class();
        let hand = strategy.for_hand(class);
        let is_wrong = |choice: &Move| !hand.is_near_best(point.on_menu(*choice));

        let best = point.as_played(hand.main_move());
        let mut ranked: Vec<_> = hand.moves().collect();
        ranked.sort_by(|(.., a), (.., b)| b.total_cmp(a));
        let mut runners_up: Vec<Move> = ranked
            .iter()
            .map(|&(choice, ..)| point.as_played(choice))
            .filter(|&choice| choice != best)
            .collect();
        // A player seldom needs telling why not to go all-in, nor why not to raise with a hand that folds.
        runners_up.sort_by_key(|&choice| {
            let is_far_fetched =
                choice == Move::Shove || (best == Move::Fold && choice == Move::Raise);
            is_far_fetched && is_wrong(&choice)
        });
        let other = chosen.filter(is_wrong).or(runners_up.first().copied());

        let in_chips = strategy_in_chips
            .map(|chips| point.as_played(Move::usual(chips.for_hand(class).move_frequencies())))
            .filter(is_wrong);
        Self {
            cards: question.cards,
            strategy,
            hand,
            best,
            other: other.unwrap_or(best),
            in_chips,
            adjustment: None,
            point,
        }
    }

    /// Gives the opponents' habits as the reason, if it is they that change this hand's action.
    pub fn with_adjustment(mut self, adjustment: Option<&Adjustment>) -> Self {
        self.adjustment = adjustment.and_then(|adjustment| adjustment.for_hand(&self.hand));
        self
    }

    fn reason(&self) -> String {
        if let Some(adjustment) = &self.adjustment
            && let Some(balanced) = self.hand.balanced_move_if_adjusted()
        {
            let balanced = self.describe_move(self.point.as_played(balanced));
            return format!("{adjustment} Against balanced players you would {balanced}.");
        }

        let is_about_the_price = matches!(
            (self.best, self.other),
            (Move::Fold, Move::Call) | (Move::Call, Move::Fold)
        );
        if is_about_the_price && self.is_last_bet() && self.opponents() == 1 {
            return self.price_of_all_in();
        }
        if let Some(in_chips) = self.in_chips
            && in_chips.action() != self.best.action()
        {
            return self.effect_of_prizes(in_chips);
        }

        if !self.is_toss_up() {
            return self.reason_to_prefer_best();
        }

        let class = self.class();
        let other = self.describe_move(self.other);
        if self.best == Move::Fold || self.other == Move::Fold {
            return format!(
                "{class} is on the edge of the hands that are worth playing here, so it is also right to {other}."
            );
        }
        let reason = if self.best == Move::Call && !self.is_ahead() && !self.can_check() {
            self.price_of_call()
        } else {
            self.reason_to_prefer_best()
        };
        format!("{reason} It is also right to {other}.")
    }

    fn reason_to_prefer_best(&self) -> String {
        match (self.best, self.other) {
            (Move::Fold, _) if self.point.spot.is_first_in() => self.players_behind(),
            (Move::Fold, Move::Call) => self.why_not_call(),
            (Move::Fold, _) => self.why_not_raise(),
            (Move::Call, Move::Raise | Move::Shove) => self.why_only_call(),
            (Move::Call, _) if self.is_ahead() && self.point.may_raise() => self.why_only_call(),
            (Move::Call, _) => self.price_of_call(),
            (Move::Raise, Move::Shove) => self.why_not_all_in(),
            (Move::Shove, Move::Raise) => self.why_all_in(),
            (Move::Raise | Move::Shove, _) => self.why_raise(),
        }
    }

    /// Whether the runner-up is another kind of action, and is right too.
    fn is_toss_up(&self) -> bool {
        self.other.action() != self.best.action()
            && self.hand.is_near_best(self.point.on_menu(self.other))
    }

    /// A move as a verb.
    fn describe_move(&self, choice: Move) -> &'static str {
        match choice {
            Move::Shove => "go all-in",
            _ => self.point.name_of(choice),
        }
    }

    fn effect_of_prizes(&self, in_chips: Move) -> String {
        let is_bolder = self.best as usize > in_chips as usize;
        let cause = if !is_bolder {
            "the chips that you could lose are worth more in prizes than those you could win (ICM)"
        } else if self.has_bounties() {
            "the bounties and prizes make the pot worth fighting for"
        } else {
            "the prizes make the others afraid of a large pot (ICM)"
        };
        let verb = self.describe_move(in_chips);
        format!("For chips alone you would {verb}, but {cause}.")
    }

    /// Why a hand folds although nobody has come in.
    fn players_behind(&self) -> String {
        let class = self.class();
        match self.opponents() {
            1 => format!(
                "{class} is too weak: when the other player goes on, it is usually well behind."
            ),
            count => format!(
                "There are {count} players still to act, and when one of them plays, {class} is usually behind."
            ),
        }
    }

    /// The odds of a call against one player, after which there is no more betting.
    fn price_of_all_in(&self) -> String {
        let game = self.point.spot.game();
        let pot_odds = self.pot_odds();
        let needed = match game.house.payouts {
            Some(_) => break_even_equity(self.point.betting(), self.seat(), &game),
            None => pot_odds,
        };
        let equity = self.describe_equity();

        if (self.hand.equity > needed) != (self.best == Move::Call) {
            return format!("{equity}, which is very near to what a call needs.");
        }
        let [needed_text, odds_text] = [needed, pot_odds].map(|share| percent(share, 0));
        if needed > pot_odds + MIN_RISK_PREMIUM {
            format!(
                "{equity}. The pot odds ask for {odds_text}, but with these prizes (ICM) you need {needed_text}."
            )
        } else if needed < pot_odds - MIN_RISK_PREMIUM {
            format!(
                "{equity}. The pot odds ask for {odds_text}, but with a bounty to win you need only {needed_text}."
            )
        } else if self.has_bounties() && !self.covers_opponent() {
            format!(
                "You have too few chips to win this bounty, so you need {needed_text} equity. {equity}."
            )
        } else {
            format!(
                "{}, so you need {needed_text} equity. {equity}.",
                self.describe_price()
            )
        }
    }

    fn price_of_call(&self) -> String {
        let class = self.class();
        let price = self.describe_price();
        let needed = percent(self.pot_odds(), 0);
        let share = self.share_won_by_calling();

        if share >= 1.0 || self.has_prizes() {
            return format!("{price}, and {class} wins often enough for that price.");
        }
        let position = match (self.leaves_little_to_bet(), self.has_position()) {
            (true, _) => "",
            (false, true) => ", helped by position",
            (false, false) => ", even out of position",
        };
        let share = percent(share, 0);
        format!(
            "{price}, so you need {needed} of the pot. {class} wins about {share} of it{position}."
        )
    }

    fn why_not_call(&self) -> String {
        let class = self.class();
        let cause = self.weakness();
        if self.has_prizes() {
            return format!(
                "{class} is too weak to call, because {cause}. Chips that you lose also cost more in prizes than chips that you win would gain (ICM)."
            );
        }

        let price = self.describe_price();
        let needed = percent(self.pot_odds(), 0);
        let share = self.share_won_by_calling();
        let result = if share < MIN_QUOTED_SHARE || percent(share, 0) == needed {
            "less than that".into()
        } else {
            format!("only about {}", percent(share, 0))
        };
        format!("{price}, so you need {needed} of the pot. {class} wins {result}, because {cause}.")
    }

    /// The main thing that is wrong with the hand, as a clause.
    fn weakness(&self) -> String {
        let range = match self.point.spot.main_opponent() {
            Some(opponent) => format!("{opponent}'s range"),
            None => "their range".into(),
        };
        let dominating = self.dominating_share();

        if self.opponents_in_pot() > 1 {
            "it has to beat more than one player".into()
        } else if dominating >= MIN_DOMINATING_SHARE {
            format!("{} of {range} dominates it", percent(dominating, 0))
        } else if self.hand.equity <= self.pot_odds() {
            format!("it is far behind {range}")
        } else if self.opponents() > 1 {
            "the players behind you may come in or raise".into()
        } else if self.has_position() {
            "it often has to fold to bets after the flop".into()
        } else {
            "out of position it often has to fold before the river".into()
        }
    }

    fn why_not_raise(&self) -> String {
        let class = self.class();
        let folds = percent(self.fold_equity(self.other), 0);
        format!(
            "A raise wins the pot at once only {folds} of the time. The rest of the time {class} is mostly behind, in a larger pot."
        )
    }

    fn why_only_call(&self) -> String {
        let class = self.class();
        if self.can_check() {
            format!("The flop is free, and {class} gains nothing from a larger pot.")
        } else if self.is_ahead() {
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
        let class = self.class();
        let fold_equity = self.fold_equity(self.best);
        let rests_on_blocker = self.point.betting().raises > 0
            && class.high() == Rank::ACE
            && self.hand.equity < MAX_EQUITY_OF_BLOCKER
            && fold_equity >= MIN_FOLD_EQUITY;
        if self.is_ahead() && !rests_on_blocker {
            return format!("{}, so it gains from a larger pot.", self.describe_equity());
        }
        if fold_equity < MIN_FOLD_EQUITY && self.has_bounties() {
            return format!(
                "With bounties to win, the others call with many weak hands, and {class} does well enough against those."
            );
        }
        if fold_equity < MIN_FOLD_EQUITY && self.point.spot.is_first_in() {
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
        } else if self.point.spot.is_first_in() {
            format!("{class} plays well enough from this seat when it is called")
        } else {
            format!("{class} can still win when it is called")
        };
        format!(
            "Everyone folds {} of the time, and {support}.",
            percent(fold_equity, 0)
        )
    }

    fn why_not_all_in(&self) -> String {
        let betting = self.point.betting();
        let at_risk = betting.effective_stack(self.seat()) - betting.player(self.seat()).bet;
        let stack = short_decimal(at_risk.big_blinds());
        let pot = short_decimal(self.point.pot().big_blinds());
        if self.is_ahead() {
            format!(
                "{} wants to be called. All-in drives out the weaker hands that a smaller raise keeps in.",
                self.class()
            )
        } else {
            format!(
                "All-in risks {stack} to win {pot}. A smaller raise risks less, and you can still fold to a re-raise."
            )
        }
    }

    fn why_all_in(&self) -> String {
        let to_all_in = self.fold_equity(Move::Shove);
        let to_raise = self.fold_equity(Move::Raise);
        if to_all_in < MIN_FOLD_EQUITY && self.has_bounties() {
            format!(
                "With bounties to win, the others call with many weak hands. {} is worth your whole stack against those.",
                self.class()
            )
        } else if to_all_in >= MIN_FOLD_EQUITY && to_all_in > to_raise + MIN_FOLD_EQUITY_GAIN {
            let [to_all_in, to_raise] = [to_all_in, to_raise].map(|share| percent(share, 0));
            format!(
                "Everyone folds {to_all_in} of the time, against {to_raise} after a smaller raise, and nobody can push you off the hand."
            )
        } else {
            format!(
                "{} is worth your whole stack, and all-in is sure to see all five cards.",
                self.class()
            )
        }
    }

    fn describe_price(&self) -> String {
        let price = short_decimal(self.point.to_call().big_blinds());
        let pot = short_decimal(
            self.point
                .betting()
                .pot_after_call(self.seat())
                .big_blinds(),
        );
        if self.point.spot.game().house.is_raked() {
            let raked = short_decimal(self.raked_pot_after_call());
            format!("You pay {price} to play for {raked} after the rake")
        } else {
            format!("You pay {price} to play for {pot}")
        }
    }

    fn describe_equity(&self) -> String {
        let against = match self.point.spot.main_opponent() {
            Some(opponent) => format!("{opponent}'s range"),
            None => "a random hand".into(),
        };
        format!(
            "{} has {} equity against {against}",
            self.class(),
            percent(self.hand.equity, 0)
        )
    }

    fn class(&self) -> HandClass {
        self.cards.class()
    }

    const fn seat(&self) -> Seat {
        self.point.spot.seat()
    }

    fn opponents(&self) -> usize {
        self.point.betting().opponents(self.seat()).count()
    }

    /// How many opponents have called or raised, and not folded since.
    fn opponents_in_pot(&self) -> usize {
        let opponents = self.point.betting().opponents(self.seat());
        opponents.filter(|player| player.matched.is_some()).count()
    }

    fn covers_opponent(&self) -> bool {
        let betting = self.point.betting();
        let stack = betting.player(self.seat()).all_in();
        betting
            .opponents(self.seat())
            .all(|opponent| opponent.all_in() <= stack)
    }

    fn can_check(&self) -> bool {
        self.point.betting().can_check(self.seat())
    }

    /// Whether chips are worth other than their face value.
    fn has_prizes(&self) -> bool {
        self.point.spot.game().without_icm().is_some()
    }

    fn has_bounties(&self) -> bool {
        self.point.spot.game().house.bounties.is_some()
    }

    fn is_ahead(&self) -> bool {
        let threshold = if self.point.spot.is_first_in() {
            AHEAD_OF_RANDOM_HAND
        } else {
            AHEAD_OF_RANGE
        };
        self.hand.equity >= threshold
    }

    /// Whether the player would act after the main opponent on the flop, or else after everyone.
    fn has_position(&self) -> bool {
        match self.point.spot.main_opponent() {
            Some(opponent) => self.seat().number() > opponent.number(),
            None => self.seat().is_button(),
        }
    }

    /// Whether a call leaves the player, or all their opponents, all-in.
    fn is_last_bet(&self) -> bool {
        let betting = self.point.betting();
        self.point.to_call() == betting.player(self.seat()).behind
            || betting
                .opponents(self.seat())
                .all(|opponent| opponent.is_all_in())
    }

    /// Whether the SPR after a call is too low for position to matter.
    fn leaves_little_to_bet(&self) -> bool {
        let betting = self.point.betting();
        let stack = betting.effective_stack(self.seat()).big_blinds();
        let left = stack - betting.to_match.big_blinds();
        left < MIN_SPR_FOR_POSITION * self.raked_pot_after_call()
    }

    fn fold_equity(&self, choice: Move) -> f64 {
        self.strategy
            .all_fold_probability(self.point.on_menu(choice))
    }

    fn raked_pot_after_call(&self) -> f64 {
        let pot = self
            .point
            .betting()
            .pot_after_call(self.seat())
            .big_blinds();
        pot - self.point.spot.game().house.rake_on(pot)
    }

    /// The share of the pot that a call must win to pay for itself.
    fn pot_odds(&self) -> f64 {
        self.point.to_call().big_blinds() / self.raked_pot_after_call()
    }

    /// The share of the pot that a call does win, once all later betting is counted.
    fn share_won_by_calling(&self) -> f64 {
        let [call, fold] =
            [Action::Call, Action::Fold].map(|action| self.hand.value(action).unwrap_or(0.0));
        self.pot_odds() + (call - fold) / self.raked_pot_after_call()
    }

    /// The share of the main opponent's range that dominates the player's hand.
    fn dominating_share(&self) -> f64 {
        let mut dominating = 0.0;
        let mut total = f64::MIN_POSITIVE;
        for theirs in HoleCards::all().filter(|theirs| !theirs.overlaps(self.cards)) {
            let weight = self.strategy.opponent_weight(theirs.class());
            total += weight;
            if dominates(theirs.class(), self.class()) {
                dominating += weight;
            }
        }
        dominating / total
    }
}

/// Writes the best move, and then the reason for it.
impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let best = capitalised(&self.point.name_with_size(self.best));
        write!(f, "{best}. {}", self.reason())
    }
}

/// Whether one hand leaves another with three outs or fewer: a higher pair, or a shared card with a
/// better kicker.
fn dominates(theirs: HandClass, ours: HandClass) -> bool {
    if theirs.is_pair() {
        return theirs.high() >= ours.low() && theirs != ours;
    }
    let kicker_beside = |rank: Rank| {
        if theirs.high() == rank {
            Some(theirs.low())
        } else {
            (theirs.low() == rank).then_some(theirs.high())
        }
    };
    let is_outkicked =
        |shared, our_kicker| kicker_beside(shared).is_some_and(|kicker| kicker > our_kicker);
    !ours.is_pair()
        && (is_outkicked(ours.high(), ours.low()) || is_outkicked(ours.low(), ours.high()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::poker::solver::tests::solved;
    use crate::poker::{GameFormat, Spot};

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
    fn a_hand_is_dominated_by_a_higher_pair_or_a_better_kicker() {
        let dominates =
            |theirs: &str, ours: &str| dominates(theirs.parse().unwrap(), ours.parse().unwrap());
        for (theirs, ours) in [("AKo", "AQs"), ("AQo", "KQs"), ("QQ", "AQo"), ("99", "88")] {
            assert!(dominates(theirs, ours), "{theirs} {ours}");
        }
        for (theirs, ours) in [("AKo", "QJs"), ("JJ", "AQo"), ("AKs", "AKo"), ("A8s", "88")] {
            assert!(!dominates(theirs, ours), "{theirs} {ours}");
        }
    }
}
