//! The plan for a trip: its terms, a bet ramp, and what they earn in this game and in another.

use std::ops::RangeInclusive;

use crate::blackjack::counting::{CountScale, Ramp};
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::simulation::{
    Bankroll, EdgeByCount, Forecast, RampConstraints, Risk, RoundStats, Strategy, Trip,
};
use crate::blackjack::{Bet, Limits, Money, Preset, Rules};
use crate::random::Seed;
use crate::setting::{Choice, keywords};
use crate::training::blackjack::CountSettings;
use crate::training::{Engines, Session};
use crate::tui::context::Context;
use crate::tui::jobs::{DeriveIndices, Job, work};

/// The risk of ruin that a new plan accepts, in percent.
const DEFAULT_RISK: f64 = 10.0;
/// The count at which the player is taken to gain the edge, until the game has been measured.
const ASSUMED_TURNING_COUNT: i32 = 1;
/// How far below and above the count at which the player gains the edge the bets can be edited.
const COUNTS_BELOW_TURNING: i32 = 5;
const COUNTS_ABOVE_TURNING: i32 = 8;

work!(
    /// Simulates a game to find the player's edge at each count.
    Slow MeasureGame(
        rules: Rules,
        strategy: Strategy,
        seed: Seed,
        rounds: u64
    ) -> Result<EdgeByCount, UnplayableError> {
        EdgeByCount::measure(rules, &strategy, seed, rounds)
    }
);

keywords!(Term as "the term" {
    Bankroll = "Bankroll",
    MinBet = "Smallest bet",
    MaxBet = "Largest bet",
    RoundsAnHour = "Rounds an hour",
    Hours = "Hours in a trip",
    Risk = "Risk you accept",
    MaySitOut = "May sit out",
    ComparedGame = "Compare with",
});

/// A row of the planner that the player can edit.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Term(Term),
    /// The bet at this count.
    Bet(i32),
}

/// A bet ramp, and the amount that one of its units stands for.
#[derive(Debug, Clone, PartialEq)]
pub struct Betting {
    pub ramp: Ramp,
    pub unit: Money,
}

/// The terms that a plan shares with the table.
#[derive(Debug, Clone)]
struct TableTerms {
    bankroll: Bankroll,
    limits: Limits,
    betting: Betting,
}

impl TableTerms {
    fn from_session(session: &Session) -> Self {
        let table = &session.blackjack.table;
        let counting = &session.settings.counting;
        let chips = if table.needs_rebuy() {
            table.setup().buy_in
        } else {
            table.bankroll()
        };

        Self {
            bankroll: Bankroll::clamped(chips.as_chips()),
            limits: table.setup().limits,
            betting: Betting {
                ramp: counting.ramp.clone(),
                unit: counting.unit,
            },
        }
    }
}

/// A plan as it is being edited. Each term follows the table's until the player changes it here.
#[derive(Debug, Clone)]
pub struct Plan {
    pub trip: Trip,
    pub limits: Limits,
    /// The risk of ruin that a proposed ramp may run.
    pub risk: Risk,
    pub may_sit_out: bool,
    pub compared_game: Option<&'static Preset>,
    pub betting: Betting,
    pub selected_row: Row,
    /// The table's terms when the plan last saw them.
    table_terms: TableTerms,
    /// The table's way of counting when the plan last saw it.
    table_scale: CountScale,
    /// The way of counting that the ramp is for. A running count means something else in the
    /// compared game's shoe.
    ramp_scale: CountScale,
}

impl Plan {
    /// Returns a plan with the table's bankroll, limits and ramp.
    pub fn new(session: &Session) -> Self {
        let table_terms = TableTerms::from_session(session);
        Self {
            trip: Trip {
                bankroll: table_terms.bankroll,
                ..Trip::DEFAULT
            },
            limits: table_terms.limits,
            risk: Risk::clamped(DEFAULT_RISK),
            may_sit_out: false,
            compared_game: None,
            betting: table_terms.betting.clone(),
            selected_row: Row::Term(Term::Bankroll),
            table_terms,
            table_scale: session.count_scale(),
            ramp_scale: session.count_scale(),
        }
    }

    /// Returns the plan with each term that the player has not edited set to the table's.
    #[must_use]
    pub fn synced_with(mut self, session: &Session) -> Self {
        let current = TableTerms::from_session(session);
        let scale = session.count_scale();

        if self.trip.bankroll == self.table_terms.bankroll {
            self.trip.bankroll = current.bankroll;
        }
        if self.limits == self.table_terms.limits {
            self.limits = current.limits;
        }

        // If the way of counting has changed, an edited ramp is dropped too: it was made for the
        // old count, while the table's own has been refitted.
        if self.betting == self.table_terms.betting || !scale.is_equivalent(&self.table_scale) {
            self.betting = current.betting.clone();
        }
        if self.betting == current.betting {
            self.ramp_scale = scale.clone();
        }

        self.table_terms = current;
        self.table_scale = scale;
        self
    }

    /// Prepares the plan to go to a table with these rules. It converts the ramp to their shoe, and
    /// makes every term follow the table again.
    pub fn commit_to(&mut self, rules: Rules) {
        self.betting.ramp = self.ramp_for(rules);
        self.ramp_scale.decks = rules.decks;
        self.table_terms = TableTerms {
            bankroll: self.trip.bankroll,
            limits: self.limits,
            betting: self.betting.clone(),
        };
    }

    /// Returns the table's game, and then the one that it is compared with, if any.
    pub fn games(&self, cx: &Context) -> Vec<Rules> {
        let mut games = vec![cx.session().blackjack.chosen_rules()];
        if let Some(preset) = self.compared_game {
            games.push(preset.rules);
        }
        games
    }

    /// Returns the compared game while its row is selected.
    pub fn selected_preset(&self) -> Option<&'static Preset> {
        if self.selected_row == Row::Term(Term::ComparedGame) {
            self.compared_game
        } else {
            None
        }
    }

    /// Returns the game that a proposal is for, and that goes to the table.
    pub fn selected_game(&self, cx: &Context) -> Rules {
        match self.selected_preset() {
            Some(preset) => preset.rules,
            None => cx.session().blackjack.chosen_rules(),
        }
    }

    /// Returns the jobs that derive each game's indices, and then measure it.
    pub fn jobs(&self, cx: &Context) -> Vec<Job> {
        let mut jobs = Vec::new();
        for rules in self.games(cx) {
            let counting = count_settings_for(rules, cx);
            jobs.push(DeriveIndices::new(rules, &counting, cx.results.cache()).into());
            if let Some(job) = measuring_job(rules, cx) {
                jobs.push(job.into());
            }
        }
        jobs
    }

    /// Returns the ramp's bet at a count, within the plan's limits.
    pub fn bet(&self, count: i32) -> Bet {
        self.betting
            .ramp
            .in_chips(count, self.betting.unit, self.limits)
    }

    /// Returns the counts whose bets can be edited: the ramp's own, and those around the count at
    /// which the player gains the edge.
    pub fn editable_counts(&self, cx: &Context) -> RangeInclusive<i32> {
        let edges = measured_edges(cx.session().blackjack.chosen_rules(), cx);
        let turning_count = edges.map_or(ASSUMED_TURNING_COUNT, EdgeByCount::first_winning_count);
        let ramp_counts = self.betting.ramp.counts();

        let lowest = (turning_count - COUNTS_BELOW_TURNING).min(*ramp_counts.start());
        let highest = (turning_count + COUNTS_ABOVE_TURNING).max(*ramp_counts.end());
        lowest..=highest
    }

    /// Returns the rows in the order that the cursor visits them: the terms, and then the bets.
    pub fn rows(&self, cx: &Context) -> impl DoubleEndedIterator<Item = Row> + Clone + use<> {
        let bets = self.editable_counts(cx).map(Row::Bet);
        Term::all().map(Row::Term).chain(bets)
    }

    /// Returns the forecast for the trip in a game, once that game has been measured.
    pub fn forecast(&self, rules: Rules, cx: &Context) -> Option<Forecast> {
        Some(self.round_stats(rules, cx)?.forecast(self.trip))
    }

    /// Returns what a round of a game wins with the plan's bets, once that game has been measured.
    pub fn round_stats(&self, rules: Rules, cx: &Context) -> Option<RoundStats> {
        let ramp = self.ramp_for(rules);
        let edges = measured_edges(rules, cx)?;
        Some(edges.evaluate_bets(|count| ramp.in_chips(count, self.betting.unit, self.limits)))
    }

    /// Replaces the ramp with one proposed for the selected game and the plan's terms. Returns a
    /// warning if there is one to give. The ramp stays if the game is unmeasured or unbeatable.
    pub fn propose_ramp(&mut self, cx: &Context) -> Option<String> {
        let game = self.selected_game(cx);
        let edges = measured_edges(game, cx)?;
        let constraints = RampConstraints {
            bankroll: self.trip.bankroll,
            limits: self.limits,
            risk: self.risk,
            may_sit_out: self.may_sit_out,
        };
        let Some(ramp) = edges.propose_ramp(constraints) else {
            return Some(EdgeByCount::UNBEATABLE.to_owned());
        };

        self.betting = Betting {
            ramp,
            unit: self.limits.min(),
        };
        self.ramp_scale.decks = game.decks;
        edges.warning(&self.betting.ramp, constraints)
    }

    /// Returns the plan's ramp, converted to a game's shoe.
    fn ramp_for(&self, rules: Rules) -> Ramp {
        let scale = CountScale {
            decks: rules.decks,
            ..self.ramp_scale.clone()
        };
        scale.convert_ramp(&self.betting.ramp, &self.ramp_scale)
    }
}

/// Returns the player's edge at each count in a game, once that game has been measured.
pub fn measured_edges(rules: Rules, cx: &Context) -> Option<&EdgeByCount> {
    let job = measuring_job(rules, cx)?;
    cx.results.get(&job)?.as_ref().ok()
}

/// Returns the job that measures a game, once the player's indices for it have been derived.
fn measuring_job(rules: Rules, cx: &Context) -> Option<MeasureGame> {
    let counting = count_settings_for(rules, cx);
    let indices = cx.results.indices(rules, &counting)?;
    let others = cx.session().blackjack.table.setup().other_seats;

    // The ramp is left out, so that editing it does not start a new measurement.
    let strategy = Strategy::counting(counting.counter, indices, Ramp::default(), others);
    Some(MeasureGame(
        rules,
        strategy,
        cx.session().seed,
        cx.run_lengths.planner,
    ))
}

/// Returns the player's way of counting, with the indices that they would use in a game's shoe.
fn count_settings_for(rules: Rules, cx: &Context) -> CountSettings {
    let mut counting = cx.session().settings.counting.clone();
    counting.refit(&cx.session().count_scale(), rules.decks);
    counting
}
