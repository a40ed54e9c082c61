//! `upcard` with no command: opens the trainer.

use std::io::{self, IsTerminal};

use clap::Args;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::blackjack::{MethodFlags, RuleFlags, RulesAndShoe};
use super::common::CommonFlags;
use super::failure::Failure;
use super::output::print;
use super::poker::histories::load_pool;
use crate::blackjack::counting::{Ramp, System};
use crate::blackjack::{CardCounts, Decks, Rules};
use crate::poker::{GameFormat, Style};
use crate::random::Seed;
use crate::setting::{Choice, SettingError};
use crate::storage::{DataFolder, SessionName, SessionStore, StorageError, with_absolute_path};
use crate::training::poker::SystemChoice;
use crate::training::{Pace, Screen, Session, Theme};
use crate::tui::{Clock, Console, TerminalLimits};

#[derive(Debug, Default, PartialEq, Args)]
pub struct Trainer {
    /// The training session to open or start [default: the one used last]
    #[arg(long, value_name = "NAME")]
    session: Option<SessionName>,
    /// A built-in counting system such as hi-opt-2, or the poker quiz's fuzzy system: full, refined, final, two-card, unequal, or a .fis file
    #[arg(long, value_name = "NAME|FILE")]
    system: Option<SystemChoice>,
    /// Opens the poker quiz in this game: six-max, heads-up, live, early, middle, bounty, bubble, final-table,
    /// sit-and-go, or a .ron file
    #[arg(long, value_name = "NAME|FILE")]
    game: Option<String>,
    /// How the other poker players play: balanced, tight, station, loose-aggressive, or pool for those in
    /// your imported hands. The session remembers it
    #[arg(long, value_name = "STYLE")]
    opponents: Option<String>,
    /// Your bets in units, at a count of 0 or less, 1, 2 and so on. 0 sits out, and 4x2 is two
    /// boxes of 4
    #[arg(long, value_name = "BETS", allow_hyphen_values = true)]
    ramp: Option<Ramp>,
    /// The count at which the ramp's first bet is made. Lower counts get the same bet
    #[arg(long, value_name = "COUNT", allow_negative_numbers = true)]
    ramp_from: Option<i8>,
    #[command(flatten)]
    counting: MethodFlags,
    /// How fast cards are dealt: slow, normal, casino, fast or instant. The session remembers it
    #[arg(long, value_name = "NAME")]
    pace: Option<Pace>,
    /// The colours: auto, dark, light, colour-blind or no-colour. The session remembers it
    #[arg(long, value_name = "NAME")]
    theme: Option<Theme>,
    /// Draw with ASCII characters only [default: when the locale is not UTF-8]
    #[arg(long)]
    ascii: bool,
    /// Draw without colour [default: when NO_COLOR is set]
    #[arg(long)]
    no_color: bool,
    /// Start the coach's clock at another time, such as 2027-01-31 or 2027-01-31T18:30
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    now: Option<Timestamp>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Trainer {
    pub fn run(self, common: &CommonFlags) -> Result<(), Failure> {
        // Bad flags are reported first, before anything is written.
        self.rules.check()?;
        if let Some(system) = self.fuzzy_system() {
            super::poker::load_advisor(system)?;
        }
        let poker_format = match &self.game {
            Some(name_or_path) => Some(super::poker::load_game_format(name_or_path)?),
            None => None,
        };
        let opponents = self.opponents.as_deref().map(Style::read).transpose()?;
        if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
            return Err(Failure::input(
                "the trainer needs a terminal: run it in one, or see --help for commands that \
                 print",
            ));
        }

        let data_folder = DataFolder::new(common.data_dir.clone())?;
        let name = match &self.session {
            Some(name) => name.clone(),
            None => data_folder.current()?,
        };
        let mut console = Console::open(self.terminal_limits()).map_err(Failure::other)?;
        let (store, saved) = open_or_repair(&data_folder, &name, &mut console)?;
        let mut session = self.prepare_session(saved, poker_format, common.seed())?;
        if let Some(style) = opponents {
            change_opponents(&mut session, style, &data_folder, &name)?;
        }
        if self.game.is_some() || self.opponents.is_some() {
            session.screen = Screen::Poker;
        }

        let clock = self.now.map(Clock::starting_at).unwrap_or_default();
        let run_summary = console
            .train(data_folder, store, session, clock)
            .map_err(Failure::other)?;

        for line in run_summary.lines() {
            // The terminal may have closed. That is no failure, since everything is saved.
            if print(line).is_err() {
                break;
            }
        }
        Ok(())
    }

    fn counting_system(&self) -> Option<System> {
        System::named(&self.system.as_ref()?.to_string())
    }

    fn fuzzy_system(&self) -> Option<&SystemChoice> {
        if self.counting_system().is_some() {
            return None;
        }
        self.system.as_ref()
    }

    fn terminal_limits(&self) -> TerminalLimits {
        let detected = TerminalLimits::detect(|name| std::env::var(name).ok());

        TerminalLimits {
            forces_ascii: self.ascii,
            lacks_colour: self.no_color || detected.lacks_colour,
            ..detected
        }
    }

    /// Returns the saved session, or else a new one, with the flags applied to it.
    fn prepare_session(
        &self,
        saved: Option<Session>,
        poker_format: Option<GameFormat>,
        seed: Option<Seed>,
    ) -> Result<Session, Failure> {
        let base_rules = match &saved {
            Some(session) => session.blackjack.chosen_rules(),
            None => Rules::default(),
        };
        let (rules, discards) = rules_and_discards(self.rules.applied_to(base_rules)?)?;

        let mut session = match saved {
            Some(session) => session,
            None => Session::new(rules, seed.unwrap_or_else(Seed::fresh)),
        };
        let old_scale = session.count_scale();
        if self.rules != RuleFlags::default() || seed.is_some() {
            session.change_game(rules, discards, seed);
        }

        if let Some(system) = self.fuzzy_system().cloned() {
            let system = with_absolute_path(system);
            session.settings.quiz.choose_system(system);
        }
        if let Some(format) = poker_format {
            change_poker_format(&mut session, format);
        }

        let decks = session.blackjack.chosen_rules().decks;
        let mut counter = session.settings.counting.counter.clone();
        if let Some(system) = self.counting_system() {
            counter.choose_system(system);
        }
        self.counting.apply_to(&mut counter, decks)?;
        session.choose_counter(counter);
        let counting = &mut session.settings.counting;
        counting.refit_with_ramp(&old_scale, decks, self.ramp.clone(), self.ramp_from);

        if let Some(theme) = self.theme {
            session.settings.theme = theme;
        }
        if let Some(pace) = self.pace {
            session.settings.pace = pace;
        }
        Ok(session)
    }
}

/// Opens a session's store, and returns it with the saved session if there is one. If the session
/// is damaged, this offers to repair it, and fails if the player declines.
fn open_or_repair(
    data_folder: &DataFolder,
    name: &SessionName,
    console: &mut Console,
) -> Result<(SessionStore, Option<Session>), Failure> {
    let opened = data_folder.open(name);

    if matches!(opened, Err(StorageError::Damaged { .. })) {
        let damage = data_folder.check_for_damage(name)?;
        let is_accepted = console.offer_repair(name, damage).map_err(Failure::other)?;
        if is_accepted {
            data_folder.repair(name)?;
            return Ok(data_folder.open(name)?);
        }
    }
    Ok(opened?)
}

/// Changes the poker game, unless it is the built-in one that is already in use. That one keeps its
/// opponents and its current hand.
fn change_poker_format(session: &mut Session, format: GameFormat) {
    let current = &session.settings.quiz.format;
    let is_built_in = format.name().is_some();
    if is_built_in && format.has_same_tables(current) {
        return;
    }

    let mut settings = session.settings.clone();
    settings.quiz.choose_format(format);
    session.change_settings(settings);
}

/// Changes the style of the poker opponents. Fails for a pool if the session has imported no hands.
fn change_opponents(
    session: &mut Session,
    style: Option<Style>,
    data_folder: &DataFolder,
    name: &SessionName,
) -> Result<(), Failure> {
    let mut settings = session.settings.clone();
    settings.quiz.format.opponents = style;
    if style == Some(Style::Pool) {
        let game = settings.quiz.format.typical();
        settings
            .quiz
            .choose_pool(load_pool(data_folder, name, &game, None)?);
    }
    session.change_settings(settings);
    Ok(())
}

/// Parses a date or a time. It is in local time, unless it names an offset.
fn parse_time(text: &str) -> Result<Timestamp, SettingError> {
    if let Ok(time) = text.parse::<Timestamp>() {
        return Ok(time);
    }
    if let Ok(local) = text.parse()
        && let Ok(time) = TimeZone::system().to_timestamp(local)
    {
        return Ok(time);
    }

    let expected = "a date such as 2027-01-31, or 2027-01-31T18:30";
    Err(SettingError::new("the time", expected, text))
}

/// Returns the rules for a table, and the cards that start in its discard tray.
///
/// A table deals whole decks. So this takes the fewest decks that contain the shoe, and no fewer
/// than the rules have, and discards the other cards. It fails if that needs more than 8 decks.
pub fn rules_and_discards(game: RulesAndShoe) -> Result<(Rules, CardCounts), Failure> {
    let RulesAndShoe { rules, shoe } = game;

    for decks in Decks::all() {
        let full_shoe = CardCounts::decks(decks);
        if decks >= rules.decks && full_shoe.contains(shoe) {
            return Ok((Rules { decks, ..rules }, full_shoe - shoe));
        }
    }
    Err(Failure::input(
        "the table deals at most 8 decks: lower the counts in --shoe",
    ))
}
