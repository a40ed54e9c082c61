//! Replaying a record under the rules of betting, which checks its order of play and its amounts.

use super::amount::Amount;
use super::played::{HeroTurn, Irregularity};
use super::record::{Entry, HandRecord, HistoryAction};
use super::table::Table;
use super::{HandId, PlayedHand, SkipReason};
use crate::poker::game::Player;
use crate::poker::{Bet, Betting, Chips, HoleCards, Players, Seat};

/// How far two amounts may differ, in big blinds, and still count as equal. Each of the amounts
/// that make up a bet is rounded to a thousandth of a big blind, so this allows four thousandths.
const ROUNDING_TOLERANCE: f64 = 0.0045;

/// An extra blind of at least this many big blinds is a straddle, whatever the site calls it.
const MIN_STRADDLE: f64 = 2.0;

/// Fails if the record lacks the hero's cards, breaks the rules of betting, or ends before the
/// pre-flop betting does.
pub fn replay(id: HandId, record: &HandRecord) -> Result<PlayedHand, SkipReason> {
    let Some(hero) = &record.hero else {
        let has_betting_begun = record.voluntary_entries().next().is_some();
        return Err(if has_betting_begun {
            SkipReason::NoHero
        } else {
            SkipReason::CutOff
        });
    };
    let [first, second] = hero.cards[..] else {
        return Err(SkipReason::InvalidCards);
    };
    let hole_cards = HoleCards::new(first, second).ok_or(SkipReason::InvalidCards)?;

    let table = Table::from_record(record)?;
    if record.fixed_limit_big_blind == Some(table.big_blind) {
        return Err(SkipReason::OtherGame);
    }
    let hero_seat = table.seat(hero.seat_number)?;

    let forced_bets = ForcedBets::from_record(record, &table)?;
    let mut start = Betting::posted(table.size, &forced_bets.players, forced_bets.straddler);
    start.dead_money = table.to_chips(record.added_money.unwrap_or(0));
    let BettingRound { bets, hero_turns } = replay_betting(record, &table, start, hero_seat)?;

    let antes = record.entries_of(HistoryAction::Ante);
    let largest_ante = antes.map(|entry| entry.amount).max().unwrap_or(0);
    let player_ids = table.players.iter().map(|player| player.id);
    Ok(PlayedHand {
        player_ids: player_ids
            .map(|player| Some(player?.at_site(id.dealt_by())))
            .collect(),
        id,
        played_at: record.played_at,
        is_tournament: record.is_tournament,
        big_blind: to_currency_units(table.big_blind),
        ante: to_currency_units(largest_ante),
        hero: hero_seat,
        position_name: position_name(hero_seat, record),
        cards: [first, second],
        hole_cards,
        stack: table.to_big_blinds(table.players[hero_seat.index()].stack),
        start,
        has_small_blind: !forced_bets.lacks_small_blind(),
        bets,
        hero_turns,
        irregularity: find_irregularity(record, &forced_bets),
    })
}

/// The antes, blinds and straddles of a hand.
struct ForcedBets {
    /// Each player's chips after posting, in the order of play.
    players: Vec<Player>,
    /// The last player to straddle.
    straddler: Option<Seat>,
    /// Whether anyone posted a dead blind, or a blind out of position.
    has_extra_blind: bool,
}

impl ForcedBets {
    /// Fails if a player posts more than their stack, or if an unknown seat puts in money.
    fn from_record(record: &HandRecord, table: &Table) -> Result<Self, SkipReason> {
        let players = table.players.iter().map(|player| Player {
            behind: table.to_chips(player.stack),
            ..Player::default()
        });
        let mut forced_bets = Self {
            players: players.collect(),
            straddler: None,
            has_extra_blind: false,
        };

        for entry in &record.entries {
            if entry.amount > 0 {
                let seat = table.seat(entry.seat_number)?;
                forced_bets.post(seat, entry.action, table.to_chips(entry.amount))?;
            }
        }
        Ok(forced_bets)
    }

    /// Posts `amount` if the action is a forced bet, and otherwise does nothing.
    ///
    /// A post has a live part, which counts towards the player's bet, and a dead part, which goes
    /// straight into the pot like an ante.
    fn post(&mut self, seat: Seat, action: HistoryAction, amount: Chips) -> Result<(), SkipReason> {
        let Some(kind) = PostKind::classify(seat, action, amount) else {
            return Ok(());
        };
        let player = &mut self.players[seat.index()];

        let live = match kind {
            PostKind::Ante => Chips::ZERO,
            PostKind::Blind => amount,
            PostKind::Straddle => {
                self.straddler = Some(seat);
                amount - player.bet
            }
            PostKind::ExtraBlind => {
                self.has_extra_blind = true;
                if amount < Chips::BIG_BLIND {
                    Chips::ZERO
                } else {
                    Chips::BIG_BLIND
                }
            }
        };
        // A straddle's amount includes any blind that the player has posted, so none of it is dead.
        let dead = if self.straddler == Some(seat) && live > Chips::ZERO {
            Chips::ZERO
        } else {
            amount - live
        };
        if (live + dead).big_blinds() > player.behind.big_blinds() + ROUNDING_TOLERANCE {
            return Err(SkipReason::InvalidAmount(seat));
        }

        let left = player.behind - live - dead;
        let is_all_in = left.big_blinds() <= ROUNDING_TOLERANCE;
        *player = Player {
            ante: player.ante + dead,
            bet: player.bet + live,
            behind: if is_all_in { Chips::ZERO } else { left },
            ..*player
        };
        Ok(())
    }

    fn lacks_small_blind(&self) -> bool {
        let small_blind = &self.players[self.players.len() - 2];
        small_blind.bet == Chips::ZERO && !small_blind.is_all_in()
    }
}

/// What a forced bet really is, given the seat that posts it.
enum PostKind {
    Ante,
    /// The small or the big blind, from its own seat.
    Blind,
    Straddle,
    /// A blind from a player who has just joined, or who missed their blinds.
    ExtraBlind,
}

impl PostKind {
    /// Returns `None` if the action is not a forced bet.
    fn classify(seat: Seat, action: HistoryAction, amount: Chips) -> Option<Self> {
        let kind = match action {
            HistoryAction::Ante => Self::Ante,
            HistoryAction::SmallBlind if seat.players_behind() == 1 => Self::Blind,
            HistoryAction::BigBlind if seat.players_behind() == 0 => Self::Blind,
            HistoryAction::BigBlind if amount >= Chips::from_big_blinds(MIN_STRADDLE) => {
                Self::Straddle
            }
            HistoryAction::Straddle => Self::Straddle,
            HistoryAction::SmallBlind | HistoryAction::BigBlind | HistoryAction::DeadBlind => {
                Self::ExtraBlind
            }
            _ => return None,
        };
        Some(kind)
    }
}

/// Returns what is unusual about the hand. Only the first that applies is reported.
fn find_irregularity(record: &HandRecord, forced_bets: &ForcedBets) -> Option<Irregularity> {
    if record.is_capped {
        Some(Irregularity::Cap)
    } else if record.added_money == Some(0) {
        Some(Irregularity::UnknownMoneyAdded)
    } else if record.added_money.is_some() {
        Some(Irregularity::MoneyAdded)
    } else if forced_bets.straddler.is_some() {
        Some(Irregularity::Straddle)
    } else if forced_bets.has_extra_blind {
        Some(Irregularity::ExtraBlind)
    } else if forced_bets.lacks_small_blind() {
        Some(Irregularity::NoSmallBlind)
    } else {
        None
    }
}

/// The voluntary part of the pre-flop betting.
#[derive(Default)]
struct BettingRound {
    /// Everyone's checks, calls and raises.
    bets: Vec<(Seat, Bet)>,
    hero_turns: Vec<HeroTurn>,
}

/// Plays the record's folds, checks, calls and raises, starting from `betting`.
fn replay_betting(
    record: &HandRecord,
    table: &Table,
    mut betting: Betting,
    hero: Seat,
) -> Result<BettingRound, SkipReason> {
    let mut round = BettingRound::default();

    for entry in record.voluntary_entries() {
        let seat = table.seat(entry.seat_number)?;
        let bet = legal_bet(entry, seat, table, &betting);

        if betting.actor != Some(seat) {
            // Some sites give the last player a turn even when no one is left to call them.
            let is_needless_turn = betting.actor.is_none()
                && matches!(bet, Some(Bet::Call | Bet::Fold))
                && !betting.player(seat).has_folded;
            if is_needless_turn {
                continue;
            }
            return Err(SkipReason::OutOfTurn(seat));
        }

        let bet = bet.ok_or(SkipReason::InvalidAmount(seat))?;
        if seat == hero {
            round.hero_turns.push(HeroTurn {
                betting,
                bets_before: round.bets.len(),
                bet,
            });
        }
        if bet != Bet::Fold {
            round.bets.push((seat, bet));
        }
        betting = betting.after(bet);
    }

    if betting.actor.is_some() {
        return Err(SkipReason::CutOff);
    }
    Ok(round)
}

/// Returns the bet that an entry stands for, or `None` if the betting does not allow its amount.
fn legal_bet(entry: &Entry, seat: Seat, table: &Table, betting: &Betting) -> Option<Bet> {
    match entry.action {
        HistoryAction::Fold => return Some(Bet::Fold),
        HistoryAction::CheckOrCall => return Some(Bet::Call),
        _ => {}
    }

    let player = betting.player(seat);
    let all_in = player.all_in();
    let amount = table.to_chips(entry.amount);
    let mut total = if entry.is_total {
        amount
    } else {
        amount + player.bet
    };
    if are_nearly_equal(total, all_in) {
        total = all_in;
    }

    // Some sites write a call as only as much as the other players can match.
    let full_call = betting.to_match.min(all_in);
    let effective_call = betting.effective_stack(seat).min(full_call);
    if are_nearly_equal(total, full_call) || are_nearly_equal(total, effective_call) {
        return Some(Bet::Call);
    }

    if entry.action == HistoryAction::Raise && total > betting.to_match && total <= all_in {
        return Some(Bet::RaiseTo(total));
    }
    None
}

fn are_nearly_equal(a: Chips, b: Chips) -> bool {
    (a.big_blinds() - b.big_blinds()).abs() <= ROUNDING_TOLERANCE
}

/// Returns the name of a seat. With no small blind, everyone but the big blind is named as if the
/// table had one more player, in the empty small blind.
fn position_name(seat: Seat, record: &HandRecord) -> &'static str {
    let has_small_blind = record
        .entries_of(HistoryAction::SmallBlind)
        .next()
        .is_some();
    let is_big_blind = seat.players_behind() == 0;
    if has_small_blind || is_big_blind {
        return seat.name();
    }

    match Players::try_from(i64::from(seat.players().get()) + 1) {
        Ok(larger_table) => Seat::at_index(seat.index(), larger_table).name(),
        Err(_) => seat.name(),
    }
}

fn to_currency_units(amount: Amount) -> f64 {
    amount as f64 / 100.0
}
