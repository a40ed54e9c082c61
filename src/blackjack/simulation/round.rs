//! One round, with nothing kept that a simulation does not need. A test holds it to the table's, card for card.

use std::cmp::Ordering;

use super::shoe::FastShoe;
use super::shortcut::Shortcut;
use crate::blackjack::rules::Surrender;
use crate::blackjack::{Action, Counts, Rules, Total, Turn, Value};

/// Results are in tenths of the bet.
pub const BET: i32 = 10;

#[derive(Debug, Clone, Copy)]
pub struct Hand {
    pub first: Value,
    pub second: Value,
    pub total: Total,
    pub len: u8,
    /// Six bits to a value.
    packed: u64,
    pub hands_in_play: u8,
}

impl Hand {
    #[inline(always)]
    fn new(first: Value, second: Value, hands_in_play: u8) -> Self {
        let mut hand = Self { first, second, total: Total::default(), len: 0, packed: 0, hands_in_play };
        hand.add(first);
        hand.add(second);
        hand
    }

    #[inline(always)]
    fn add(&mut self, card: Value) {
        (self.total, self.len) = (self.total.plus(card), self.len + 1);
        self.packed += 1 << (6 * card.index());
    }

    pub fn turn(&self) -> Turn {
        let cards = Counts::from_fn(|card| (self.packed >> (6 * card.index())) as u16 & 63);
        Turn {
            split_from: (self.hands_in_play > 1).then_some(self.first),
            hands_in_play: self.hands_in_play,
            ..Turn::unsplit(cards)
        }
    }
}

/// Makes only legal moves, and stands on 21. It may read the shoe only through its count and its unseen cards.
pub trait Player {
    fn insures(&self, shoe: &FastShoe<'_>) -> bool;
    fn play(&self, hand: &Hand, up: Value, shoe: &FastShoe<'_>) -> Action;

    /// Only for a player who goes by the hand and the up-card alone, and never insures.
    fn shortcut(&self) -> Option<&Shortcut> {
        None
    }
}

/// What the round wins, in tenths of the bet.
#[inline(always)]
pub fn play(rules: &Rules, player: &impl Player, shoe: &mut FastShoe<'_>) -> i32 {
    if let Some((won, taken)) = player.shortcut().and_then(|shortcut| shortcut.play(shoe.upcoming()?)) {
        shoe.skip(taken);
        return won;
    }
    let (first, up, second) = (shoe.draw(), shoe.draw(), shoe.draw());
    let hand = Hand::new(first, second, 1);
    let is_blackjack = |card: Value| (up.points() + card.points() == 11) & (up.points() * card.points() == 10);
    let peek_finds_blackjack = rules.peeks() && is_blackjack(shoe.draw_hole_card());
    let is_insured = up == Value::ACE && player.insures(shoe);
    let has_blackjack = hand.total.best() == 21;

    let action = player.play(&hand, up, shoe);
    let surrenders = action == Action::Surrender && (rules.surrender == Surrender::Early || !peek_finds_blackjack);
    let mut hands = Hands::default();
    if !(has_blackjack || surrenders || peek_finds_blackjack) {
        hands.play(hand, action, up, player, shoe);
    }

    let blackjack_matters = || has_blackjack || is_insured || (surrenders && rules.surrender == Surrender::Late);
    let needs_second = hands.standing > 0 || (up.blackjack_partner().is_some() && blackjack_matters());
    let Some(hole) = shoe.show_hole_card().or_else(|| needs_second.then(|| shoe.draw())) else {
        return hands.busted + unplayed(rules, has_blackjack, surrenders, false);
    };
    let dealer_blackjack = is_blackjack(hole);
    let insurance = i32::from(is_insured) * if dealer_blackjack { BET } else { -BET / 2 };
    if hands.standing == 0 {
        return insurance
            + if hands.busted < 0 {
                hands.busted
            } else {
                unplayed(rules, has_blackjack, surrenders, dealer_blackjack)
            };
    }

    let to_beat = shoe.play_dealer(Total::default().plus(up).plus(hole)) + u8::from(dealer_blackjack);
    let result = |&(total, stake): &(u8, i32)| stake * total.cmp(&to_beat) as i32;
    // Nearly always there is one hand, and a loop over just that is slow to leave.
    insurance + hands.busted + result(&hands.stood[0]) + hands.stood[1..hands.standing].iter().map(result).sum::<i32>()
}

/// The result of a hand that ended on its first two cards without standing.
fn unplayed(rules: &Rules, has_blackjack: bool, surrenders: bool, dealer_blackjack: bool) -> i32 {
    match has_blackjack.cmp(&dealer_blackjack) {
        _ if surrenders && (rules.surrender == Surrender::Early || !dealer_blackjack) => -BET / 2,
        Ordering::Greater => rules.payout.tenths().into(),
        Ordering::Equal => 0,
        Ordering::Less => -BET,
    }
}

#[derive(Debug, Default)]
struct Hands {
    /// The total and stake of each hand that is still in.
    stood: [(u8, i32); 4],
    standing: usize,
    /// What the others lost.
    busted: i32,
}

impl Hands {
    #[inline(always)]
    fn play(&mut self, mut hand: Hand, mut action: Action, up: Value, player: &impl Player, shoe: &mut FastShoe<'_>) {
        let mut waiting = 0;
        loop {
            while action == Action::Hit {
                hand.add(shoe.draw());
                action = player.play(&hand, up, shoe);
            }
            if action == Action::Split {
                (hand.hands_in_play, waiting) = (hand.hands_in_play + 1, waiting + 2);
            } else {
                let stake = if action == Action::Double { 2 * BET } else { BET };
                if action == Action::Double {
                    hand.add(shoe.draw());
                }
                self.stood[self.standing % 4] = (hand.total.best(), stake);
                self.standing += usize::from(!hand.total.is_bust());
                self.busted -= stake * i32::from(hand.total.is_bust());
            }
            if waiting == 0 {
                return;
            }
            waiting -= 1;
            hand = Hand::new(hand.first, shoe.draw(), hand.hands_in_play);
            action = player.play(&hand, up, shoe);
        }
    }
}
