//! The saved settings.

use serde::{Deserialize, Serialize};

use super::SavedHouse;
use super::counting::SavedCounting;
use crate::blackjack::threshold::{Model, Nmax, Pmax, Thresholds};
use crate::poker::{GameFormat, Players, RangeChart, Seating, Stack};
use crate::storage::saved::Damage;
use crate::training::blackjack::{self, CountSpeed};
use crate::training::poker::{self, Dealing, QuizSettings, Seats, Spots};
use crate::training::{Glyphs, Hints, Pace, Settings, Theme};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedSettings {
    hints: Hints,
    standard: blackjack::Standard,
    model: Model,
    pmax: Pmax,
    nmax: Nmax,
    counting: SavedCounting,
    /// The speed of the running-count drill.
    pace: CountSpeed,
    #[serde(default = "usual_pace")]
    table_pace: Pace,
    #[serde(default)]
    stops_on_mistakes: bool,
    quiz: SavedQuizSettings,
    theme: Theme,
    characters: Glyphs,
}

fn usual_dealing() -> Dealing {
    QuizSettings::default().dealing
}

fn usual_pace() -> Pace {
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
    #[serde(default = "usual_dealing")]
    dealing: Dealing,
    seats: Seats,
    spots: Spots,
    judge: poker::Standard,
    system: String,
    own_system: Option<String>,
    own_ranges: String,
}

impl From<&Settings> for SavedSettings {
    fn from(settings: &Settings) -> Self {
        let Settings {
            hints,
            standard,
            simulated: Thresholds { model, pmax, nmax },
            ref counting,
            count_speed,
            pace,
            stops_on_mistakes,
            ref quiz,
            theme,
            glyphs,
        } = *settings;
        Self {
            hints,
            standard,
            model,
            pmax,
            nmax,
            counting: counting.clone().into(),
            pace: count_speed,
            table_pace: pace,
            stops_on_mistakes,
            quiz: quiz.into(),
            theme,
            characters: glyphs,
        }
    }
}

impl TryFrom<SavedSettings> for Settings {
    type Error = Damage;

    fn try_from(
        SavedSettings {
            hints,
            standard,
            model,
            pmax,
            nmax,
            counting,
            pace,
            table_pace,
            stops_on_mistakes,
            quiz,
            theme,
            characters,
        }: SavedSettings,
    ) -> Result<Self, Damage> {
        Ok(Self {
            hints,
            standard,
            simulated: Thresholds { model, pmax, nmax },
            counting: counting.try_into()?,
            count_speed: pace,
            pace: table_pace,
            stops_on_mistakes,
            quiz: quiz.try_into()?,
            theme,
            glyphs: characters,
        })
    }
}

impl From<&QuizSettings> for SavedQuizSettings {
    fn from(settings: &QuizSettings) -> Self {
        let QuizSettings {
            format: ref tables,
            dealing,
            seats,
            spots,
            standard: judge,
            ref system,
            ref own_system,
            ref own_ranges,
        } = *settings;
        let (players, stack, lineups) = match &tables.seating {
            Seating::Even(players, stack) => (*players, *stack, Vec::new()),
            Seating::Lineups(lineups) => (
                None,
                Stack::DEEP,
                lineups
                    .iter()
                    .map(|stacks| stacks.each().collect())
                    .collect(),
            ),
        };
        let own_system = own_system.as_ref().map(|path| path.display().to_string());
        let mut house = SavedHouse::from(tables.house);
        house.opponents = tables.opponents;
        Self {
            players,
            stack,
            lineups,
            house,
            dealing,
            seats,
            spots,
            judge,
            system: system.to_string(),
            own_system,
            own_ranges: own_ranges.to_string(),
        }
    }
}

impl TryFrom<SavedQuizSettings> for QuizSettings {
    type Error = Damage;

    fn try_from(saved: SavedQuizSettings) -> Result<Self, Damage> {
        let SavedQuizSettings {
            players,
            stack,
            lineups,
            house,
            dealing,
            seats,
            spots,
            judge,
            system,
            own_system,
            own_ranges,
        } = saved;
        let own_ranges = RangeChart::read(&own_ranges)
            .map_err(|problem| Damage(format!("own_ranges, {problem}")))?;
        let seating = if lineups.is_empty() {
            Seating::Even(players, stack)
        } else {
            Seating::of(&lineups)?
        };
        Ok(Self {
            format: GameFormat {
                seating,
                opponents: house.opponents,
                house: house.try_into()?,
            },
            dealing,
            seats,
            spots,
            standard: judge,
            system: system.as_str().into(),
            own_system: own_system.map(Into::into),
            own_ranges,
        })
    }
}
