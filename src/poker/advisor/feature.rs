//! What a fuzzy system can be told about a hand.

use super::Situation;
use super::fault::BadAdvisor;
use super::qualities::{playability, strength};
use crate::fuzzy::Variable;
use crate::poker::HandClass;
use crate::setting::{Choice, keywords};
use crate::text::{either, excerpt, joined};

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
});

impl Feature {
    /// The limit on the gap. A2 has a gap of 12, where none of the paper's rules fires.
    const WIDEST_GAP: u8 = 11;

    pub fn value(self, hand: HandClass, situation: &Situation) -> f64 {
        let Situation {
            seat,
            stack,
            pressure,
            price,
            callers,
            has_position,
            ..
        } = *situation;
        let (high, low) = (hand.high().number(), hand.low().number());
        match self {
            Self::FirstCard => high.into(),
            Self::SecondCard => low.into(),
            Self::Gap => (high - low).min(Self::WIDEST_GAP).into(),
            Self::Position => 9.0 * f64::from(seat.number()) / f64::from(seat.players().get()),
            Self::Suited => hand.is_suited().into(),
            Self::Pair => hand.is_pair().into(),
            Self::Players => seat.players().get().into(),
            Self::PlayersBehind => seat.players_behind() as f64,
            Self::Stack => stack.get(),
            Self::Strength => strength(hand),
            Self::Playability => playability(hand),
            Self::InPosition => has_position.into(),
            Self::Pressure => pressure,
            Self::Price => price,
            Self::Callers => callers as f64,
        }
    }

    fn names() -> String {
        either(&Self::all().map(Self::word).collect::<Vec<_>>())
    }

    /// The feature with this name, or the paper's name for it, whatever the case, spaces and punctuation.
    fn named(name: &str) -> Option<Self> {
        // Accented letters are left out, so that it does not matter how the file encodes them.
        let plain = |name: &str| {
            name.to_lowercase()
                .replace(|character: char| !character.is_ascii_alphanumeric(), "")
        };
        match plain(name).as_str() {
            "highcard" | "primeiracarta" => Some(Self::FirstCard),
            "lowcard" | "segundacarta" => Some(Self::SecondCard),
            "separacaocartas" | "separaocartas" => Some(Self::Gap),
            "depth" => Some(Self::Stack),
            "handstrength" => Some(Self::Strength),
            "posicao" | "posio" => Some(Self::Position),
            name => Self::all().find(|feature| plain(feature.word()) == name),
        }
    }

    /// The feature for each input, by name. Failing that, a system of the paper's size gets the paper's order, if
    /// its known names keep to it.
    pub fn for_inputs(
        inputs: &[Variable],
        warnings: &mut Vec<String>,
    ) -> Result<Vec<Self>, BadAdvisor> {
        let named: Vec<Option<Self>> = inputs
            .iter()
            .map(|input| Self::named(&input.name))
            .collect();
        let Some(unknown) = named.iter().position(Option::is_none) else {
            return Ok(named.into_iter().flatten().collect());
        };
        let in_order: Vec<Self> = Self::all().take(inputs.len()).collect();
        let keeps_order = named
            .iter()
            .zip(&in_order)
            .all(|(named, usual)| named.is_none_or(|named| named == *usual));
        let name = excerpt(&inputs[unknown].name);
        if matches!(inputs.len(), 2 | 4) && keeps_order {
            warnings.push(format!(
                "'{name}' is not a known input, so the inputs are taken as {}",
                joined(&in_order, ", ")
            ));
            Ok(in_order)
        } else {
            Err(BadAdvisor::UnknownInput {
                name,
                known: Self::names(),
            })
        }
    }
}
