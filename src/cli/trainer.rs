//! `upcard` with no command: opens the trainer.

use std::io::{self, IsTerminal};

use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::blackjack::{RuleFlags, RulesAndShoe};
use super::common::Common;
use super::failure::Failure;
use crate::blackjack::counting::{CountBy, Ramp};
use crate::blackjack::{CardCounts, Decks, Rules};
use crate::poker::GameFormat;
use crate::random::Seed;
use crate::setting::{BadSetting, Choice};
use crate::storage::{DataFolder, SessionName, StorageError, with_absolute_path};
use crate::training::poker::SystemChoice;
use crate::training::{Pace, Session, Theme};
use crate::tui::{Clock, Console, TerminalLimits};

#[derive(Debug, Default, PartialEq, Args)]
pub struct Trainer {
    /// The training session to open or start [default: the one used last]
    #[arg(long, value_name = "NAME")]
    session: Option<SessionName>,
    /// The poker quiz's fuzzy system: full, refined, final, two-card, unequal, or a .fis file
    #[arg(long, value_name = "NAME|FILE")]
    system: Option<SystemChoice>,
    /// The poker game: six-max, heads-up, live, early, middle, bubble, final-table, sit-and-go, or a .ron file
    #[arg(long, value_name = "NAME|FILE")]
    game: Option<String>,
    /// Your bets in units, at a count of 0 or less, 1, 2 and so on. 0 sits out, and 4x2 is two boxes of 4
    #[arg(long, value_name = "BETS", allow_hyphen_values = true)]
    ramp: Option<Ramp>,
    /// The count of the ramp's first bet, which holds below it too
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    ramp_from: Option<i8>,
    /// Which count your bets and indices go by; the session remembers it
    #[arg(long, value_name = "true|running")]
    count: Option<CountBy>,
    /// slow, normal, casino, fast or instant, which holds back no key; the session remembers it
    #[arg(long, value_name = "NAME")]
    pace: Option<Pace>,
    /// auto, dark, light, colour-blind or no-colour; the session remembers it
    #[arg(long, value_name = "NAME")]
    theme: Option<Theme>,
    /// Draw with ASCII characters only [default: when the locale is not UTF-8]
    #[arg(long)]
    ascii: bool,
    /// Draw without colour [default: when NO_COLOR is set]
    #[arg(long)]
    no_color: bool,
    /// Start the coach's clock at another time, such as 2027-01-31 or 2027-01-31T18:30
    #[arg(long, value_name = "TIME", value_parser = moment)]
    now: Option<Timestamp>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Trainer {
    pub fn run(self, common: &Common) -> Result<(), Failure> {
        // Bad flags are named first, and before anything is written.
        self.rules.check()?;
        self.system
            .as_ref()
            .map(crate::cli::poker::load)
            .transpose()?;
        let tables = self
            .game
            .as_deref()
            .map(crate::cli::poker::tables)
            .transpose()?;
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Failure::input(
                "the trainer needs a terminal: run it in one, or see --help for commands that print",
            ));
        }

        let library = DataFolder::at(common.data_dir.clone())?;
        let name = self.session.map_or_else(|| library.current(), Ok)?;
        let detected = TerminalLimits::detect(|name| std::env::var(name).ok());
        let limits = TerminalLimits {
            insists_on_ascii: self.ascii,
            lacks_colour: self.no_color || detected.lacks_colour,
            ..detected
        };
        let mut console = Console::open(limits).map_err(Failure::other)?;
        let (store, saved) = match library.open(&name) {
            Err(StorageError::Damaged { .. })
                if console
                    .offer_repair(&name, library.examine(&name)?)
                    .map_err(Failure::other)? =>
            {
                library.repair(&name)?;
                library.open(&name)?
            }
            opened => opened?,
        };
        let game = self.rules.applied_to(
            saved
                .as_ref()
                .map(|session| session.blackjack.chosen_rules())
                .unwrap_or_default(),
        )?;
        let (rules, seen) = table_for(game)?;
        let mut session =
            saved.unwrap_or_else(|| Session::new(rules, common.seed().unwrap_or_else(Seed::fresh)));
        let old_scale = session.count_scale();
        if self.rules != RuleFlags::default() || common.seed.is_some() {
            session.change_game(rules, seen, common.seed());
        }
        if let Some(system) = self.system {
            session
                .settings
                .quiz
                .choose_system(with_absolute_path(system));
        }
        // The game in use keeps its opponents, and its hand.
        let is_in_use = |tables: &GameFormat| {
            tables.name().is_some() && tables.name() == session.settings.quiz.format.name()
        };
        if let Some(tables) = tables.filter(|tables| !is_in_use(tables)) {
            let mut settings = session.settings.clone();
            settings.quiz.format = tables;
            session.change_settings(settings);
        }
        if let Some(by) = self.count {
            session.count_by(by);
        }
        let decks = session.blackjack.chosen_rules().decks;
        session
            .settings
            .counting
            .refit_with_ramp(&old_scale, decks, self.ramp, self.ramp_from);
        if let Some(theme) = self.theme {
            session.settings.theme = theme;
        }
        if let Some(pace) = self.pace {
            session.settings.pace = pace;
        }

        let clock = self.now.map(Clock::set_to).unwrap_or_default();
        let summary = console
            .train(library, store, session, clock)
            .map_err(Failure::other)?
            .summary();
        // All is saved, and the terminal may have closed.
        let _unheard = summary.into_iter().try_for_each(super::output::print);
        Ok(())
    }
}

/// Reads a date or a time. It is local time, unless it names an offset.
fn moment(text: &str) -> Result<Timestamp, BadSetting> {
    let local = || TimeZone::system().to_timestamp(text.parse()?);
    let time = text.parse().or_else(|_| local());
    time.map_err(|_| {
        BadSetting::new(
            "the time",
            "a date such as 2027-01-31, or 2027-01-31T18:30",
            text,
        )
    })
}

/// The rules for a table, and the cards that start in its discards.
/// A table has whole decks, so a shoe that is short of cards is one with the rest in the discards.
pub fn table_for(
    RulesAndShoe { rules, shoe }: RulesAndShoe,
) -> Result<(Rules, CardCounts), Failure> {
    let decks =
        Decks::all().find(|&decks| decks >= rules.decks && CardCounts::decks(decks).contains(shoe));
    let decks = decks.ok_or_else(|| {
        Failure::input("the table deals at most 8 decks: lower the counts in --shoe")
    })?;
    Ok((Rules { decks, ..rules }, CardCounts::decks(decks) - shoe))
}
