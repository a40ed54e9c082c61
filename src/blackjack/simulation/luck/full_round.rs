//! One round with any number of boxes and other players, and the luck in it. A test checks it
//! against the playable table, card for card.

use super::approximate_values::{ApproximateValues, DealerHand};
use super::meter::LuckMeter;
use crate::blackjack::rules::DealerDuty;
use crate::blackjack::simulation::engine::{
    BoxHands, DealerTable, FastHand, FastShoe, Payoffs, Player, StrategyTable,
    UNPLAYED_DEALER_TOTAL, dealer_needs_second_card, is_blackjack, score_with_blackjack,
    two_card_state,
};
use crate::blackjack::table::MAX_BOXES;
use crate::blackjack::{Boxes, OtherSeats, Rules, Value};

#[derive(Debug, Clone, Copy)]
pub struct RoundResult {
    /// What the round wins, in tenths of the bet on one box.
    pub tenths: i32,
    /// How much of that was luck, in bets.
    pub luck: f32,
}

pub struct FullRound<'a> {
    pub payoffs: &'a Payoffs,
    pub dealer: &'a DealerTable,
    pub values: &'a ApproximateValues,
    /// How many others sit after the player, and how they play.
    pub others: OtherSeats,
    pub others_strategy: &'a StrategyTable,
    /// Whether their first two cards are face down.
    pub is_pitch_game: bool,
    pub meter: LuckMeter,
}

impl FullRound<'_> {
    #[inline(always)]
    pub fn play(
        &mut self,
        player: &impl Player,
        boxes: Boxes,
        shoe: &mut FastShoe<'_>,
    ) -> RoundResult {
        let others = self.others.count_beside(boxes);
        // The commonest table gets a copy of the code in which the loops over the seats are gone.
        if boxes == Boxes::ONE && others == 0 {
            return self.play_seats::<1>(player, 1, 1, shoe);
        }

        let own_seats = usize::from(boxes.get());
        self.play_seats::<MAX_BOXES>(player, own_seats, own_seats + others, shoe)
    }

    /// Plays a round in which the first `own_seats` of the `seats` are the player's boxes.
    #[inline(always)]
    fn play_seats<const MAX_SEATS: usize>(
        &mut self,
        player: &impl Player,
        own_seats: usize,
        seats: usize,
        shoe: &mut FastShoe<'_>,
    ) -> RoundResult {
        let payoffs = self.payoffs;

        let mut cards = [[Value::TEN; 2]; MAX_SEATS];
        let up = self.deal_opening(&mut cards[..seats], own_seats, shoe);
        let is_insured = up == Value::ACE && own_seats > 0 && player.insures(shoe);
        let insured_boxes = if is_insured { own_seats } else { 0 };
        let mut hole = None;
        if payoffs.peeks {
            hole = Some(self.deal_hole_card(&cards[..own_seats], up, insured_boxes, shoe));
        }

        let peek_found_blackjack = hole.is_some_and(|hole| is_blackjack(up, hole));
        let draw_values = self.values.player_draws(up, hole);
        let meter = &mut self.meter;
        let mut boxes = [BoxHands::default(); MAX_SEATS];
        for (seat, (hands, &[first, second])) in boxes.iter_mut().zip(&cards[..seats]).enumerate() {
            let hand = FastHand::new(first, second, 1);
            if seat < own_seats {
                let draw = |reason, hand: &FastHand, shoe: &mut FastShoe<'_>| {
                    deal(shoe, meter, |meter, card| {
                        meter.record(card, draw_values.get(reason, hand), 1.0);
                    })
                };
                hands.play(hand, up, peek_found_blackjack, payoffs, player, shoe, draw);
            } else {
                let other = self.others_strategy;
                let draw = |_, _: &FastHand, shoe: &mut FastShoe<'_>| deal(shoe, meter, |_, _| ());
                hands.play(hand, up, peek_found_blackjack, payoffs, other, shoe, draw);
            }
        }

        let duties = boxes[..seats].iter().map(|hands| hands.duty(payoffs));
        let duty = duties.max().unwrap_or_default();
        let own_boxes = &boxes[..own_seats];
        let dealer = self.play_dealer(up, duty, own_boxes, insured_boxes, shoe);

        let dealer_score = score_with_blackjack(dealer.total, dealer.has_blackjack);
        let won: i32 = own_boxes
            .iter()
            .map(|hands| hands.tenths(dealer_score, payoffs))
            .sum();
        let insurance = i32::from(Rules::insurance_pays(dealer.has_blackjack));
        RoundResult {
            tenths: won + insured_boxes as i32 * insurance,
            luck: self.meter.take_luck(),
        }
    }

    /// Deals two cards to each seat, and returns the up-card, which is dealt between them.
    #[inline(always)]
    fn deal_opening(
        &mut self,
        cards: &mut [[Value; 2]],
        own_seats: usize,
        shoe: &mut FastShoe<'_>,
    ) -> Value {
        let values = self.values;
        // Another player's card is recorded for no bets, which spares a branch.
        let bets_at = |seat: usize| f32::from(seat < own_seats);
        let is_pitch_game = self.is_pitch_game;
        let is_face_down = |seat: usize| is_pitch_game && seat >= own_seats;

        for (seat, [first, _]) in cards.iter_mut().enumerate() {
            *first = deal(shoe, &mut self.meter, |meter, card| {
                meter.record(card, &values.first_card, bets_at(seat));
            });
            if is_face_down(seat) {
                shoe.keep_face_down(*first);
            }
        }

        let up = deal(shoe, &mut self.meter, |meter, card| {
            for [first, _] in &cards[..own_seats] {
                meter.record(card, &values.up_card[first.index()], 1.0);
            }
        });

        for (seat, [first, second]) in cards.iter_mut().enumerate() {
            let evs = &values.second_card[first.index()][up.index()];
            *second = deal(shoe, &mut self.meter, |meter, card| {
                meter.record(card, evs, bets_at(seat));
            });
            if is_face_down(seat) {
                shoe.keep_face_down(*second);
            }
        }
        up
    }

    #[inline(always)]
    fn deal_hole_card(
        &mut self,
        own_cards: &[[Value; 2]],
        up: Value,
        insured_boxes: usize,
        shoe: &mut FastShoe<'_>,
    ) -> Value {
        let values = self.values;
        let hole = deal(shoe, &mut self.meter, |meter, card| {
            record_insurance_luck(meter, values, card, insured_boxes);
            for [first, second] in own_cards {
                let evs = &values.hole_card[first.index()][up.index()][second.index()];
                meter.record(card, evs, 1.0);
            }
        });
        shoe.keep_as_hole_card(hole);
        hole
    }

    /// Plays the dealer's hand as far as `duty` and any insurance require.
    #[inline(always)]
    fn play_dealer(
        &mut self,
        up: Value,
        duty: DealerDuty,
        own_boxes: &[BoxHands],
        insured_boxes: usize,
        shoe: &mut FastShoe<'_>,
    ) -> DealerResult {
        let values = self.values;

        let mut second = shoe.turn_cards_over();
        if second.is_none() && dealer_needs_second_card(up, duty, insured_boxes > 0) {
            second = Some(deal(shoe, &mut self.meter, |meter, card| {
                record_insurance_luck(meter, values, card, insured_boxes);
                record_dealer_luck(meter, values, card, DealerHand::showing(up), own_boxes);
            }));
        }

        let mut total = UNPLAYED_DEALER_TOTAL;
        if let Some(second) = second
            && duty == DealerDuty::PlayOut
        {
            let mut state = two_card_state(up, second);
            while self.dealer.draws(state) {
                let card = deal(shoe, &mut self.meter, |meter, card| {
                    record_dealer_luck(meter, values, card, DealerHand::in_state(state), own_boxes);
                });
                state = self.dealer.after(state, card);
            }
            total = self.dealer.score(state);
        }

        DealerResult {
            total,
            has_blackjack: second.is_some_and(|second| is_blackjack(up, second)),
        }
    }
}

struct DealerResult {
    /// The total to beat, which is 0 after a bust.
    total: u8,
    has_blackjack: bool,
}

/// Deals a card. `record_luck` is called while the meter still counts the card as undealt.
#[inline(always)]
fn deal(
    shoe: &mut FastShoe<'_>,
    meter: &mut LuckMeter,
    record_luck: impl FnOnce(&mut LuckMeter, Value),
) -> Value {
    if let Some(discards) = shoe.discards_if_empty() {
        meter.refill(discards);
    }

    let card = shoe.draw();
    record_luck(meter, card);
    meter.remove(card);
    card
}

/// Records the luck of the dealer's second card for the insurance bets.
#[inline(always)]
fn record_insurance_luck(
    meter: &mut LuckMeter,
    values: &ApproximateValues,
    card: Value,
    insured_boxes: usize,
) {
    if insured_boxes > 0 {
        meter.record(card, &values.insurance, insured_boxes as f32);
    }
}

/// Records the luck of a card that the dealer draws, for each of the player's finished hands.
#[inline(always)]
fn record_dealer_luck(
    meter: &mut LuckMeter,
    values: &ApproximateValues,
    card: Value,
    dealer: DealerHand,
    own_boxes: &[BoxHands],
) {
    for hand in own_boxes.iter().flat_map(BoxHands::hands) {
        meter.record(
            card,
            values.dealer_draw(dealer, hand.score),
            hand.bets.into(),
        );
    }
}
