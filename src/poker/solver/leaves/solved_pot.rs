//! A pot that was solved after the flop, and its text form in `assets/flops.txt`.
//!
//! Each pot is a paragraph. Its first line is `name; SPR; raiser`. Each player then has labelled
//! rows, with a number for each class: the range, the premium, and any effects of risk aversion.

use std::fmt;

use crate::poker::solver::ranges::PerClass;
use crate::text::joined;

/// The rows hold integers, in thousandths.
const FILE_SCALE: f32 = 1e3;

/// How averse to risk a player is made, to measure the effect of prizes. It is the logarithm of a
/// bubble factor of 1.65, which is usual at a final table.
pub const RISK_AVERSION: f32 = 0.5;

#[derive(Debug, Clone, PartialEq)]
pub struct SolvedPot {
    /// The game, and the line that leads to the pot.
    pub name: String,
    /// The stack-to-pot ratio on the flop.
    pub spr: f32,
    /// The index in `players` of the last raiser, or `None` in a limped pot.
    pub raiser: Option<usize>,
    /// From the first to act to the last.
    pub players: Vec<SolvedPlayer>,
}

/// One player's range in a solved pot, and what was measured for each class.
#[derive(Debug, Clone, PartialEq)]
pub struct SolvedPlayer {
    pub range: PerClass,
    /// What the class wins beyond its equity, in pots.
    pub premium: PerClass,
    /// What that premium changes by for each unit of each player's risk aversion, from the first to
    /// act, and then of everyone's at once. It is empty if the pot was played only for chips.
    pub risk_effects: Vec<PerClass>,
}

impl SolvedPlayer {
    /// A player with this range, whose premiums are still to be measured.
    pub const fn unmeasured(range: PerClass) -> Self {
        Self {
            range,
            premium: PerClass::ZERO,
            risk_effects: Vec::new(),
        }
    }
}

impl SolvedPot {
    /// The pots of `assets/flops.txt`.
    pub fn built_in() -> Vec<Self> {
        let text = include_str!("../../../../assets/flops.txt");
        text.split("\n\n").filter_map(Self::parse).collect()
    }

    /// Returns `None` if the paragraph is not a pot, as the comment at the top of the file is not.
    fn parse(paragraph: &str) -> Option<Self> {
        let mut lines = paragraph.lines().filter(|line| !line.starts_with('#'));
        let header: Vec<&str> = lines.next()?.split("; ").collect();
        let [name, spr, raiser] = header[..] else {
            return None;
        };

        let mut players: Vec<SolvedPlayer> = Vec::new();
        for line in lines {
            let (label, numbers) = line.split_once(' ')?;
            let row = parse_row(numbers);
            match label {
                "range" => players.push(SolvedPlayer::unmeasured(row)),
                "premium" => players.last_mut()?.premium = row,
                "risk" => players.last_mut()?.risk_effects.push(row),
                _ => {}
            }
        }

        Some(Self {
            name: name.into(),
            spr: spr.parse().ok()?,
            raiser: raiser.parse().ok(),
            players,
        })
    }
}

fn parse_row(numbers: &str) -> PerClass {
    let values: Vec<f32> = numbers
        .split(' ')
        .filter_map(|word| word.parse::<f32>().ok())
        .map(|thousandths| thousandths / FILE_SCALE)
        .collect();
    values.into()
}

impl fmt::Display for SolvedPot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let raiser = match self.raiser {
            Some(index) => index.to_string(),
            None => "limped".to_owned(),
        };
        writeln!(f, "{}; {:.3}; {raiser}", self.name, self.spr)?;

        for player in &self.players {
            let max_weight = player.range.positive_max();
            write_row(f, "range", &player.range.map(|weight| weight / max_weight))?;
            write_row(f, "premium", &player.premium)?;
            for effect in &player.risk_effects {
                write_row(f, "risk", effect)?;
            }
        }
        Ok(())
    }
}

fn write_row(f: &mut fmt::Formatter<'_>, label: &str, values: &PerClass) -> fmt::Result {
    let thousandths = values
        .as_slice()
        .iter()
        .map(|value| (value * FILE_SCALE).round() as i32);
    writeln!(f, "{label} {}", joined(thousandths, " "))
}
