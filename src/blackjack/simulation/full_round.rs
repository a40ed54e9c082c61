//! One round with any number of boxes, and the luck in it. A test holds it to the table's, card for card.

use super::approximate_values::{ApproximateValues, DealerHand};
use super::dealer::{Dealer, slot};
use super::lookup::Lookup;
use super::luck::Meter;
use super::payoffs::Payoffs;
use super::round::{FastHand, Finished, Player};
use super::shoe::FastShoe;
use crate::blackjack::rules::DealerDuty;
use crate::blackjack::table::MOST_BOXES;
use crate::blackjack::{Boxes, OtherSeats, Rules, Total, Value};

/// What a round wins in tenths of the bet on one box, and how many bets of that were luck.
#[derive(Debug, Clone, Copy)]
pub struct Played {
    pub tenths: i32,
    pub luck: f32,
}

pub struct FullRound<'a> {
    pub payoffs: &'a Payoffs,
    pub dealer: &'a Dealer,
    pub rough: &'a ApproximateValues,
    /// How many others sit after the player, and how they play.
    pub others: (OtherSeats, &'a Lookup),
    pub meter: Meter,
}

/// Deals a card, whose luck `weigh` notes.
#[inline(always)]
fn deal(
    shoe: &mut FastShoe<'_>,
    meter: &mut Meter,
    weigh: impl FnOnce(&mut Meter, Value),
) -> Value {
    if let Some(cards) = shoe.cards_once_dry() {
        meter.refill(cards);
    }
    let card = shoe.draw();
    weigh(meter, card);
    meter.take(card);
    card
}

impl FullRound<'_> {
    /// Plays a round. The commonest tables have code of their own, in which the loops over the seats are gone.
    #[inline(always)]
    pub fn play(&mut self, player: &impl Player, boxes: Boxes, shoe: &mut FastShoe<'_>) -> Played {
        match (boxes, self.others.0.beside(boxes)) {
            (Boxes::ONE, 0) => self.play_seats::<1>(player, 1, 1, shoe),
            (_, others) => self.play_seats::<MOST_BOXES>(
                player,
                boxes.get().into(),
                usize::from(boxes.get()) + others,
                shoe,
            ),
        }
    }

    #[inline(always)]
    fn play_seats<const MOST: usize>(
        &mut self,
        player: &impl Player,
        own: usize,
        seats: usize,
        shoe: &mut FastShoe<'_>,
    ) -> Played {
        let Self {
            payoffs,
            dealer,
            rough,
            others: (_, others),
            meter,
        } = self;
        let mut cards = [[Value::TEN; 2]; MOST];
        for (seat, [first, _]) in cards[..seats].iter_mut().enumerate() {
            *first = deal(shoe, meter, |meter, card| {
                meter.weigh(card, &rough.first, f32::from(seat < own))
            });
        }
        let up = deal(shoe, meter, |meter, card| {
            cards[..own]
                .iter()
                .for_each(|[first, _]| meter.weigh(card, &rough.up[first.index()], 1.0));
        });
        for (seat, [first, second]) in cards[..seats].iter_mut().enumerate() {
            let worth = &rough.second[first.index()][up.index()];
            *second = deal(shoe, meter, |meter, card| {
                meter.weigh(card, worth, f32::from(seat < own))
            });
        }
        let insured = if up == Value::ACE && own > 0 && player.insures(shoe) {
            own
        } else {
            0
        };
        let weigh_insurance = |meter: &mut Meter, card| {
            if insured > 0 {
                meter.weigh(card, &rough.insurance, insured as f32);
            }
        };
        let hole = payoffs.peeks.then(|| {
            let worth = |[first, second]: &[Value; 2]| {
                &rough.hole[first.index()][up.index()][second.index()]
            };
            let hole = deal(shoe, meter, |meter, card| {
                weigh_insurance(meter, card);
                cards[..own]
                    .iter()
                    .for_each(|cards| meter.weigh(card, worth(cards), 1.0));
            });
            shoe.keep_face_down(hole)
        });

        let is_blackjack = |second: Value| Total::default().plus(up).plus(second).best() == 21;
        let (is_over, against) = (hole.is_some_and(is_blackjack), rough.against(up, hole));
        let mut boxes = [Finished::default(); MOST];
        for (seat, (finished, &[first, second])) in
            boxes.iter_mut().zip(&cards[..seats]).enumerate()
        {
            let hand = FastHand::new(first, second, 1);
            if seat < own {
                finished.play(
                    hand,
                    up,
                    is_over,
                    payoffs,
                    player,
                    shoe,
                    |draw, hand, shoe| {
                        deal(shoe, meter, |meter, card| {
                            meter.weigh(card, against.after(draw, hand), 1.0)
                        })
                    },
                );
            } else {
                finished.play(hand, up, is_over, payoffs, *others, shoe, |_, _, shoe| {
                    deal(shoe, meter, |_, _| ())
                });
            }
        }

        let duty = boxes[..seats]
            .iter()
            .map(|finished| finished.duty(payoffs))
            .max()
            .unwrap_or_default();
        let weigh_hands = |meter: &mut Meter, card, hand| {
            for &(score, bets) in boxes[..own].iter().flat_map(Finished::hands) {
                meter.weigh(card, rough.dealer(hand, score), bets.into());
            }
        };
        let blackjack_matters =
            up.blackjack_partner().is_some() && (insured > 0 || duty != DealerDuty::Nothing);
        let second = shoe.show_hole_card().or_else(|| {
            (duty == DealerDuty::PlayOut || blackjack_matters).then(|| {
                deal(shoe, meter, |meter, card| {
                    weigh_insurance(meter, card);
                    weigh_hands(meter, card, DealerHand::showing(up));
                })
            })
        });
        let (has_blackjack, mut score) = (second.is_some_and(is_blackjack), 21);
        if let Some(second) = second.filter(|_| duty == DealerDuty::PlayOut) {
            let mut state = slot(Total::default().plus(up).plus(second));
            while dealer.draws(state) == 1 {
                state = dealer.after(
                    state,
                    deal(shoe, meter, |meter, card| {
                        weigh_hands(meter, card, DealerHand::at(state))
                    }),
                );
            }
            score = dealer.score(state);
        }

        let won = boxes[..own]
            .iter()
            .map(|finished| finished.tenths(score + u8::from(has_blackjack), payoffs));
        let insurance = insured as i32 * i32::from(Rules::insurance_pays(has_blackjack));
        Played {
            tenths: won.sum::<i32>() + insurance,
            luck: meter.read(),
        }
    }
}
