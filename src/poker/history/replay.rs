//! Playing a record through the rules of betting, which checks its order of play and its amounts.

use super::amount::Amount;
use super::played::{HeroTurn, Oddity};
use super::record::{Entry, HandRecord, HistoryAction};
use super::{HandId, PlayedHand, Unusable};
use crate::poker::game::Player;
use crate::poker::{Bet, Betting, Chips, Players, Seat};

/// The deepest stack that is believed, in big blinds.
const DEEPEST: f64 = 100_000.0;
/// How far two amounts may differ by rounding to thousandths of a big blind.
const ROUNDING: f64 = 0.0045;

/// The players who were dealt in, in the order of play.
#[derive(Debug)]
struct Table {
    /// Each one's number at the site's table, and their stack.
    seats: Vec<(u8, Amount)>,
    players: Players,
    big_blind: Amount,
}

impl Table {
    fn new(record: &HandRecord) -> Result<Self, Unusable> {
        let is_dealt =
            |&(seat, _): &(u8, Amount)| record.entries.iter().any(|entry| entry.seat == seat);
        let mut seats: Vec<(u8, Amount)> = record.seats.iter().copied().filter(is_dealt).collect();
        seats.sort_unstable();
        let posts = |deed: HistoryAction| {
            record
                .entries
                .iter()
                .filter(move |entry| entry.deed == deed)
        };
        let small = posts(HistoryAction::SmallBlind).next();
        // A player who joins posts a big blind too, so the real one is the first round the table from the small.
        let from_small = |entry: &&Entry| {
            small.map_or(0, |small| {
                entry.seat.wrapping_sub(small.seat).wrapping_sub(1)
            })
        };
        let big = posts(HistoryAction::BigBlind)
            .min_by_key(from_small)
            .filter(|big| big.amount > 0)
            .ok_or(Unusable::NoBigBlind)?;
        let last = seats
            .iter()
            .position(|&(seat, _)| seat == big.seat)
            .ok_or(Unusable::Seats)?;
        seats.rotate_left(last + 1);

        let posted: Amount = posts(HistoryAction::Ante)
            .filter(|ante| ante.seat == big.seat)
            .map(|ante| ante.amount)
            .take(1)
            .sum();
        let is_short = seats
            .last()
            .is_some_and(|&(_, stack)| posted + big.amount >= stack);
        let big_blind = if is_short {
            big.amount.max(full_blind(record, small))
        } else {
            big.amount
        };
        let is_believed =
            |&(_, stack): &(u8, Amount)| stack > 0 && stack as f64 / big_blind as f64 <= DEEPEST;
        let has_repeats = seats
            .iter()
            .enumerate()
            .any(|(place, (seat, _))| seats[..place].iter().any(|(other, _)| other == seat));
        if has_repeats || !seats.iter().all(is_believed) {
            return Err(Unusable::Seats);
        }
        let players =
            Players::try_from(seats.len() as i64).map_err(|_| Unusable::Players(seats.len()))?;
        Ok(Self {
            seats,
            players,
            big_blind,
        })
    }

    fn seat(&self, number: u8) -> Result<Seat, Unusable> {
        let turn = self.seats.iter().position(|&(seat, _)| seat == number);
        turn.map(|turn| Seat::at_index(turn, self.players))
            .ok_or(Unusable::Seats)
    }

    fn chips(&self, amount: Amount) -> Chips {
        Chips::of((amount as f64 / self.big_blind as f64).min(DEEPEST))
    }

    /// The betting once everything has been posted, and what is odd about that.
    fn posted(&self, record: &HandRecord) -> Result<(Betting, Option<Oddity>), Unusable> {
        let mut places: Vec<Player> = self
            .seats
            .iter()
            .map(|&(_, stack)| Player {
                behind: self.chips(stack),
                ..Player::default()
            })
            .collect();
        let (mut oddity, mut straddler) = (record.is_capped.then_some(Oddity::Cap), None);
        for entry in record.entries.iter().filter(|entry| entry.amount > 0) {
            let (seat, amount) = (self.seat(entry.seat)?, self.chips(entry.amount));
            let place = &mut places[seat.index()];
            let live = match (entry.deed, seat.players_behind()) {
                (HistoryAction::Ante, _) => Chips::NONE,
                (HistoryAction::SmallBlind, 1) | (HistoryAction::BigBlind, 0) => amount,
                (HistoryAction::Straddle | HistoryAction::BigBlind, _)
                    if entry.deed == HistoryAction::Straddle || amount >= Chips::of(2.0) =>
                {
                    (oddity, straddler) = (Some(Oddity::Straddle), Some(seat));
                    amount - place.bet
                }
                (
                    HistoryAction::SmallBlind | HistoryAction::BigBlind | HistoryAction::DeadBlind,
                    _,
                ) => {
                    oddity = oddity.or(Some(Oddity::ExtraBlind));
                    if amount < Chips::BIG_BLIND {
                        Chips::NONE
                    } else {
                        Chips::BIG_BLIND
                    }
                }
                _ => continue,
            };
            let dead = if straddler == Some(seat) && live > Chips::NONE {
                Chips::NONE
            } else {
                amount - live
            };
            if (live + dead).big_blinds() > place.behind.big_blinds() + ROUNDING {
                return Err(Unusable::Amount(seat));
            }
            let behind = Some(place.behind - live - dead)
                .filter(|left| left.big_blinds() > ROUNDING)
                .unwrap_or_default();
            *place = Player {
                ante: place.ante + dead,
                bet: place.bet + live,
                behind,
                ..*place
            };
        }
        let small = &places[places.len() - 2];
        if record.has_added_money {
            oddity = Some(Oddity::MoneyAdded);
        }
        oddity = oddity
            .or((small.bet == Chips::NONE && !small.is_all_in()).then_some(Oddity::NoSmallBlind));
        Ok((Betting::posted(self.players, &places, straddler), oddity))
    }

    /// What an entry is as a bet, if its amount is what the betting allows.
    fn bet(&self, entry: &Entry, betting: &Betting, seat: Seat) -> Option<Bet> {
        let (place, is_near) = (betting.player(seat), |a: Chips, b: Chips| {
            (a.big_blinds() - b.big_blinds()).abs() <= ROUNDING
        });
        let total = self.chips(entry.amount)
            + if entry.is_total {
                Chips::NONE
            } else {
                place.bet
            };
        let total = if is_near(total, place.all_in()) {
            place.all_in()
        } else {
            total
        };
        // A site may call only as much as anyone can match.
        let calls = [betting.to_match, betting.effective_stack(seat)]
            .map(|size| size.min(betting.to_match).min(place.all_in()));
        match entry.deed {
            HistoryAction::Fold => Some(Bet::Fold),
            _ if calls.iter().any(|&call| is_near(total, call)) => Some(Bet::Call),
            HistoryAction::Raise if total > betting.to_match && total <= place.all_in() => {
                Some(Bet::RaiseTo(total))
            }
            _ => None,
        }
    }
}

/// The big blind, where its player could not post it all: what the first to call pays, or else twice the small one.
fn full_blind(record: &HandRecord, small: Option<&Entry>) -> Amount {
    let first = record
        .entries
        .iter()
        .find(|entry| matches!(entry.deed, HistoryAction::Call | HistoryAction::Raise));
    let limp = first.filter(|first| {
        first.deed == HistoryAction::Call && small.is_none_or(|small| small.seat != first.seat)
    });
    limp.map_or(0, |limp| limp.amount)
        .max(small.map_or(0, |small| 2 * small.amount))
}

/// The name of a seat. With no small blind, everyone but the big blind sits a place earlier than the count says.
fn position(seat: Seat, record: &HandRecord) -> &'static str {
    let has_small_blind = record
        .entries
        .iter()
        .any(|entry| entry.deed == HistoryAction::SmallBlind);
    match Players::try_from(i64::from(seat.players().get()) + 1) {
        Ok(players) if !has_small_blind && seat.players_behind() > 0 => {
            Seat::at_index(seat.index(), players).name()
        }
        _ => seat.name(),
    }
}

pub fn replay(id: HandId, record: &HandRecord) -> Result<PlayedHand, Unusable> {
    let has_begun = record.entries.iter().any(|entry| {
        matches!(
            entry.deed,
            HistoryAction::Fold | HistoryAction::Check | HistoryAction::Call | HistoryAction::Raise
        )
    });
    let (hero, cards) = record.hero.as_ref().ok_or(if has_begun {
        Unusable::NoHero
    } else {
        Unusable::CutOff
    })?;
    let cards = <[_; 2]>::try_from(&cards[..])
        .ok()
        .filter(|[a, b]| a != b)
        .ok_or(Unusable::Cards)?;
    let table = Table::new(record)?;
    if record.fixed_limit_big_blind == Some(table.big_blind) {
        return Err(Unusable::OtherGame);
    }
    let (hero, (mut betting, oddity)) = (table.seat(*hero)?, table.posted(record)?);

    let (mut turns, mut bets) = (Vec::new(), Vec::new());
    for entry in record.entries.iter().filter(|entry| {
        matches!(
            entry.deed,
            HistoryAction::Fold | HistoryAction::Check | HistoryAction::Call | HistoryAction::Raise
        )
    }) {
        let seat = table.seat(entry.seat)?;
        let bet = table
            .bet(entry, &betting, seat)
            .ok_or(Unusable::Amount(seat));
        match (betting.actor, bet) {
            (Some(actor), bet) if actor == seat => {
                turns.extend((seat == hero).then_some(HeroTurn {
                    betting,
                    bets_before: bets.len(),
                    bet: bet?,
                }));
                bets.extend((bet? != Bet::Fold).then_some((seat, bet?)));
                betting = betting.after(bet?);
            }
            // Some sites give the last player a turn even when no one can call them.
            (None, Ok(Bet::Call | Bet::Fold)) if !betting.player(seat).has_folded => {}
            _ => return Err(Unusable::OutOfTurn(seat)),
        }
    }
    if betting.actor.is_some() {
        return Err(Unusable::CutOff);
    }
    let ante = record
        .entries
        .iter()
        .filter(|entry| entry.deed == HistoryAction::Ante)
        .map(|entry| entry.amount)
        .max();
    Ok(PlayedHand {
        id,
        is_tournament: record.is_tournament,
        big_blind: table.big_blind as f64 / 100.0,
        ante: ante.unwrap_or(0) as f64 / 100.0,
        hero,
        position: position(hero, record),
        cards,
        stack: table.seats[hero.index()].1 as f64 / table.big_blind as f64,
        bets,
        turns,
        oddity,
    })
}
