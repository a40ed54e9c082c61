//! `upcard bench`: fixed work for each engine, with a checksum that shows a speed-up changed no answer.

use std::time::Instant;

use clap::Args;
use serde_json::json;

use super::failure::Failure;
use super::output::{Output, Report, Rows, paragraphs};
use super::progress::Progress;
use crate::blackjack::chart::Chart;
use crate::blackjack::exact::{advise, edge, optimal_split};
use crate::blackjack::rules::options::{DoubleOn, HoleCard};
use crate::blackjack::threshold::{
    Ending, Model, Shares, Simulator, Study, Thresholds, simulate_plainly,
};
use crate::blackjack::{CardCounts, Position, Rules, Value};
use crate::poker::advisor::{BuiltIn, Situation};
use crate::poker::equity::{Board, equity};
use crate::poker::solver::Solution;
use crate::poker::{
    self, GameFormat, HandClass, HouseRules, Players, Range, Seat, Stack, history, postflop,
};
use crate::random::Seed;
use crate::setting::Choice;
use crate::storage::read_history;

const ROUNDS: u64 = 1_000_000;

#[derive(Debug, Args)]
pub struct Bench {
    /// Runs of each piece of work, of which the fastest counts
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=1000))]
    runs: u16,
    #[command(flatten)]
    output: Output,
}

/// A piece of work to be timed, which gives its answers.
type Work<'a> = &'a dyn Fn() -> Result<Vec<f64>, Failure>;

impl Bench {
    pub fn run(self) -> Result<(), Failure> {
        let rules = Rules {
            hole_card: HoleCard::Peek,
            double: DoubleOn::Any,
            ..Rules::default()
        };
        let shoe = rules.full_shoe();
        let [_, two, _, _, _, _, seven, ..] = Value::ALL;
        let twos_against = |up| Position::dealt(rules, shoe, CardCounts::from(two) + two, up);
        let figures = |shares: Shares| Ending::all().map(move |ending| shares[ending]);
        let advisor = BuiltIn::Final.advisor();
        let seats: Vec<Situation> = Seat::all(Players::clamped(9))
            .map(|seat| Situation::unopened(seat, Stack::DEEP))
            .collect();
        let spots = || {
            seats
                .iter()
                .flat_map(|situation| HandClass::all().map(move |hand| (hand, situation)))
        };

        let heads_up = |ranges: [&str; 2]| {
            let ranges: Vec<Range> = ranges
                .iter()
                .map(|text| Ok(Range::read(text).map_err(Failure::other)?.0))
                .collect::<Result<_, Failure>>()?;
            Ok(equity(&ranges, &Board::default(), 0, Seed(1))
                .map_err(Failure::other)?
                .shares)
        };
        let short_stacks = poker::Game::cash(Players::clamped(6), Stack::clamped(10.0));
        let house = HouseRules {
            payouts: Some("50,30,20".parse()?),
            push_fold: true,
            ..HouseRules::NO_RAKE
        };
        let final_table = poker::Game {
            stacks: "17,25,6,14,10,12,30,8,20".parse()?,
            house,
        };
        let folds = |game: &poker::Game| {
            Solution::solve(game, |_| ())
                .strategies()
                .iter()
                .map(|strategy| strategy.share(poker::Action::Fold))
                .collect()
        };

        let histories: String = (0..20_000).map(history::sample).collect();

        let works: [(&str, Work<'_>); 15] = [
            ("edge, six decks", &|| Ok(vec![edge(&rules, shoe)?])),
            ("hint, 2,2 v 2", &|| {
                Ok(advise(&twos_against(two)?)?
                    .options
                    .iter()
                    .map(|option| option.value)
                    .collect())
            }),
            ("optimal split, 2,2 v 7", &|| {
                Ok(Vec::from_iter(optimal_split(&twos_against(seven)?)?))
            }),
            ("chart, six decks", &|| {
                Ok(vec![Chart::solve(&rules, shoe)?.value])
            }),
            ("Pmax/Nmax, a million rounds", &|| {
                Ok(figures(
                    Simulator::new(Thresholds::default(), Seed(1))
                        .run(ROUNDS)
                        .shares(),
                )
                .collect())
            }),
            ("the same by a plain loop", &|| {
                Ok(
                    figures(simulate_plainly(Thresholds::default(), ROUNDS, Seed(1)).shares())
                        .collect(),
                )
            }),
            ("Pmax/Nmax, exact sweep", &|| {
                let study = Study::compute(Model::Paper);
                Ok(Thresholds::sweep(Model::Paper)
                    .flat_map(|thresholds| figures(study.cell(thresholds).shares))
                    .collect())
            }),
            ("fuzzy, 1,521 hands and seats", &|| {
                Ok(spots()
                    .filter_map(|(hand, situation)| advisor.opinion(hand, situation).score.value())
                    .collect())
            }),
            ("equity, one hand against another", &|| {
                heads_up(["AhKd", "QsQc"])
            }),
            ("equity, two ranges", &|| {
                heads_up(["QQ+,AK", "22+,A2s+,KTo+"])
            }),
            ("push or fold, six seats", &|| Ok(folds(&short_stacks))),
            ("the same at nine, with payouts", &|| {
                Ok(folds(&final_table))
            }),
            ("pre-flop, six seats, 100 bb", &|| {
                Ok(folds(&GameFormat::default().typical()))
            }),
            ("after the flop, 8 pots on 200 boards", &|| {
                Ok(postflop::trial(200))
            }),
            ("reading 20,000 hand histories", &|| {
                let mut stacks = 0.0;
                read_history(histories.as_bytes(), |hand| {
                    stacks += hand.map_or(0.0, |hand| hand.stack)
                })
                .map_err(Failure::other)?;
                Ok(vec![stacks])
            }),
        ];

        let progress = Progress::new("Timing");
        let mut results = Results {
            times: Vec::new(),
            checksum: 0,
        };
        for (index, (name, work)) in works.into_iter().enumerate() {
            progress.reach(index as f64 / works.len() as f64);
            results.measure(name, work, self.runs)?;
        }
        drop(progress);
        self.output.print(&results)
    }
}

struct Results {
    /// The fastest time of each piece of work, in seconds.
    times: Vec<(&'static str, f64)>,
    checksum: u64,
}

impl Results {
    fn measure(&mut self, name: &'static str, work: Work<'_>, runs: u16) -> Result<(), Failure> {
        let (mut fastest, mut answers) = (f64::MAX, Vec::new());
        for _ in 0..runs {
            let start = Instant::now();
            answers = std::hint::black_box(work()?);
            fastest = fastest.min(start.elapsed().as_secs_f64());
        }
        self.times.push((name, fastest));
        // Rounded, so that adding in another order is no change. The multiplier is FNV's.
        let digits = answers
            .iter()
            .map(|answer| ((answer * 1e8).round() as i64).cast_unsigned());
        self.checksum = digits.fold(self.checksum, |sum, digits| {
            (sum ^ digits).wrapping_mul(0x100_0000_01b3)
        });
        Ok(())
    }

    fn checksum(&self) -> String {
        format!("{:016x}", self.checksum)
    }
}

impl Report for Results {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::default();
        self.times.iter().for_each(|(name, seconds)| {
            rows.push_named(name, [format!("{:.2} ms", 1e3 * seconds)])
        });
        let threads = crate::text::counted(rayon::current_num_threads() as u64, "thread");
        paragraphs([
            rows.aligned(1),
            vec![format!("{threads}; checksum {}", self.checksum())],
        ])
    }

    fn json(&self) -> serde_json::Value {
        let times: Vec<_> = self
            .times
            .iter()
            .map(|(name, seconds)| json!({ "name": name, "seconds": seconds }))
            .collect();
        json!({ "times": times, "threads": rayon::current_num_threads(), "checksum": self.checksum() })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["work", "seconds"]);
        self.times
            .iter()
            .for_each(|(name, seconds)| rows.push_named(name, [seconds]));
        rows
    }
}
