//! What each hand makes after the flop beyond its showdown equity, in pots.
//!
//! `poker::postflop` measures that in a few pots by playing them out. Any other pot borrows from those most like it.

use std::fmt;
use std::sync::LazyLock;

use super::PerClass;
use super::opponent_range::OpponentRange;
use super::per_class::TINY;
use crate::text::joined;

pub static EQUITY_REALISATION: LazyLock<EquityRealisation> =
    LazyLock::new(|| EquityRealisation::new(&PlayedPot::stored()));

/// How many stored pots a pot borrows from.
const LENDERS: usize = 4;
/// The ratio of stack to pot at which later betting has half its full effect.
const HALF_DEPTH: f32 = 4.0;

/// Each class's equity against any two cards.
static STRENGTHS: LazyLock<PerClass> =
    LazyLock::new(|| OpponentRange::new(&PerClass::ONE).0.equity().clone());

/// A pot as it reaches the flop.
#[derive(Debug)]
pub struct Flop<'a> {
    pub stack_to_pot: f32,
    /// Who raised last, by their place among the ranges.
    pub raiser: Option<usize>,
    /// The players' ranges, from the first to act to the last.
    pub beliefs: Vec<&'a OpponentRange>,
}

impl Flop<'_> {
    /// How much room there is to bet, from 0 towards 1.
    fn depth(&self) -> f32 {
        self.stack_to_pot / (self.stack_to_pot + HALF_DEPTH)
    }

    /// Figures that are close when two pots play alike: the depth, who raised, and each range's strength and width.
    fn traits(&self) -> Vec<f32> {
        let of_range = |(place, belief): (usize, &&OpponentRange)| {
            let width = 1.0 / belief.mean(&belief.range);
            [
                0.5 * f32::from(self.raiser == Some(place)),
                12.0 * belief.mean(&STRENGTHS),
                2.0 * width.sqrt(),
            ]
        };
        [8.0 * self.depth()]
            .into_iter()
            .chain(self.beliefs.iter().enumerate().flat_map(of_range))
            .collect()
    }

    /// A player's average equity against each of the others.
    fn equity(&self, place: usize) -> PerClass {
        let mut equity = PerClass::ZERO;
        let rivals = self
            .beliefs
            .iter()
            .enumerate()
            .filter(|&(other, _)| other != place);
        rivals.for_each(|(_, rival)| {
            equity.add_scaled(1.0 / (self.beliefs.len() - 1) as f32, rival.equity())
        });
        equity
    }
}

/// One player's part in a pot that was played out.
#[derive(Debug, Clone, PartialEq)]
pub struct Side {
    pub range: PerClass,
    pub premium: PerClass,
    pub equity: PerClass,
}

#[derive(Debug, Clone, PartialEq)]
pub struct PlayedPot {
    pub name: String,
    pub stack_to_pot: f32,
    pub raiser: Option<usize>,
    pub sides: Vec<Side>,
}

/// What later betting adds to each player's share of a pot.
#[derive(Debug, Clone)]
pub struct Terms {
    /// What a lead in equity brings, as a multiple of that lead.
    pub slope: f32,
    /// For each player, what their range makes on average apart from that, and what each class makes beyond the
    /// average. When a range takes in hands that play better, its rivals pay for them.
    pub sides: Vec<(f32, PerClass)>,
}

/// A played pot, ready to lend.
#[derive(Debug)]
struct ReferencePot {
    depth: f32,
    traits: Vec<f32>,
    terms: Terms,
}

impl From<&PlayedPot> for ReferencePot {
    fn from(pot: &PlayedPot) -> Self {
        let beliefs: Vec<OpponentRange> = pot
            .sides
            .iter()
            .map(|side| OpponentRange::new(&side.range).0)
            .collect();
        let flop = Flop {
            stack_to_pot: pot.stack_to_pot,
            raiser: pot.raiser,
            beliefs: beliefs.iter().collect(),
        };
        // The equities that were measured leave out card removal between the players, as the premiums do. So the slope
        // makes up for that too, once it is applied to exact ones.
        let equity = |place: usize| {
            if beliefs.len() == 2 {
                pot.sides[place].equity.clone()
            } else {
                flop.equity(place)
            }
        };
        let leads: Vec<PerClass> = (0..beliefs.len())
            .map(|place| equity(place).map(|equity| equity - 0.5))
            .collect();
        let sides = || beliefs.iter().zip(&leads).zip(&pot.sides);
        let (mut together, mut spread) = (0.0, TINY);
        for ((belief, lead), side) in sides() {
            let apart = belief.apart_from_mean(lead);
            together += belief.mean(&apart.times(&side.premium));
            spread += belief.mean(&apart.times(&apart));
        }
        let slope = together / spread;
        let side = |((belief, lead), side): ((&OpponentRange, _), &Side)| {
            let rest = side
                .premium
                .zip(lead, |premium, lead| premium - slope * lead);
            (belief.mean(&rest), belief.apart_from_mean(&rest))
        };
        Self {
            depth: flop.depth(),
            traits: flop.traits(),
            terms: Terms {
                slope,
                sides: sides().map(side).collect(),
            },
        }
    }
}

#[derive(Debug, Default)]
pub struct EquityRealisation(Vec<ReferencePot>);

impl EquityRealisation {
    pub fn new(pots: &[PlayedPot]) -> Self {
        Self(pots.iter().map(ReferencePot::from).collect())
    }

    /// The terms of the pots most like this one, blended, and scaled to its depth.
    pub fn borrow(&self, flop: &Flop<'_>) -> Terms {
        let traits = flop.traits();
        let distance = |lender: &ReferencePot| {
            lender
                .traits
                .iter()
                .zip(&traits)
                .map(|(a, b)| (a - b) * (a - b))
                .sum::<f32>()
        };
        let alike = self
            .0
            .iter()
            .filter(|lender| lender.terms.sides.len() == flop.beliefs.len());
        let mut lenders: Vec<(f32, &ReferencePot)> = alike
            .map(|lender| (distance(lender) + 0.005, lender))
            .collect();
        lenders.sort_by(|a, b| a.0.total_cmp(&b.0));
        lenders.truncate(LENDERS);
        let likeness = |distance: f32| 1.0 / (distance * distance);
        let whole = lenders
            .iter()
            .map(|&(distance, _)| likeness(distance))
            .sum::<f32>()
            + TINY;

        let mut terms = Terms {
            slope: 0.0,
            sides: vec![(0.0, PerClass::ZERO); flop.beliefs.len()],
        };
        for (distance, lender) in lenders {
            let weight = likeness(distance) / whole * flop.depth() / lender.depth;
            terms.slope += weight * lender.terms.slope;
            for (side, lent) in terms.sides.iter_mut().zip(&lender.terms.sides) {
                side.0 += weight * lent.0;
                side.1.add_scaled(weight, &lent.1);
            }
        }
        terms
    }
}

impl PlayedPot {
    /// The pots that are built in.
    pub fn stored() -> Vec<Self> {
        let text = include_str!("../../../assets/flops.txt");
        let read = |paragraph: &str| {
            let mut lines = paragraph.lines().filter(|line| !line.starts_with('#'));
            let [name, stack_to_pot, raiser] = lines.next()?.split("; ").collect::<Vec<_>>()[..]
            else {
                return None;
            };
            let figures = |line: &str| {
                let thousandths = line
                    .split(' ')
                    .skip(1)
                    .filter_map(|figure| figure.parse::<f32>().ok());
                PerClass::from(thousandths.map(|figure| figure / 1e3).collect::<Vec<_>>())
            };
            let rows: Vec<PerClass> = lines.map(figures).collect();
            let sides = rows
                .as_chunks()
                .0
                .iter()
                .cloned()
                .map(|[range, premium, equity]| Side {
                    range,
                    premium,
                    equity,
                });
            Some(Self {
                name: name.into(),
                stack_to_pot: stack_to_pot.parse().ok()?,
                raiser: raiser.parse().ok(),
                sides: sides.collect(),
            })
        };
        text.split("\n\n").filter_map(read).collect()
    }
}

impl fmt::Display for PlayedPot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let raiser = self
            .raiser
            .map_or_else(|| "limped".into(), |place| place.to_string());
        writeln!(f, "{}; {:.3}; {raiser}", self.name, self.stack_to_pot)?;
        let thousandths = |figures: &PerClass| {
            joined(
                figures
                    .figures()
                    .iter()
                    .map(|figure| (figure * 1e3).round() as i32),
                " ",
            )
        };
        for Side {
            range,
            premium,
            equity,
        } in &self.sides
        {
            let most = range.figures().iter().copied().fold(TINY, f32::max);
            writeln!(
                f,
                "range {}",
                thousandths(&range.map(|weight| weight / most))
            )?;
            writeln!(f, "premium {}", thousandths(premium))?;
            writeln!(f, "equity {}", thousandths(equity))?;
        }
        Ok(())
    }
}
