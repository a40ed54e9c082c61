//! `upcard bench`: times each engine on fixed work. A checksum of the answers shows whether a
//! speed-up has changed any of them.

use std::time::Instant;

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use super::failure::Failure;
use super::output::{Output, Report, Rows, paragraphs};
use super::poker::load_game_format;
use super::progress::Progress;
use crate::blackjack::chart::Chart;
use crate::blackjack::exact::{advise, edge, optimal_split};
use crate::blackjack::rules::{DoubleOn, HoleCard};
use crate::blackjack::threshold::{
    Ending, Model, Shares, Simulator, Study, Thresholds, simulate_naively,
};
use crate::blackjack::{CardCounts, Position, Rules, Value};
use crate::poker::advisor::{Advisor, BuiltIn, Situation};
use crate::poker::equity::{Board, equity};
use crate::poker::solver::{Solution, Subgames};
use crate::poker::{
    self, GameFormat, HandClass, HoleCards, HouseRules, Players, Range, Seat, Spot, Stack, history,
    postflop,
};
use crate::random::Seed;
use crate::setting::Choice;
use crate::storage::read_history;
use crate::text::{counted, joined};
use crate::training::Decision;
use crate::training::poker::{Import, KnownHands};

const SEED: Seed = Seed(1);

// The names of the workloads state these sizes.
const SIMULATED_ROUNDS: u64 = 1_000_000;
const GRADED_HANDS: u64 = 50;
const POSTFLOP_BOARDS: usize = 200;

/// Answers are rounded to eight decimal places for the checksum, so that adding the same numbers in
/// another order does not change it.
const CHECKSUM_SCALE: f64 = 1e8;

/// The 64-bit prime of the Fowler-Noll-Vo (FNV) hash.
const FNV_PRIME: u64 = 0x100_0000_01b3;

#[derive(Debug, Args)]
pub struct Bench {
    /// Runs of each piece of work, of which the fastest counts
    #[arg(
        long,
        value_name = "N",
        default_value_t = 5,
        value_parser = clap::value_parser!(u16).range(1..=1000)
    )]
    runs: u16,
    #[command(flatten)]
    output: Output,
}

impl Bench {
    pub fn run(self) -> Result<(), Failure> {
        let inputs = Inputs::new()?;
        let progress = Progress::new("Timing");

        let mut results = Results::default();
        for (index, (name, workload)) in WORKLOADS.into_iter().enumerate() {
            progress.set_fraction(index as f64 / WORKLOADS.len() as f64);
            results.measure(name, || workload(&inputs), self.runs)?;
        }

        drop(progress);
        self.output.print(&results)
    }
}

/// The numbers that a workload computes, which go into the checksum.
type Answers = Result<Vec<f64>, Failure>;

type Workload = fn(&Inputs) -> Answers;

/// The workloads with their names. The checksum depends on their order.
const WORKLOADS: [(&str, Workload); 19] = [
    ("edge, six decks", six_deck_edge),
    ("hint, 2,2 v 2", hint_for_twos),
    ("optimal split, 2,2 v 7", optimal_split_of_twos),
    ("chart, six decks", six_deck_chart),
    ("Pmax/Nmax, a million rounds", threshold_simulation),
    ("the same by a plain loop", plain_threshold_simulation),
    ("Pmax/Nmax, exact sweep", threshold_sweep),
    ("fuzzy, 1,521 hands and seats", fuzzy_scores),
    ("equity, one hand against another", equity_of_hands),
    ("equity, two ranges", equity_of_ranges),
    ("push or fold, six seats", push_fold_cash),
    ("the same at nine, with payouts", push_fold_final_table),
    ("pre-flop, six seats, 100 bb", deep_stack_preflop),
    ("pre-flop, nine seats with limps", full_table_preflop),
    ("a line with its own sizes", line_with_own_sizes),
    ("six seats, from their stored form", stored_solution),
    ("after the flop, 8 pots on 200 boards", postflop_pots),
    ("reading 20,000 hand histories", hand_histories),
    ("grading 50 real hands", graded_hands),
];

/// The inputs that are prepared before the timing starts.
struct Inputs {
    rules: Rules,
    shoe: CardCounts,
    advisor: Advisor,
    /// An unopened pot for each seat at a table of nine.
    unopened_pots: Vec<Situation>,
    short_stack_game: poker::Game,
    final_table: poker::Game,
    live_game: poker::Game,
    six_max: Solution,
    stored_six_max: Vec<u8>,
    histories: String,
}

impl Inputs {
    fn new() -> Result<Self, Failure> {
        let rules = Rules {
            hole_card: HoleCard::Peek,
            double: DoubleOn::Any,
            ..Rules::default()
        };
        let unopened_pots = Seat::all(Players::clamped(9))
            .map(|seat| Situation::unopened(seat, Stack::DEEP))
            .collect();
        let mut short_stack_game = poker::Game::cash(Players::clamped(6), Stack::clamped(10.0));
        short_stack_game.house.push_fold = true;
        let final_table = poker::Game {
            stacks: "17,25,6,14,10,12,30,8,20".parse()?,
            house: HouseRules {
                payouts: Some("50,30,20".parse()?),
                push_fold: true,
                ..HouseRules::NO_RAKE
            },
        };

        let six_max = Solution::solve(&GameFormat::default().typical());

        Ok(Self {
            rules,
            shoe: rules.full_shoe(),
            advisor: BuiltIn::Final.advisor(),
            unopened_pots,
            short_stack_game,
            final_table,
            live_game: load_game_format("live")?.typical(),
            stored_six_max: postcard::to_stdvec(&six_max).map_err(Failure::other)?,
            six_max,
            histories: (0..20_000).map(history::sample).collect(),
        })
    }

    /// Returns the position of a pair of twos against an up-card.
    fn twos_against(&self, up_card: &str) -> Result<Position, Failure> {
        let two: Value = "2".parse()?;
        let hand = CardCounts::from(two) + two;
        Ok(Position::dealt(
            self.rules,
            self.shoe,
            hand,
            up_card.parse()?,
        )?)
    }
}

fn six_deck_edge(inputs: &Inputs) -> Answers {
    Ok(vec![edge(&inputs.rules, inputs.shoe)?])
}

fn hint_for_twos(inputs: &Inputs) -> Answers {
    let advice = advise(&inputs.twos_against("2")?)?;
    Ok(advice.options.iter().map(|option| option.ev).collect())
}

fn optimal_split_of_twos(inputs: &Inputs) -> Answers {
    match optimal_split(&inputs.twos_against("7")?)? {
        Some(value) => Ok(vec![value]),
        None => Ok(Vec::new()),
    }
}

fn six_deck_chart(inputs: &Inputs) -> Answers {
    let chart = Chart::solve(&inputs.rules, inputs.shoe)?;
    Ok(vec![chart.ev])
}

fn threshold_simulation(_: &Inputs) -> Answers {
    let tally = Simulator::new(Thresholds::default(), SEED).run(SIMULATED_ROUNDS);
    Ok(share_of_each_ending(tally.shares()).collect())
}

fn plain_threshold_simulation(_: &Inputs) -> Answers {
    let tally = simulate_naively(Thresholds::default(), SIMULATED_ROUNDS, SEED);
    Ok(share_of_each_ending(tally.shares()).collect())
}

fn threshold_sweep(_: &Inputs) -> Answers {
    let study = Study::compute(Model::Paper);

    let mut shares = Vec::new();
    for thresholds in Thresholds::sweep(Model::Paper) {
        shares.extend(share_of_each_ending(study.results(thresholds).shares));
    }
    Ok(shares)
}

fn share_of_each_ending(shares: Shares) -> impl Iterator<Item = f64> {
    Ending::all().map(move |ending| shares[ending])
}

fn fuzzy_scores(inputs: &Inputs) -> Answers {
    let mut scores = Vec::new();
    for situation in &inputs.unopened_pots {
        for hand in HandClass::all() {
            if let Some(score) = inputs.advisor.opinion(hand, situation).score.value() {
                scores.push(score);
            }
        }
    }
    Ok(scores)
}

fn equity_of_hands(_: &Inputs) -> Answers {
    heads_up_equity(["AhKd", "QsQc"])
}

fn equity_of_ranges(_: &Inputs) -> Answers {
    heads_up_equity(["QQ+,AK", "22+,A2s+,KTo+"])
}

fn heads_up_equity(range_texts: [&str; 2]) -> Answers {
    let mut ranges = Vec::new();
    for text in range_texts {
        let (range, _notes) = Range::read(text).map_err(Failure::other)?;
        ranges.push(range);
    }

    let result = equity(&ranges, &Board::default(), 0, SEED).map_err(Failure::other)?;
    Ok(result.shares)
}

fn push_fold_cash(inputs: &Inputs) -> Answers {
    Ok(fold_frequencies(&inputs.short_stack_game))
}

fn push_fold_final_table(inputs: &Inputs) -> Answers {
    Ok(fold_frequencies(&inputs.final_table))
}

fn deep_stack_preflop(_: &Inputs) -> Answers {
    Ok(fold_frequencies(&GameFormat::default().typical()))
}

fn full_table_preflop(inputs: &Inputs) -> Answers {
    Ok(fold_frequencies(&inputs.live_game))
}

fn line_with_own_sizes(inputs: &Inputs) -> Answers {
    let table = &inputs.six_max;
    let big_blind = Seat::big_blind(table.game.players());
    let spot = Spot::read(&table.game, "co:r3.5 btn:c", big_blind)?;
    let strategy = Subgames::new(table).strategy(spot);
    Ok(Vec::from_iter(
        strategy.map(|strategy| strategy.share(poker::Action::Fold)),
    ))
}

/// Decodes a solution as the cache does, but without the disk.
fn stored_solution(inputs: &Inputs) -> Answers {
    let solution: Solution =
        postcard::from_bytes(&inputs.stored_six_max).map_err(Failure::other)?;
    Ok(vec![solution.exploitability])
}

/// Solves a game, and returns how often the player folds in each spot.
fn fold_frequencies(game: &poker::Game) -> Vec<f64> {
    Solution::solve(game)
        .strategies()
        .iter()
        .map(|strategy| strategy.share(poker::Action::Fold))
        .collect()
}

fn postflop_pots(_: &Inputs) -> Answers {
    Ok(postflop::run_benchmark(POSTFLOP_BOARDS))
}

fn hand_histories(inputs: &Inputs) -> Answers {
    let mut total_of_stacks = 0.0;
    read_history(inputs.histories.as_bytes(), None, |hand| {
        total_of_stacks += hand.map_or(0.0, |hand| hand.stack);
    })
    .map_err(Failure::other)?;

    Ok(vec![total_of_stacks])
}

/// Imports hands that are alike but for the hero's cards and stack, without the disk.
fn graded_hands(_: &Inputs) -> Answers {
    let mut import = Import::new(KnownHands::default(), None);
    let hands = (0..GRADED_HANDS).zip(HoleCards::all().step_by(23));
    for (number, cards) in hands {
        let text = history::sample(number)
            .replace("Ah Qd", &joined(cards.cards(), " "))
            .replace("52.10", &(10 + number).to_string());
        read_history(text.as_bytes(), None, |hand| import.add(hand)).map_err(Failure::other)?;
    }

    let mut costs = Vec::new();
    while let Some(decisions) = import.grade_batch(Timestamp::UNIX_EPOCH) {
        costs.extend(decisions.iter().filter_map(Decision::cost));
    }
    Ok(costs)
}

#[derive(Default)]
struct Results {
    timings: Vec<Timing>,
    checksum: u64,
}

/// The fastest run of one workload.
struct Timing {
    name: &'static str,
    seconds: f64,
}

impl Results {
    /// Runs some work `runs` times, records its fastest time, and adds its answers to the checksum.
    fn measure(
        &mut self,
        name: &'static str,
        work: impl Fn() -> Answers,
        runs: u16,
    ) -> Result<(), Failure> {
        let mut seconds = f64::MAX;
        let mut answers = Vec::new();
        for _ in 0..runs {
            let start = Instant::now();
            answers = std::hint::black_box(work()?);
            seconds = seconds.min(start.elapsed().as_secs_f64());
        }
        self.timings.push(Timing { name, seconds });

        for answer in answers {
            let rounded = (answer * CHECKSUM_SCALE).round() as i64;
            self.checksum = (self.checksum ^ rounded.cast_unsigned()).wrapping_mul(FNV_PRIME);
        }
        Ok(())
    }

    fn checksum_hex(&self) -> String {
        format!("{:016x}", self.checksum)
    }
}

impl Report for Results {
    fn text(&self) -> Vec<String> {
        let mut rows = Rows::default();
        for timing in &self.timings {
            let milliseconds = 1e3 * timing.seconds;
            rows.push_named(timing.name, [format!("{milliseconds:.2} ms")]);
        }

        let threads = counted(rayon::current_num_threads() as u64, "thread");
        let summary = format!("{threads}; checksum {}", self.checksum_hex());
        paragraphs([rows.align_with_text_columns(1), vec![summary]])
    }

    fn json(&self) -> serde_json::Value {
        let times: Vec<_> = self
            .timings
            .iter()
            .map(|timing| json!({ "name": timing.name, "seconds": timing.seconds }))
            .collect();

        json!({
            "times": times,
            "threads": rayon::current_num_threads(),
            "checksum": self.checksum_hex(),
        })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["work", "seconds"]);
        for timing in &self.timings {
            rows.push_named(timing.name, [timing.seconds]);
        }
        rows
    }
}
