//! The facts about a hand that a fuzzy system can take as inputs. `docs/fuzzy.md` defines each.

use super::Situation;
use super::error::AdvisorError;
use super::hand_scores::{playability, strength};
use crate::cards::Rank;
use crate::fuzzy::Variable;
use crate::poker::HandClass;
use crate::setting::{Choice, keywords};
use crate::text::{excerpt, joined, or_list};

// The first four are the paper's inputs, in the paper's order.
keywords!(Feature as "an input" {
    FirstCard = "first card",
    SecondCard = "second card",
    Gap = "gap",
    Position = "position",
    Suited = "suited",
    Pair = "pair",
    Players = "players",
    PlayersBehind = "players behind",
    Stack = "stack",
    Strength = "strength",
    Playability = "playability",
    InPosition = "in position",
    Pressure = "pressure",
    Price = "price",
    Callers = "callers",
    RelativeStrength = "relative strength",
    StackToPot = "stack to pot",
    PrizePressure = "prize pressure",
    AceHigh = "ace high",
});

impl Feature {
    /// The limit on the gap. A2 has a gap of 12, where none of the paper's rules fires.
    const MAX_GAP: u8 = 11;

    /// The paper numbers positions for a table of this size. Other tables are scaled to it.
    const PAPER_TABLE_SIZE: f64 = 9.0;

    pub fn value(self, hand: HandClass, situation: &Situation) -> f64 {
        let seat = situation.seat;
        let high = hand.high().number();
        let low = hand.low().number();
        match self {
            Self::FirstCard => high.into(),
            Self::SecondCard => low.into(),
            Self::Gap => (high - low).min(Self::MAX_GAP).into(),
            Self::Position => {
                Self::PAPER_TABLE_SIZE * f64::from(seat.number()) / f64::from(seat.players().get())
            }
            Self::Suited => hand.is_suited().into(),
            Self::Pair => hand.is_pair().into(),
            Self::Players => seat.players().get().into(),
            Self::PlayersBehind => seat.players_behind() as f64,
            Self::Stack => situation.stack.get(),
            Self::Strength => strength(hand),
            Self::Playability => playability(hand),
            Self::InPosition => situation.has_position.into(),
            Self::Pressure => situation.pressure,
            Self::Price => situation.price,
            Self::Callers => situation.callers as f64,
            Self::RelativeStrength => situation.opposition.relative_strength(hand),
            Self::StackToPot => situation.stack_to_pot,
            Self::PrizePressure => situation.prize_pressure,
            Self::AceHigh => (hand.high() == Rank::ACE && !hand.is_pair()).into(),
        }
    }

    /// A name that is short enough to stand beside a gauge, or `None` if the input is only yes or no.
    pub const fn gauge_label(self) -> Option<&'static str> {
        let label = match self {
            Self::Suited | Self::Pair | Self::InPosition | Self::AceHigh => return None,
            Self::FirstCard => "high card",
            Self::SecondCard => "low card",
            Self::PlayersBehind => "seat",
            Self::Playability => "shape",
            Self::RelativeStrength => "hand",
            Self::StackToPot => "stack",
            Self::PrizePressure => "prizes",
            _ => self.word(),
        };
        Some(label)
    }

    /// The feature with this name, or with the paper's Portuguese name for it.
    fn from_name(name: &str) -> Option<Self> {
        match normalise(name).as_str() {
            "highcard" | "primeiracarta" => Some(Self::FirstCard),
            "lowcard" | "segundacarta" => Some(Self::SecondCard),
            "separacaocartas" | "separaocartas" => Some(Self::Gap),
            "depth" => Some(Self::Stack),
            "handstrength" => Some(Self::Strength),
            "posicao" | "posio" => Some(Self::Position),
            name => Self::all().find(|feature| normalise(feature.word()) == name),
        }
    }

    /// The feature for each input, by its name.
    ///
    /// If a name is unknown, a system of two or four inputs, as the paper's are, gets the features
    /// in the paper's order and a warning. That fails if its known names are in another order.
    pub fn for_inputs(
        inputs: &[Variable],
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Self>, AdvisorError> {
        let by_name: Vec<Option<Self>> = inputs
            .iter()
            .map(|input| Self::from_name(&input.name))
            .collect();
        let Some(unknown) = by_name.iter().position(Option::is_none) else {
            return Ok(by_name.into_iter().flatten().collect());
        };
        let name = excerpt(&inputs[unknown].name);

        let by_order: Vec<Self> = Self::all().take(inputs.len()).collect();
        let names_fit_order = by_name
            .iter()
            .zip(&by_order)
            .all(|(named, expected)| named.is_none_or(|named| named == *expected));
        if !matches!(inputs.len(), 2 | 4) || !names_fit_order {
            let known_names: Vec<&str> = Self::all().map(Self::word).collect();
            let known = or_list(&known_names);
            return Err(AdvisorError::UnknownInput { name, known });
        }

        warnings.push(format!(
            "'{name}' is not a known input, so the inputs are taken as {}",
            joined(&by_order, ", ")
        ));
        Ok(by_order)
    }
}

/// A name in lower case, without spaces or punctuation. Accented letters are dropped too, so that
/// it does not matter how the file encodes them.
fn normalise(name: &str) -> String {
    name.to_lowercase()
        .replace(|character: char| !character.is_ascii_alphanumeric(), "")
}
