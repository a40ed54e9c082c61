//! `upcard plan`: a counter's bets for a chosen risk of ruin, and what they make on a trip.

mod report;

use clap::Args;

use super::counting_flags::CounterFlags;
use super::rule_flags::{RuleFlags, load_rules};
use super::trip_flags::TripFlags;
use crate::blackjack::counting::{Ramp, Units};
use crate::blackjack::simulation::{
    Bankroll, EdgeByCount, Frontier, PoorCounts, Proposal, RampTerms, Risk, Trip, Wonging,
};
use crate::blackjack::{Boxes, Limits, Money, Rules};
use crate::cli::common::CommonFlags;
use crate::cli::failure::Failure;
use crate::cli::output::Output;
use crate::random::Seed;
use report::{GamePlan, PlanReport};

/// The largest bet without `--max-bet`, as a multiple of the smallest.
const DEFAULT_SPREAD: i64 = 20;

/// The seed without `--seed`. It is fixed so that the same flags always give the same plan.
const DEFAULT_SEED: Seed = Seed(1);

#[derive(Debug, Args)]
pub struct Plan {
    /// The money that you can afford to lose
    #[arg(
        long,
        value_name = "MONEY",
        default_value = "10000",
        allow_negative_numbers = true
    )]
    bankroll: Bankroll,
    /// The table's smallest bet, which is one unit of the ramp
    #[arg(
        long,
        value_name = "MONEY",
        default_value = "10",
        allow_negative_numbers = true
    )]
    min_bet: Money,
    /// The most that you can bet on a box [default: 20 of the smallest]
    #[arg(long, value_name = "MONEY", allow_negative_numbers = true)]
    max_bet: Option<Money>,
    #[command(flatten)]
    trip: TripFlags,
    /// The risk of ruin that you accept in the proposed ramp. With --ramp, your own ramp is valued instead
    #[arg(
        long,
        value_name = "PERCENT",
        default_value = "10",
        conflicts_with = "ramp",
        allow_negative_numbers = true
    )]
    risk: Risk,
    /// Let a proposed ramp sit out the counts that are not worth a bet
    #[arg(long, conflicts_with = "ramp")]
    sit_out: bool,
    /// Let the plan join a shoe at one count, and leave it for a fresh one at a lower count
    #[arg(long, conflicts_with_all = ["ramp", "sit_out"])]
    wong: bool,
    /// Let a proposed ramp play two boxes
    #[arg(long, conflicts_with = "ramp")]
    two_boxes: bool,
    /// With --ramp: leave for a fresh shoe at this count or below
    #[arg(
        long,
        value_name = "COUNT",
        requires = "ramp",
        allow_negative_numbers = true
    )]
    leave_at: Option<i8>,
    /// With --leave-at: watch each shoe until this count [default: play from the shuffle]
    #[arg(
        long,
        value_name = "COUNT",
        requires = "leave_at",
        allow_negative_numbers = true
    )]
    join_at: Option<i8>,
    /// Another game to compare with this one
    #[arg(long, value_name = "NAME|FILE")]
    versus: Option<String>,
    #[command(flatten)]
    counter: CounterFlags,
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Plan {
    pub fn run(mut self, common: &CommonFlags) -> Result<(), Failure> {
        let limits = self.limits()?;
        self.check_flags()?;

        // The indices are ranked without this ramp, so that every ramp is evaluated with the same
        // indices.
        let own_ramp = self.counter.counting.take_ramp();

        let mut games = vec![self.rules.full_shoe_rules()?];
        if let Some(name) = &self.versus {
            games.push(load_rules(name)?);
        }

        let seed = common.seed().unwrap_or(DEFAULT_SEED);
        let mut plans = Vec::new();
        for rules in games {
            plans.push(self.plan_game(rules, own_ramp.as_ref(), limits, seed)?);
        }

        self.output.print(&PlanReport {
            trip: self.trip(),
            limits,
            plans,
        })
    }

    fn limits(&self) -> Result<Limits, Failure> {
        let max_bet = match self.max_bet {
            Some(bet) => bet,
            None => Limits::WIDEST.clamp_amount(self.min_bet * DEFAULT_SPREAD),
        };
        Ok(Limits::new(self.min_bet, max_bet)?)
    }

    /// Fails if flags that are valid alone make no sense together.
    fn check_flags(&self) -> Result<(), Failure> {
        if self.bankroll.get() < self.min_bet.as_chips() {
            return Err(Failure::input(format!(
                "a bankroll of {} cannot make the smallest bet of {}",
                self.bankroll, self.min_bet
            )));
        }

        if self.join_at.is_some() && self.join_at <= self.leave_at {
            return Err(Failure::input(
                "--join-at must be a higher count than --leave-at",
            ));
        }

        let counting = &self.counter.counting;
        if counting.ramp_from.is_some() && counting.ramp.is_none() {
            return Err(Failure::input(
                "--ramp-from is the count of the first bet of --ramp: add that, or leave both out",
            ));
        }
        Ok(())
    }

    const fn trip(&self) -> Trip {
        self.trip.with_bankroll(self.bankroll)
    }

    /// Simulates a game, and forecasts the trip with the player's own ramp or a proposed one.
    fn plan_game(
        &self,
        rules: Rules,
        own_ramp: Option<&Ramp>,
        limits: Limits,
        seed: Seed,
    ) -> Result<GamePlan, Failure> {
        let strategy = self.counter.strategy(&rules, None, true)?;
        let counter = &strategy.counter;
        let edges = EdgeByCount::measure(rules, &strategy, seed, EdgeByCount::DEFAULT_ROUNDS)?;
        let frontier = Frontier::new(&edges, self.ramp_terms(limits));

        let proposal = frontier.propose(self.bankroll, self.risk);
        let (ramp, wonging, warning) = match (own_ramp, proposal) {
            (Some(ramp), _) => (
                ramp.clone(),
                self.own_wonging(),
                limits_warning(ramp, limits),
            ),
            (None, Some(proposal)) => {
                let warning = frontier.warning(proposal, self.bankroll, self.risk);
                (proposal.ramp.clone(), proposal.wonging, warning)
            }
            (None, None) => (
                Ramp::flat(Units::ONE),
                None,
                Some(Frontier::UNBEATABLE.into()),
            ),
        };
        let as_played = edges.with_wonging(wonging);
        let average_bet = as_played.average_bet(&ramp, limits.min(), limits);
        if wonging.is_some() && average_bet == 0.0 {
            return Err(Failure::input(
                "that plan leaves every shoe before its first bet: lower --leave-at, or add --join-at",
            ));
        }

        Ok(GamePlan {
            rules,
            count_description: counter.to_string(),
            average_bet,
            betting: Proposal {
                stats: as_played.evaluate_ramp(&ramp, limits.min(), limits),
                ramp,
                wonging,
            },
            edges,
            frontier,
            warning,
        })
    }

    const fn ramp_terms(&self, limits: Limits) -> RampTerms {
        let poor_counts = if self.wong {
            PoorCounts::Leave
        } else if self.sit_out {
            PoorCounts::SitOut
        } else {
            PoorCounts::Play
        };
        RampTerms {
            limits,
            max_boxes: if self.two_boxes {
                Boxes::TWO
            } else {
                Boxes::ONE
            },
            poor_counts,
        }
    }

    fn own_wonging(&self) -> Option<Wonging> {
        Some(Wonging {
            join: self.join_at.map(i32::from),
            leave: self.leave_at?.into(),
        })
    }
}

/// A warning about the player's own ramp, if the table does not allow all of its bets.
fn limits_warning(ramp: &Ramp, limits: Limits) -> Option<String> {
    for units in ramp.bets() {
        let bet = units.in_chips(limits.min());
        if !limits.clamp_bet(bet).is_equivalent(bet) {
            return Some(
                "Some of the ramp's bets are outside the limits, and are made at the nearest."
                    .to_owned(),
            );
        }
    }
    None
}
