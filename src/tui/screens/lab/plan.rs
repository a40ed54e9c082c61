//! The plan for a trip: its terms, a bet ramp, and what they earn in this game and in another.

use std::iter::once;
use std::ops::RangeInclusive;

use crate::blackjack::counting::{CountScale, Ramp, Units};
use crate::blackjack::exact::UnplayableError;
use crate::blackjack::rules::Penetration;
use crate::blackjack::simulation::{
    Bankroll, EdgeByCount, Frontier, PoorCounts, Proposal, RampTerms, Risk, RoundStats, Strategy,
    Trip, Wonging,
};
use crate::blackjack::{Bet, Boxes, Limits, Money, Preset, Rules};
use crate::random::Seed;
use crate::setting::{Choice, Step, keywords};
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

work!(
    /// Finds the best ramps for a game that has been measured.
    Slow FindFrontier(edges: EdgeByCount, terms: RampTerms) -> Frontier {
        Frontier::new(&edges, terms)
    }
);

keywords!(Term as "the term" {
    Bankroll = "Bankroll",
    MinBet = "Smallest bet",
    MaxBet = "Largest bet",
    RoundsAnHour = "Rounds an hour",
    Hours = "Hours a trip",
    Risk = "Accepted risk",
    Penetration = "Penetration",
    Boxes = "Boxes, at most",
    PoorCounts = "At poor counts",
    ComparedGame = "Compare with",
});

/// One of the games in a plan.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PlannedGame {
    /// The table's game, with the plan's penetration. It has the bets that the player edits.
    Own,
    /// It always has the bets that are proposed for it.
    Compared(&'static Preset),
}

/// Which plot shows, in a window that has room for just one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Plot {
    Frontier,
    Trip,
}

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
    pub wonging: Option<Wonging>,
}

/// What some bets make in one game.
#[derive(Debug, Clone, Copy)]
pub struct Earnings {
    pub stats: RoundStats,
    pub average_bet: f64,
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
                wonging: None,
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
    /// The penetration of the table's game, if the player has chosen another here.
    pub penetration: Option<Penetration>,
    pub max_boxes: Boxes,
    pub poor_counts: PoorCounts,
    pub compared_game: Option<&'static Preset>,
    pub betting: Betting,
    pub selected_row: Row,
    pub plot: Plot,
    /// The table's terms when the plan last saw them.
    table_terms: TableTerms,
    /// The table's way of counting when the plan last saw it.
    table_scale: CountScale,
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
            penetration: None,
            max_boxes: Boxes::ONE,
            poor_counts: PoorCounts::Play,
            plot: Plot::Frontier,
            compared_game: None,
            betting: table_terms.betting.clone(),
            selected_row: Row::Term(Term::Bankroll),
            table_terms,
            table_scale: session.count_scale(),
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

        self.table_terms = current;
        self.table_scale = scale;
        self
    }

    /// Prepares the plan to go to the table with these bets, and makes every term follow the table again.
    pub fn commit_to(&mut self, betting: Betting) {
        self.betting = betting;
        self.penetration = None;
        self.table_terms = TableTerms {
            bankroll: self.trip.bankroll,
            limits: self.limits,
            betting: self.betting.clone(),
        };
    }

    /// Returns the table's game, and then the one that it is compared with, if any.
    pub fn games(&self) -> impl Iterator<Item = PlannedGame> + use<> {
        once(PlannedGame::Own).chain(self.compared_game.map(PlannedGame::Compared))
    }

    /// Returns the game that goes to the table, which is the compared one while its row is selected.
    pub fn selected_game(&self) -> PlannedGame {
        match (self.selected_row, self.compared_game) {
            (Row::Term(Term::ComparedGame), Some(preset)) => PlannedGame::Compared(preset),
            _ => PlannedGame::Own,
        }
    }

    pub fn rules(&self, game: PlannedGame, cx: &Context) -> Rules {
        let mut rules = rules_for_indices(game, cx);
        if let (PlannedGame::Own, Some(penetration)) = (game, self.penetration) {
            rules.penetration = penetration;
        }
        rules
    }

    /// Returns the jobs that derive each game's indices, then measure it, and then find its best ramps.
    pub fn jobs(&self, cx: &Context) -> Vec<Job> {
        let mut jobs = Vec::new();
        for game in self.games() {
            let rules = rules_for_indices(game, cx);
            let counting = count_settings_for(rules, cx);
            jobs.push(DeriveIndices::new(rules, &counting, cx.results.cache()).into());
            jobs.extend(self.measuring_job(game, cx).map(Job::from));
            jobs.extend(self.frontier_job(game, cx).map(Job::from));
        }
        jobs
    }

    /// Returns the counts whose bets can be edited: the ramp's own, and those around the count at
    /// which the player gains the edge.
    pub fn editable_counts(&self, cx: &Context) -> RangeInclusive<i32> {
        let edges = self.edges(PlannedGame::Own, cx);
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

    /// Returns a game's bets. Those of the compared game wait for its frontier, and are flat if no ramp beats it.
    pub fn betting_in(&self, game: PlannedGame, cx: &Context) -> Option<Betting> {
        if game == PlannedGame::Own {
            return Some(self.betting.clone());
        }
        Some(
            match self
                .frontier(game, cx)?
                .propose(self.trip.bankroll, self.risk)
            {
                Some(proposal) => self.betting_of(proposal),
                None => Betting {
                    ramp: Ramp::flat(Units::ONE),
                    unit: self.limits.min(),
                    wonging: None,
                },
            },
        )
    }

    /// Returns the bet at a count, within the plan's limits.
    pub fn bet(&self, betting: &Betting, count: i32) -> Bet {
        betting.ramp.in_chips(count, betting.unit, self.limits)
    }

    /// Returns what a game's bets make, once it has been measured.
    pub fn earnings(&self, game: PlannedGame, cx: &Context) -> Option<Earnings> {
        let Betting {
            ramp,
            unit,
            wonging,
        } = self.betting_in(game, cx)?;
        let edges = self.edges(game, cx)?.with_wonging(wonging);
        Some(Earnings {
            stats: edges.evaluate_ramp(&ramp, unit, self.limits),
            average_bet: edges.average_bet(&ramp, unit, self.limits),
        })
    }

    /// Replaces the bets with those proposed for the plan's terms. Returns a warning if there is one to
    /// give. The bets stay if the game is unmeasured or unbeatable.
    pub fn propose_ramp(&mut self, cx: &Context) -> Option<String> {
        let frontier = self.frontier(PlannedGame::Own, cx)?;
        let Some(proposal) = frontier.propose(self.trip.bankroll, self.risk) else {
            return Some(Frontier::UNBEATABLE.to_owned());
        };
        self.betting = self.betting_of(proposal);
        frontier.warning(proposal, self.trip.bankroll, self.risk)
    }

    /// Returns the next safer or bolder proposal, from where the plan's own bets are.
    pub fn next_proposal<'a>(&self, step: Step, cx: &'a Context) -> Option<&'a Proposal> {
        let ev = self.earnings(PlannedGame::Own, cx)?.stats.ev;
        self.frontier(PlannedGame::Own, cx)?.next_to(ev, step)
    }

    /// Takes that proposal, and accepts its risk to the next tenth of a percent.
    pub fn move_along_frontier(&mut self, step: Step, cx: &Context) {
        if let Some(proposal) = self.next_proposal(step, cx) {
            let risk = proposal.stats.risk_of_ruin(self.trip.bankroll);
            self.risk = Risk::clamped((1000.0 * risk).ceil() / 10.0);
            self.betting = self.betting_of(proposal);
        }
    }

    fn betting_of(&self, proposal: &Proposal) -> Betting {
        Betting {
            ramp: proposal.ramp.clone(),
            unit: self.limits.min(),
            wonging: proposal.wonging,
        }
    }

    /// Returns the player's edge at each count in a game, once that game has been measured.
    pub fn edges<'a>(&self, game: PlannedGame, cx: &'a Context) -> Option<&'a EdgeByCount> {
        cx.results
            .get(&self.measuring_job(game, cx)?)?
            .as_ref()
            .ok()
    }

    pub fn frontier<'a>(&self, game: PlannedGame, cx: &'a Context) -> Option<&'a Frontier> {
        cx.results.get(&self.frontier_job(game, cx)?)
    }

    fn frontier_job(&self, game: PlannedGame, cx: &Context) -> Option<FindFrontier> {
        let terms = RampTerms {
            limits: self.limits,
            max_boxes: self.max_boxes,
            poor_counts: self.poor_counts,
        };
        Some(FindFrontier(self.edges(game, cx)?.clone(), terms))
    }

    /// Returns the job that measures a game, once the player's indices for it have been derived.
    fn measuring_job(&self, game: PlannedGame, cx: &Context) -> Option<MeasureGame> {
        let rules = rules_for_indices(game, cx);
        let counting = count_settings_for(rules, cx);
        let indices = cx.results.indices(rules, &counting)?;
        let others = cx.session().blackjack.table.setup().other_seats;

        // The ramp is left out, so that editing it does not start a new measurement.
        let strategy = Strategy::counting(counting.counter, indices, Ramp::default(), others);
        Some(MeasureGame(
            self.rules(game, cx),
            strategy,
            cx.session().seed,
            cx.run_lengths.planner,
        ))
    }
}

/// Returns a game without the plan's penetration, since a player does not learn new indices for that.
fn rules_for_indices(game: PlannedGame, cx: &Context) -> Rules {
    match game {
        PlannedGame::Own => cx.session().blackjack.chosen_rules(),
        PlannedGame::Compared(preset) => preset.rules,
    }
}

/// Returns the player's way of counting, with the indices that they would use in a game's shoe.
fn count_settings_for(rules: Rules, cx: &Context) -> CountSettings {
    let mut counting = cx.session().settings.counting.clone();
    counting.refit(&cx.session().count_scale(), rules.decks);
    counting
}
