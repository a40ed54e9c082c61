//! A pot that two or three players take to the flop, and what each hand makes of it.

use std::sync::LazyLock;

use super::finishing_orders::{Linear, Rivalry};
use super::opponent_range::OpponentRange;
use super::payout_model::{Contest, Gains};
use super::realisation::{Flop, Terms};
use super::table_ranges::{RangesBySeat, TableRanges};
use super::three_way::beyond_product;
use super::{EquityRealisation, PayoutModel, PerClass};
use crate::poker::{Betting, Seat};

/// The equity that a hand gains when its cards are twice as likely to come, for a pair and for two ranks. Taking one of a
/// hand's outs from the deck costs it about that much, in proportion.
const OUTS_WORTH: [f32; 2] = [0.07, 0.15];

static OUTS: LazyLock<PerClass> =
    LazyLock::new(|| PerClass::from_fn(|class| OUTS_WORTH[usize::from(!class.is_pair())]));

/// One player's side of a pot. With one rival, a second stands in who always comes last.
#[derive(Debug)]
struct Contender {
    seat: Seat,
    rivals: (Seat, Option<Seat>),
    /// Everyone's gains when this player comes first, second or third, if the first rival beats the second and if not.
    gains: [[Gains; 2]; 3],
    /// What a tie with each rival adds to an even chance of beating them, if this player beats the other and if not.
    tie_bonuses: Option<[[f32; 2]; 2]>,
    /// A hand's value is its `base`, plus these times its equity against each rival, and times their product.
    slopes: [f32; 3],
    base: PerClass,
    /// For a player with chips left: how well each class plays beside the usual range, in pots, and what it costs this
    /// player when a rival's range plays a pot better.
    later: Option<Box<(PerClass, f32)>>,
}

impl Contender {
    fn new(seat: Seat, first: Seat, second: Option<Seat>, contest: &Contest<'_>) -> Self {
        let gains = |own: u8, ranks: [u8; 2]| {
            contest.gains(|other| {
                if other == seat {
                    own
                } else {
                    ranks[usize::from(other != first)]
                }
            })
        };
        let orders = [[2, 4], [4, 2]];
        let tie_bonus = |ranks: [u8; 2], tied: u8| {
            let [above, level, below] =
                [tied - 1, tied, tied + 1].map(|own| gains(own, ranks)[seat.index()]);
            level - (above + below) / 2.0
        };
        Self {
            seat,
            rivals: (first, second),
            gains: [1, 3, 5].map(|own| orders.map(|ranks| gains(own, ranks))),
            tie_bonuses: contest.rewards_ties().then(|| {
                [
                    [tie_bonus([2, 4], 2), tie_bonus([4, 2], 4)],
                    [tie_bonus([4, 2], 2), tie_bonus([2, 4], 4)],
                ]
            }),
            slopes: [0.0; 3],
            base: PerClass::ZERO,
            later: None,
        }
    }

    /// A seat's gain, by this player's chances.
    fn gain(&self, seat: usize, rivalry: Rivalry) -> Linear {
        let orders = rivalry
            .orders()
            .into_iter()
            .flatten()
            .zip(self.gains.as_flattened());
        orders.fold([0.0; 4], |sum, (chance, gains)| {
            std::array::from_fn(|term| sum[term] + chance[term] * gains[seat])
        })
    }

    fn rivals(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        [self.rivals.0].into_iter().chain(self.rivals.1)
    }

    /// What the whole pot is worth to this player.
    fn stake(&self) -> f32 {
        let [first, second, both] = self.slopes;
        first + both + if self.rivals.1.is_some() { second } else { 0.0 }
    }

    fn price_showdown(
        &mut self,
        chances: &Chances<'_>,
        rivalry: Rivalry,
        reading: &TableRanges<'_>,
    ) {
        let [lost, first, second, both] = self.gain(self.seat.index(), rivalry);
        (self.slopes, self.base) = (
            [first, second, both],
            chances.beyond_product.map(|beyond| lost + both * beyond),
        );
        let ties = self.rivals().zip(self.tie_bonuses.into_iter().flatten());
        for ((rival, [ahead, behind]), against_other) in ties.zip(chances.against.into_iter().rev())
        {
            self.base.add_product(
                &reading.held_by(rival).ties(),
                &against_other.map(|wins| behind + wins * (ahead - behind)),
            );
        }
    }

    /// Allows for the folded hands' cards, which cannot come on the board.
    fn price_deck(&mut self, reading: &TableRanges<'_>) {
        let (lift, stake) = (
            reading.deck.zip(&OUTS, |deck, worth| worth * (deck - 1.0)),
            self.stake(),
        );
        let theirs = self
            .rivals()
            .map(|rival| reading.held_by(rival).mean(&lift))
            .sum::<f32>()
            / self.rivals().count() as f32;
        self.base
            .update(&lift, |base, own| base + stake * (own - theirs));
    }

    /// Adds the betting after the flop, against those rivals who have chips left.
    fn price_betting(
        &mut self,
        slope: f32,
        (average, by_class): (f32, PerClass),
        has_chips: impl Fn(Seat) -> bool,
    ) {
        let bettors = [Some(self.rivals.0), self.rivals.1]
            .map(|rival| f32::from(rival.is_some_and(&has_chips)));
        let (stake, each) = (self.stake(), self.stake() / (bettors[0] + bettors[1]));
        self.slopes
            .iter_mut()
            .zip(bettors)
            .for_each(|(own, bets)| *own += each * slope * bets);
        self.base.update(&by_class, |base, beyond| {
            base + stake * (average + beyond - slope / 2.0)
        });
        self.later = Some((by_class, each).into());
    }
}

/// A contender's chances with each hand, and with their range.
#[derive(Debug)]
struct Chances<'a> {
    against: [&'a PerClass; 2],
    beyond_product: PerClass,
    /// The range's chances against the first rival, the second, and both.
    average: [f32; 3],
}

impl<'a> Chances<'a> {
    fn new(contender: &Contender, reading: &TableRanges<'a>) -> Self {
        let (first, second) = (
            reading.held_by(contender.rivals.0),
            contender.rivals.1.map(|rival| reading.held_by(rival)),
        );
        let against = [
            first.equity(),
            second.map_or(&PerClass::ONE, OpponentRange::equity),
        ];
        let beyond_product = second.map_or(PerClass::ZERO, |second| beyond_product(first, second));
        let mut against_both = beyond_product.clone();
        against_both.add_product(against[0], against[1]);
        let average = [against[0], against[1], &against_both]
            .map(|wins| reading.held_by(contender.seat).mean(wins));
        Self {
            against,
            beyond_product,
            average,
        }
    }

    /// How the rivals of the contender at `place` stand against each other.
    fn rivalry(all: &[Self], place: usize) -> Rivalry {
        let mut rivals = all
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != place)
            .map(|(_, rival)| rival.average);
        let Some((first, second)) = rivals.next().zip(rivals.next()) else {
            return Rivalry::NONE;
        };
        // The first rival's own first rival is this player only if this player acts before the second.
        let first_beats_second = first[usize::from(place < 2)];
        Rivalry {
            first_beats_second,
            beyond_product: [first, second].map(|[a, b, both]| both - a * b),
        }
    }
}

#[derive(Debug)]
pub struct Showdown {
    /// The players, in the order in which they act after the flop.
    contenders: Vec<Contender>,
    betting: Betting,
}

impl Showdown {
    pub fn new(banker: &PayoutModel<'_>, betting: &Betting) -> Self {
        let contest = Contest::new(banker, betting);
        let mut seats: Vec<Seat> = betting.live().collect();
        seats.sort_by_key(|seat| seat.number());
        let contender = |&seat: &Seat| {
            let mut rivals = seats.iter().copied().filter(|&other| other != seat);
            Some(Contender::new(
                seat,
                rivals.next()?,
                rivals.next(),
                &contest,
            ))
        };
        Self {
            contenders: seats.iter().filter_map(contender).collect(),
            betting: *betting,
        }
    }

    /// What a player makes with each hand. A blind that is all-in without having acted holds `unseen`.
    #[inline(always)]
    pub fn values(
        &self,
        seat: Seat,
        beliefs: &RangesBySeat<'_>,
        unseen: &OpponentRange,
    ) -> PerClass {
        let Some(contender) = self
            .contenders
            .iter()
            .find(|contender| contender.seat == seat)
        else {
            return PerClass::ZERO;
        };
        let held = |rival: Seat| beliefs[rival.index()].unwrap_or(unseen);
        let mut paid = 0.0;
        for rival in self.contenders.iter().filter(|rival| rival.seat != seat) {
            if let Some((own, theirs)) = contender.later.as_ref().zip(rival.later.as_ref()) {
                paid += own.1 * held(rival.seat).mean(&theirs.0);
            }
        }
        let ([first, second, both], (one, other)) = (contender.slopes, contender.rivals);
        let against_other = other.map_or(&PerClass::ONE, |other| held(other).equity());
        let mut values = held(one).equity().zip(against_other, |a, b| {
            first * a + second * b + both * a * b - paid
        });
        values.add_scaled(1.0, &contender.base);
        values
    }

    /// The flop as the players with chips left take it, unless fewer than two have any.
    pub fn flop<'a>(&self, reading: &TableRanges<'a>) -> Option<Flop<'a>> {
        let seats = self.contenders.iter().map(|contender| contender.seat);
        let seats: Vec<Seat> = seats
            .filter(|&seat| !self.betting.player(seat).is_all_in())
            .collect();
        let mut stacks: Vec<_> = seats
            .iter()
            .map(|&seat| self.betting.player(seat).behind)
            .collect();
        stacks.sort_unstable();
        let effective = stacks.iter().nth_back(1)?.big_blinds();
        Some(Flop {
            stack_to_pot: (effective / self.betting.contested_pot().big_blinds()) as f32,
            raiser: seats
                .iter()
                .position(|&seat| Some(seat) == self.betting.raiser),
            beliefs: seats
                .into_iter()
                .map(|seat| reading.held_by(seat))
                .collect(),
        })
    }

    /// Works out again what changes slowly with the ranges, and gives each seat's average gain.
    pub fn appraise(&mut self, reading: &TableRanges<'_>, premiums: &EquityRealisation) -> Gains {
        let chances: Vec<Chances<'_>> = self
            .contenders
            .iter()
            .map(|contender| Chances::new(contender, reading))
            .collect();
        for (place, contender) in self.contenders.iter_mut().enumerate() {
            contender.price_showdown(&chances[place], Chances::rivalry(&chances, place), reading);
        }
        let has_chips = |seat: Seat| !self.betting.player(seat).is_all_in();
        match self.flop(reading).map(|flop| premiums.borrow(&flop)) {
            Some(Terms { slope, sides }) => {
                let bettors = self
                    .contenders
                    .iter_mut()
                    .filter(|contender| has_chips(contender.seat));
                bettors
                    .zip(sides)
                    .for_each(|(contender, side)| contender.price_betting(slope, side, has_chips));
            }
            None => self
                .contenders
                .iter_mut()
                .for_each(|contender| contender.price_deck(reading)),
        }

        // Any contender's view will do for the seats that have folded.
        let ([a, b, both], rivalry) = (chances[0].average, Chances::rivalry(&chances, 0));
        std::array::from_fn(|seat| {
            let gain = self.contenders[0].gain(seat, rivalry);
            gain[0] + a * gain[1] + b * gain[2] + both * gain[3]
        })
    }
}
