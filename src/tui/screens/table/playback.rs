//! Animating a round one event at a time.
//!
//! The table settles and saves each deal or move at once, before any of it is shown. The playback
//! only decides how many of the round's events are on screen, which its variants call `shown`.

use std::time::{Duration, Instant};

use crate::blackjack::{Event, Round, Table, TableFrame};
use crate::setting::Step;
use crate::training::blackjack::GradedAttempt;
use crate::training::{Hints, Pace};
use crate::tui::context::Context;

/// How many frames the animation of a shuffle has.
pub const SHUFFLE_FRAMES: u16 = 6;

// How long each step shows, in beats of the player's chosen pace. They were chosen by judgement, to
// be long enough to follow without making the player wait.
const GATHER_BEATS: f64 = 0.4;
const SHUFFLE_FRAME_BEATS: f64 = 0.35;
const QUICK_EVENT_BEATS: f64 = 0.5;
const EVENT_BEATS: f64 = 1.0;

/// One step of the dealing animation.
#[derive(Debug, Clone, PartialEq)]
pub enum DealStep {
    /// The last round's cards are gathered up.
    Gather {
        last_round: Box<TableFrame>,
        shuffles_next: bool,
    },
    Shuffle {
        frame_index: u16,
    },
    /// The first `shown` events of the round are on the felt.
    Events {
        shown: usize,
    },
}

/// How far the screen has got in showing the table.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Playback {
    /// The screen shows the table as it is.
    #[default]
    Idle,
    /// The dealing is being animated. A tick sets `next_at` when a step first shows.
    Dealing {
        step: DealStep,
        next_at: Option<Instant>,
    },
    /// The player's move is the last event shown, and the rest wait until it has been graded.
    AwaitingVerdict { shown: usize },
    /// That move was a mistake, and the rest wait until the player has read the correction.
    PausedOnMistake { shown: usize },
    /// The player is stepping through the last round again.
    Replay { shown: usize },
}

impl Playback {
    /// Returns the playback of a round that is about to be dealt, after the one in `last_round`.
    pub fn for_deal(last_round: TableFrame, cx: &Context) -> Self {
        let blackjack = &cx.session().blackjack;
        if blackjack.table.round().is_none() {
            return Self::dealing_from(0);
        }

        let step = DealStep::Gather {
            last_round: Box::new(last_round),
            shuffles_next: blackjack.starts_a_shoe(),
        };
        Self::Dealing {
            step,
            next_at: None,
        }
    }

    /// Returns the playback of a move that is about to be made.
    pub fn for_move(cx: &Context) -> Self {
        let settings = &cx.session().settings;
        let shown = events(&cx.session().blackjack.table).len() + 1;

        if settings.stops_on_mistakes && settings.hints != Hints::Off {
            Self::AwaitingVerdict { shown }
        } else {
            Self::dealing_from(shown)
        }
    }

    /// Returns a replay of the last round, at its first card.
    pub fn replay(table: &Table) -> Self {
        Self::Replay {
            shown: bet_event_count(table) + 1,
        }
    }

    fn dealing_from(shown: usize) -> Self {
        Self::Dealing {
            step: DealStep::Events { shown },
            next_at: None,
        }
    }

    /// Moves a replay by one event, between the first card and the end of the round.
    pub fn step_replay(&mut self, step: Step, table: &Table) {
        if let Self::Replay { shown } = self {
            let first_card = bet_event_count(table) + 1;
            *shown = step
                .next_index(*shown, events(table).len() + 1)
                .max(first_card);
        }
    }

    /// Resumes dealing after a mistake, or else skips to the end. A verdict cannot be skipped.
    pub fn advance(&mut self) {
        match *self {
            Self::PausedOnMistake { shown } => *self = Self::dealing_from(shown),
            Self::AwaitingVerdict { .. } => {}
            Self::Idle | Self::Dealing { .. } | Self::Replay { .. } => *self = Self::Idle,
        }
    }

    /// Returns the current step, if the dealing is being animated.
    pub const fn deal_step(&self) -> Option<&DealStep> {
        match self {
            Self::Dealing { step, .. } => Some(step),
            _ => None,
        }
    }

    /// Returns when the next step is due.
    pub const fn deadline(&self) -> Option<Instant> {
        match self {
            Self::Dealing { next_at, .. } => *next_at,
            _ => None,
        }
    }

    /// Returns the table as far as it has been shown.
    pub fn frame(&self, table: &Table) -> TableFrame {
        match self {
            Self::Idle => table.frame(None),
            Self::Dealing { step, .. } => step.frame(table),
            Self::AwaitingVerdict { shown }
            | Self::PausedOnMistake { shown }
            | Self::Replay { shown } => table.frame(Some(*shown)),
        }
    }

    /// Returns the latest move that has been shown, if it has been graded.
    pub fn last_graded_move<'a>(&self, cx: &'a Context) -> Option<&'a GradedAttempt> {
        let verdicts = cx.practice.table_verdicts();
        let round = cx.session().blackjack.table.round()?;
        let Self::Replay { shown } = *self else {
            return verdicts.latest_move();
        };

        let events_to_come = round.events().iter().skip(shown);
        let moves_to_come = events_to_come
            .filter_map(|&event| round.own_move(event))
            .count();
        if moves_to_come >= round.moves().count() {
            return None;
        }

        // The verdicts are kept with the latest first.
        verdicts.moves.get(moves_to_come)?.as_ref()
    }

    /// Moves to the next step if it is due, and schedules the one after.
    pub fn tick(&mut self, cx: &Context) {
        self.check_for_verdict(cx);
        let Self::Dealing { step, next_at } = self else {
            return;
        };
        let table = &cx.session().blackjack.table;
        let pace = cx.session().settings.pace;
        let now = cx.now.instant;

        if next_at.is_some_and(|due| due <= now) {
            *step = step.next();
            *next_at = None;
        }
        if let DealStep::Events { shown } = step {
            // The bets all go down at once.
            *shown = bet_event_count(table).max(*shown);
        }

        if let Some(duration) = step.duration(table, pace)
            && pace != Pace::Instant
        {
            next_at.get_or_insert(now + duration);
        } else {
            *self = Self::Idle;
        }
    }

    /// Stops waiting once the player's move has been graded.
    fn check_for_verdict(&mut self, cx: &Context) {
        let Self::AwaitingVerdict { shown } = *self else {
            return;
        };
        if !cx.session().blackjack.ungraded.is_empty() {
            return;
        }

        let graded = self.last_graded_move(cx);
        *self = if graded.is_some_and(|graded| !graded.verdict.is_right()) {
            Self::PausedOnMistake { shown }
        } else {
            Self::dealing_from(shown)
        };
    }
}

impl DealStep {
    fn next(&self) -> Self {
        match *self {
            Self::Gather {
                shuffles_next: true,
                ..
            } => Self::Shuffle { frame_index: 0 },
            Self::Shuffle { frame_index } if frame_index + 1 < SHUFFLE_FRAMES => Self::Shuffle {
                frame_index: frame_index + 1,
            },
            Self::Gather { .. } | Self::Shuffle { .. } => Self::Events { shown: 0 },
            Self::Events { shown } => Self::Events { shown: shown + 1 },
        }
    }

    fn frame(&self, table: &Table) -> TableFrame {
        match self {
            Self::Gather { last_round, .. } => TableFrame::clone(last_round),
            Self::Shuffle { frame_index } => shuffle_frame(*frame_index, table),
            Self::Events { shown } => table.frame(Some(*shown)),
        }
    }

    /// Returns how long the step shows, or `None` if no event is left to follow it.
    fn duration(&self, table: &Table, pace: Pace) -> Option<Duration> {
        let beats = match *self {
            Self::Gather { .. } => GATHER_BEATS,
            Self::Shuffle { .. } => SHUFFLE_FRAME_BEATS,
            Self::Events { shown } => {
                let last_and_next = events(table).get(shown.saturating_sub(1)..=shown)?;
                match last_and_next {
                    [Event::Played(..), Event::Dealt(..)]
                    | [_, Event::HoleCardDealt | Event::DealtFaceDown(..)]
                    | [Event::Paid(..), _] => QUICK_EVENT_BEATS,
                    _ => EVENT_BEATS,
                }
            }
        };
        Some(pace.card_delay().mul_f64(beats))
    }
}

/// Returns an empty table whose shoe fills up as the shuffle goes on.
fn shuffle_frame(frame_index: u16, table: &Table) -> TableFrame {
    let empty = table.frame(Some(0));
    TableFrame {
        cards_left: empty.cards_left * usize::from(frame_index + 1) / usize::from(SHUFFLE_FRAMES),
        discarded: 0,
        behind_cut: empty.behind_cut.map(|_| 0),
        ..empty
    }
}

fn events(table: &Table) -> &[Event] {
    table.round().map(Round::events).unwrap_or_default()
}

/// Returns how many events at the start of the round place the bets.
fn bet_event_count(table: &Table) -> usize {
    events(table)
        .iter()
        .take_while(|event| matches!(event, Event::BetPlaced { .. } | Event::SideBetPlaced(..)))
        .count()
}
