//! The saved settings.

use serde::{Deserialize, Serialize};

use super::SavedHouse;
use super::counting::SavedCounting;
use super::game_format::SavedFormat;
use crate::blackjack::side_bets::PayTables;
use crate::blackjack::threshold::{Model, Nmax, Pmax, Thresholds};
use crate::poker::opponents::TrackerStats;
use crate::poker::{GameFormat, Players, RangeChart, Stack};
use crate::setting::is_default;
use crate::storage::saved::Damage;
use crate::training::blackjack::{self, CountSpeed, Pressure};
use crate::training::poker::{self, Dealing, QuizSettings, Seats, Spots};
use crate::training::{Glyphs, Hints, Interest, Pace, Settings, Theme};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSettings {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    interest: Option<Interest>,
    hints: Hints,
    standard: blackjack::Standard,
    /// This and the next two are the settings of the threshold study.
    model: Model,
    pmax: Pmax,
    nmax: Nmax,
    counting: SavedCounting,
    /// The speed of the running-count drill.
    pace: CountSpeed,
    #[serde(default = "default_pace")]
    table_pace: Pace,
    #[serde(default)]
    stops_on_mistakes: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pressure: Pressure,
    #[serde(default, skip_serializing_if = "is_default")]
    side_bets: bool,
    /// The player's own pay tables, in the format of their file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pay_tables: Option<PayTables>,
    quiz: SavedQuizSettings,
    theme: Theme,
    characters: Glyphs,
}

fn default_dealing() -> Dealing {
    QuizSettings::default().dealing
}

fn default_pace() -> Pace {
    Settings::default().pace
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SavedQuizSettings {
    players: Option<Players>,
    stack: Stack,
    /// The sets of stacks that are dealt, in place of `players` and `stack`.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    lineups: Vec<Vec<Stack>>,
    #[serde(default)]
    house: SavedHouse,
    /// The game that the player last built or loaded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    own_game: Option<SavedFormat>,
    /// The times and the chances of each statistic in each position, for the player's real opponents.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pool: Option<Box<TrackerStats>>,
    #[serde(default = "default_dealing")]
    dealing: Dealing,
    seats: Seats,
    spots: Spots,
    /// What answers are graded against.
    judge: poker::Standard,
    /// The name of the fuzzy system.
    system: String,
    /// The path of the player's own `.fis` file.
    own_system: Option<String>,
    /// The text of the player's range chart.
    own_ranges: String,
}

impl From<&Settings> for SavedSettings {
    fn from(settings: &Settings) -> Self {
        let Settings {
            interest,
            hints,
            standard,
            simulated_thresholds: Thresholds { model, pmax, nmax },
            ref counting,
            count_speed,
            pace,
            stops_on_mistakes,
            pressure,
            offers_side_bets,
            pay_tables,
            ref quiz,
            theme,
            glyphs,
        } = *settings;
        Self {
            interest,
            hints,
            standard,
            model,
            pmax,
            nmax,
            counting: counting.clone().into(),
            pace: count_speed,
            table_pace: pace,
            stops_on_mistakes,
            pressure,
            side_bets: offers_side_bets,
            pay_tables: (pay_tables != PayTables::default()).then_some(pay_tables),
            quiz: quiz.into(),
            theme,
            characters: glyphs,
        }
    }
}

impl TryFrom<SavedSettings> for Settings {
    type Error = Damage;

    fn try_from(saved: SavedSettings) -> Result<Self, Damage> {
        Ok(Self {
            interest: saved.interest,
            hints: saved.hints,
            standard: saved.standard,
            simulated_thresholds: Thresholds {
                model: saved.model,
                pmax: saved.pmax,
                nmax: saved.nmax,
            },
            counting: saved.counting.try_into()?,
            count_speed: saved.pace,
            pace: saved.table_pace,
            stops_on_mistakes: saved.stops_on_mistakes,
            pressure: saved.pressure,
            offers_side_bets: saved.side_bets,
            pay_tables: saved.pay_tables.unwrap_or_default(),
            quiz: saved.quiz.try_into()?,
            theme: saved.theme,
            glyphs: saved.characters,
        })
    }
}

impl From<&QuizSettings> for SavedQuizSettings {
    fn from(settings: &QuizSettings) -> Self {
        let QuizSettings {
            ref format,
            ref own_format,
            ref pool,
            dealing,
            seats,
            spots,
            standard,
            ref system,
            ref own_system,
            ref own_ranges,
        } = *settings;

        let SavedFormat {
            players,
            stack,
            lineups,
            house,
        } = format.into();
        Self {
            players,
            stack,
            lineups,
            house,
            own_game: own_format.as_ref().map(SavedFormat::from),
            pool: pool.clone(),
            dealing,
            seats,
            spots,
            judge: standard,
            system: system.to_string(),
            own_system: own_system.as_ref().map(|path| path.display().to_string()),
            own_ranges: own_ranges.to_string(),
        }
    }
}

impl TryFrom<SavedQuizSettings> for QuizSettings {
    type Error = Damage;

    fn try_from(saved: SavedQuizSettings) -> Result<Self, Damage> {
        let own_ranges = RangeChart::read(&saved.own_ranges)
            .map_err(|error| Damage(format!("own_ranges, {error}")))?;
        let format = SavedFormat {
            players: saved.players,
            stack: saved.stack,
            lineups: saved.lineups,
            house: saved.house,
        };

        Ok(Self {
            format: format.try_into()?,
            own_format: saved.own_game.map(GameFormat::try_from).transpose()?,
            pool: saved.pool,
            dealing: saved.dealing,
            seats: saved.seats,
            spots: saved.spots,
            standard: saved.judge,
            system: saved.system.as_str().into(),
            own_system: saved.own_system.map(Into::into),
            own_ranges,
        })
    }
}
