//! Showing a round one thing at a time. The round itself is settled, and saved, before any of it is shown.

use std::time::{Duration, Instant};

use crate::blackjack::{Event, Round, Table, TableFrame};
use crate::setting::Step;
use crate::training::blackjack::GradedAttempt;
use crate::training::{Hints, Pace};
use crate::tui::context::Context;

/// How many pictures a shuffle takes.
pub const RIFFLES: u16 = 6;

/// One picture of the dealing.
#[derive(Debug, Clone, PartialEq)]
pub enum Beat {
    /// The last round's cards are gathered, and then perhaps shuffled.
    Gather {
        last: Box<TableFrame>,
        shuffles: bool,
    },
    Riffle(u16),
    /// So many of the round's events are on the felt.
    Events(usize),
}

#[derive(Debug, Clone, Default, PartialEq)]
pub enum Playback {
    /// The felt shows the table as it stands.
    #[default]
    Still,
    /// A picture, and when the next is due.
    Dealing(Beat, Option<Instant>),
    /// The player's move is the last of so many events, and the rest wait for its verdict.
    Weighing(usize),
    /// That verdict is a correction, and the rest wait until it has been seen.
    Held(usize),
    /// The player is going through the last round again.
    Replay(usize),
}

fn events(table: &Table) -> &[Event] {
    table.round().map(Round::events).unwrap_or_default()
}

/// How many events put the bets down, which is done at a stroke.
fn bets(table: &Table) -> usize {
    events(table)
        .iter()
        .take_while(|event| matches!(event, Event::BetPlaced { .. }))
        .count()
}

impl Playback {
    /// The playback of a round that is about to be dealt.
    pub fn of_deal(cx: &Context) -> Self {
        let (session, table) = (cx.session(), &cx.session().blackjack.table);
        let gather = |_| Beat::Gather {
            last: table.glimpse(None).into(),
            shuffles: session.blackjack.starts_a_shoe(),
        };
        Self::Dealing(table.round().map_or(Beat::Events(0), gather), None)
    }

    /// The playback of a move that is about to be made.
    pub fn of_move(cx: &Context) -> Self {
        let (settings, shown) = (
            &cx.session().settings,
            events(&cx.session().blackjack.table).len() + 1,
        );
        if settings.stops_on_mistakes && settings.hints != Hints::Off {
            Self::Weighing(shown)
        } else {
            Self::Dealing(Beat::Events(shown), None)
        }
    }

    pub fn of_last_round(table: &Table) -> Self {
        Self::Replay(bets(table) + 1)
    }

    pub fn step(&mut self, step: Step, table: &Table) {
        if let Self::Replay(shown) = self {
            *shown = step
                .within(*shown, events(table).len() + 1)
                .max(bets(table) + 1);
        }
    }

    /// Goes on from a hold, or else shows all the rest at once.
    pub fn go_on(&mut self) {
        *self = match *self {
            Self::Held(shown) => Self::Dealing(Beat::Events(shown), None),
            Self::Weighing(shown) => Self::Weighing(shown),
            _ => Self::Still,
        };
    }

    /// The table as far as it has been shown.
    pub fn glimpse(&self, table: &Table) -> TableFrame {
        match *self {
            Self::Still => table.glimpse(None),
            Self::Dealing(Beat::Gather { ref last, .. }, _) => (**last).clone(),
            Self::Dealing(Beat::Riffle(riffle), _) => {
                let empty = table.glimpse(Some(0));
                let left = empty.left * usize::from(riffle + 1) / usize::from(RIFFLES);
                TableFrame {
                    left,
                    discarded: 0,
                    behind_cut: empty.behind_cut.map(|_| 0),
                    ..empty
                }
            }
            Self::Dealing(Beat::Events(shown), _)
            | Self::Weighing(shown)
            | Self::Held(shown)
            | Self::Replay(shown) => table.glimpse(Some(shown)),
        }
    }

    /// The grade of the latest move that has been shown.
    pub fn grade<'a>(&self, cx: &'a Context) -> Option<&'a GradedAttempt> {
        let (verdicts, round) = (
            cx.practice.table_verdicts(),
            cx.session().blackjack.table.round()?,
        );
        let Self::Replay(shown) = *self else {
            return verdicts.on_move();
        };
        let later = round
            .events()
            .iter()
            .skip(shown)
            .filter_map(|&event| round.own_move(event))
            .count();
        verdicts
            .on_moves
            .get(later)
            .filter(|_| later < round.moves().count())?
            .as_ref()
    }

    pub const fn deadline(&self) -> Option<Instant> {
        if let Self::Dealing(_, due) = self {
            *due
        } else {
            None
        }
    }

    /// Shows the next picture if it is due, and sets the time of the one after.
    pub fn tick(&mut self, cx: &Context) {
        let (table, pace, now) = (
            &cx.session().blackjack.table,
            cx.session().settings.pace,
            cx.now.instant,
        );
        if let Self::Weighing(shown) = *self
            && cx.session().blackjack.ungraded.is_empty()
        {
            let is_wrong = self
                .grade(cx)
                .is_some_and(|grade| !grade.verdict.is_right());
            *self = if is_wrong {
                Self::Held(shown)
            } else {
                Self::Dealing(Beat::Events(shown), None)
            };
        }
        let Self::Dealing(beat, due) = self else {
            return;
        };
        if due.take_if(|due| *due <= now).is_some() {
            *beat = match *beat {
                Beat::Gather { shuffles: true, .. } => Beat::Riffle(0),
                Beat::Riffle(riffle) if riffle + 1 < RIFFLES => Beat::Riffle(riffle + 1),
                Beat::Gather { .. } | Beat::Riffle(_) => Beat::Events(0),
                Beat::Events(shown) => Beat::Events(shown + 1),
            };
        }
        if let Beat::Events(shown) = beat {
            *shown = bets(table).max(*shown);
        }
        match beat.lasts(table, pace).filter(|_| pace != Pace::Instant) {
            Some(time) => *due = due.or(Some(now + time)),
            None => *self = Self::Still,
        }
    }
}

impl Beat {
    /// How long it shows before the next, if there is one.
    fn lasts(&self, table: &Table, pace: Pace) -> Option<Duration> {
        let beats = match *self {
            Self::Gather { .. } => 0.4,
            Self::Riffle(_) => 0.35,
            Self::Events(shown) => match events(table).get(shown.saturating_sub(1)..=shown)? {
                [Event::Played(..), Event::Dealt(..)]
                | [_, Event::HoleCardDealt]
                | [Event::Paid(..), _] => 0.5,
                _ => 1.0,
            },
        };
        Some(pace.beat().mul_f64(beats))
    }
}
