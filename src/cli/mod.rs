//! The command line. Each command has a module of its own.
//!
//! The doc comments on clap's structs, enums and fields are the text of `--help`.

mod bench;
mod blackjack;
mod common;
mod failure;
mod manual;
mod output;
mod poker;
mod progress;
mod sessions;
mod show;
mod trainer;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use common::CommonFlags;
use failure::Failure;

const EXAMPLES: &str = "\
Examples:
  upcard                                 Open the trainer, and resume the last session
  upcard --rules american-h17 --decks 8  Play another game
  upcard advise T6 T                     What is each move worth on 16 against a ten?
  upcard chart --rules double-deck       Basic strategy, computed for those rules
  upcard equity AKs QQ+,AK               A poker hand against a range
  upcard ranges --seat bb --versus btn   The solved defence of the big blind
  upcard fuzzy KTs --seat co             The fuzzy advice for a poker hand, and why";

/// A trainer for blackjack and Texas Hold'em pre-flop play. With no command, it opens the trainer.
#[derive(Debug, Parser)]
#[command(name = "upcard", version, after_help = EXAMPLES, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    trainer: trainer::Trainer,
    #[command(flatten)]
    common: CommonFlags,
}

/// Makes the example that ends a command's help.
macro_rules! example {
    ($arguments:literal) => {
        concat!("Example:\n  upcard ", $arguments)
    };
}

#[derive(Debug, Subcommand)]
enum Command {
    /// The exact value of each move in a blackjack hand
    #[command(after_help = example!("advise 88 A --rules american-h17 --seen 5,5,K"))]
    Advise(blackjack::advise::Advise),
    /// How the dealer's hand ends
    #[command(after_help = example!("dealer 6 --soft17 hit"))]
    Dealer(blackjack::dealer::Dealer),
    /// The exact value of the next round, before the deal
    #[command(after_help = example!("edge --decks 1 --seen 5,5,4 --removal"))]
    Edge(blackjack::edge::Edge),
    /// Basic strategy, computed for any rules
    #[command(after_help = example!("chart --rules double-deck --csv"))]
    Chart(blackjack::chart::Chart),
    /// Basic strategy as a few rules of thumb, in the order of what each earns
    #[command(after_help = example!("lessons --rules american-h17"))]
    Lessons(blackjack::lessons::Lessons),
    /// The counting systems, and how well each follows the game
    #[command(after_help = example!("systems --decks 2"))]
    Systems(blackjack::systems::Systems),
    /// The true counts at which plays change, computed for any system and rules
    #[command(after_help = example!("indices --system hi-lo --top 18"))]
    Indices(blackjack::indices::Indices),
    /// What a way of playing and betting earns over whole shoes
    #[command(after_help = example!(
        "simulate --strategy basic,count --ramp 1,2,4,8,12 --rounds 10000000"
    ))]
    Simulate(blackjack::simulate::Simulate),
    /// What a counter makes on a trip, in money and hours, and the bets for a chosen risk
    #[command(after_help = example!(
        "plan --bankroll 10000 --min-bet 10 --max-bet 200 --risk 10 --versus double-deck"
    ))]
    Plan(blackjack::plan::Plan),
    /// The exact value of each side bet, and the count at which it turns good
    #[command(after_help = example!("side-bets --decks 2 --seen Qh,7c,7d"))]
    SideBets(blackjack::side_bets::SideBets),
    /// The Pmax/Nmax strategies, simulated or exact
    #[command(after_help = example!("threshold --sweep --exact --model corrected"))]
    Threshold(blackjack::threshold::Threshold),
    /// The ways to make each score with 2 to 11 cards
    #[command(after_help = example!("scores --decks 6"))]
    Scores(blackjack::scores::Scores),
    /// Each player's share of the pot, for poker hands and ranges
    #[command(after_help = example!("equity AhKh QQ+,AK --board Qh7h2c"))]
    Equity(poker::equity::Equity),
    /// Solved pre-flop ranges, and the value of each action
    #[command(after_help = example!("ranges --players 6 --stack 100 --line co:r,btn:c --seat bb"))]
    Ranges(poker::ranges::Ranges),
    /// Each player's expected prize in a tournament, by the Independent Chip Model
    #[command(after_help = example!("icm --stacks 60,12,31x24 --payouts 500,300,200,6x100"))]
    Icm(poker::icm::Icm),
    /// Read the hand histories that poker sites write, and grade your own play
    #[command(after_help = example!("histories read hands.txt --csv"))]
    Histories(poker::histories::Histories),
    /// The kinds of poker hand, and how often each is dealt
    #[command(after_help = example!("rankings --csv"))]
    Rankings(poker::rankings::Rankings),
    /// A fuzzy system's advice on a poker hand, and its reasons
    #[command(after_help = example!("fuzzy KTs --seat co --players 6 --system refined"))]
    Fuzzy(poker::fuzzy::Fuzzy),
    /// How closely a fuzzy system follows the solver, and what it gives up
    #[command(after_help = example!("agreement --system final"))]
    Agreement(poker::agreement::Agreement),
    /// Evaluate any .fis file
    #[command(after_help = example!("fis mine.fis --input=13,10,3,9"))]
    Fis(poker::fis::Fis),
    /// Print built-in rules, a counting system, a poker game or a fuzzy system, to start your own
    /// file from
    #[command(after_help = example!("show final > mine.fis"))]
    Show(show::Show),
    /// List, export, repair and manage training sessions
    #[command(after_help = example!("sessions export practice --csv > practice.csv"))]
    Sessions(sessions::Sessions),
    /// Time each engine on fixed work
    #[command(after_help = example!("bench --threads 1"))]
    Bench(bench::Bench),
    /// Compute a built-in table of pre-flop equities again
    #[command(after_help = example!("equity-table > assets/equity.txt"))]
    EquityTable {
        /// heads-up, ties, three-way or many-way
        #[arg(default_value = "heads-up")]
        table: poker::assets::EquityTable,
    },
    /// Play out the pots that the solver values flops by, and print their table again
    #[command(after_help = example!("flop-table > flops.txt"))]
    FlopTable,
    /// Print a script that completes upcard's commands and flags in your shell
    #[command(after_help = example!(
        "completions bash > ~/.local/share/bash-completion/completions/upcard"
    ))]
    Completions { shell: clap_complete::Shell },
    /// Print the manual page
    #[command(after_help = example!("man > ~/.local/share/man/man1/upcard.1"))]
    Man,
}

/// Runs the program with these arguments, of which the first is its own name.
pub fn main(arguments: impl Iterator<Item = OsString>) -> ExitCode {
    match parse_and_run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn parse_and_run(arguments: impl Iterator<Item = OsString>) -> Result<(), Failure> {
    let cli = Cli::try_parse_from(arguments).map_err(Failure::Usage)?;

    if let Some(threads) = cli.common.threads {
        // This fails if a calling program has built the pool already. Any pool gives the same
        // results, so that one will do.
        let _ = rayon::ThreadPoolBuilder::new()
            .num_threads(threads.into())
            .build_global();
    }

    let Some(command) = cli.command else {
        return cli.trainer.run(&cli.common);
    };
    if cli.trainer != trainer::Trainer::default() {
        return Err(Failure::input(
            "flags before a command are for the trainer: put them after the command's name",
        ));
    }
    run_command(command, &cli.common)
}

fn run_command(command: Command, common: &CommonFlags) -> Result<(), Failure> {
    match command {
        Command::Advise(command) => command.run(),
        Command::Dealer(command) => command.run(),
        Command::Edge(command) => command.run(),
        Command::Chart(command) => command.run(),
        Command::Lessons(command) => command.run(),
        Command::Systems(command) => command.run(),
        Command::Indices(command) => command.run(),
        Command::Simulate(command) => command.run(common),
        Command::Plan(command) => command.run(common),
        Command::SideBets(command) => command.run(),
        Command::Threshold(command) => command.run(common),
        Command::Scores(command) => command.run(),
        Command::Equity(command) => command.run(common),
        Command::Ranges(command) => command.run(common),
        Command::Icm(command) => command.run(),
        Command::Rankings(command) => command.run(),
        Command::EquityTable { table } => poker::assets::equity_table(table),
        Command::Histories(command) => command.run(common),
        Command::FlopTable => poker::assets::flop_table(),
        Command::Fuzzy(command) => command.run(),
        Command::Agreement(command) => command.run(),
        Command::Fis(command) => command.run(),
        Command::Show(command) => command.run(),
        Command::Sessions(command) => command.run(common),
        Command::Bench(command) => command.run(),
        Command::Completions { shell } => manual::completions(Cli::command(), shell),
        Command::Man => manual::man(Cli::command()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_an_example_that_parses() {
        let program = Cli::command();
        for command in program.get_subcommands().chain([&program]) {
            let examples = command.get_after_help().unwrap().to_string();

            for line in examples.lines().skip(1) {
                let without_comment = line.trim().split("  ").next().unwrap();
                let without_redirection = without_comment.split(" > ").next().unwrap();
                let arguments = without_redirection.split(' ');
                assert!(Cli::try_parse_from(arguments).is_ok(), "{line}");
            }
        }
    }
}
