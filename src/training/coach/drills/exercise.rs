//! Practice at counting: each exercise has one right figure.

use crate::blackjack::counting::{CountBy, Counter, DeckEstimate, RunningCount};
use crate::blackjack::{CardCounts, Decks, Limits, Rules};
use crate::cards::Card;
use crate::random::Stream;
use crate::text::{figure, joined};
use crate::training::blackjack::{CountMethod, CountSettings, Skill};

const RUNNING_CARDS: usize = 20;
/// How many cards are kept back from a countdown, or its answer would always be the same.
const HELD_BACK: usize = 4;

#[derive(Debug, Clone, PartialEq)]
pub enum Prompt {
    /// Cards to be counted, shown one at a time.
    Cards(Vec<Card>),
    Tray {
        dealt: u16,
        decks: Decks,
        /// The decks to the nearest of which it is judged.
        step: f64,
    },
    Count {
        running: RunningCount,
        decks_left: f64,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    pub skill: Skill,
    pub method: CountMethod,
    pub prompt: Prompt,

    pub truth: f64,
    /// How the answer is reached.
    pub working: String,
}

impl Exercise {
    pub fn new(
        skill: Skill,
        settings: &CountSettings,
        rules: &Rules,
        limits: Limits,
        stream: &mut Stream,
    ) -> Self {
        let decks = rules.decks;
        let Arithmetic {
            prompt,
            truth,
            working,
        } = match skill {
            Skill::Glance => Arithmetic::cards(
                skill.cards_at_once().unwrap_or(1),
                &settings.counter,
                stream,
            ),
            Skill::Running | Skill::Table | Skill::Pairs => {
                Arithmetic::cards(RUNNING_CARDS, &settings.counter, stream)
            }
            Skill::Countdown => Arithmetic::cards(52 - HELD_BACK, &settings.counter, stream),
            Skill::Tray => Arithmetic::tray(settings.counter.estimate, decks, stream),
            Skill::TrueCount | Skill::Bet => {
                Arithmetic::conversion(skill, settings, rules, limits, stream)
            }
        };
        Self {
            skill,
            method: CountMethod::new(skill, settings, decks),
            prompt,
            truth,
            working,
        }
    }
}

/// The part of an exercise that differs from one card to the next.
struct Arithmetic {
    prompt: Prompt,
    truth: f64,
    working: String,
}

impl Arithmetic {
    fn cards(how_many: usize, Counter { system, .. }: &Counter, stream: &mut Stream) -> Self {
        let mut cards: Vec<Card> = Card::deck().collect();
        stream.shuffle(&mut cards);
        let rest = cards.split_off(how_many);
        let seen: CardCounts = cards.iter().copied().collect();
        let truth = f64::from(system.halves_of(seen)) / 2.0;
        let sum = |sign: f64| {
            seen.cards()
                .map(|card| system.tag(card))
                .filter(|tag| tag * sign > 0.0)
                .sum::<f64>()
                + 0.0
        };
        let mut working = format!(
            "The plus cards made {:+}, and the minus cards {}",
            sum(1.0),
            sum(-1.0)
        );
        if rest.len() == HELD_BACK {
            working += &format!(
                "; {} stayed back",
                joined(rest.iter().map(|card| card.rank.face()), " ")
            );
        }

        Self {
            prompt: Prompt::Cards(cards),
            truth,
            working,
        }
    }

    fn tray(estimate: DeckEstimate, decks: Decks, stream: &mut Stream) -> Self {
        let size = 52 * u16::from(decks.get());
        // A small shoe is judged more finely, or there would be few answers.
        let step = Some(estimate.judging_step())
            .filter(|step| size / step >= 4)
            .unwrap_or(13);
        let marked = step * (1 + stream.below((size / step - 1).into()) as u16);
        // Off the mark, as real trays are, but never near the next.
        let left = marked + stream.below((step / 2 + 1).into()) as u16 - step / 4;
        let [truth, step] = [marked, step].map(|cards| f64::from(cards) / 52.0);
        Self {
            prompt: Prompt::Tray {
                dealt: size - left,
                decks,
                step,
            },

            truth,
            working: format!(
                "The tray holds {} cards, which leaves {} decks",
                size - left,
                figure(f64::from(left) / 52.0)
            ),
        }
    }

    fn conversion(
        skill: Skill,
        settings @ CountSettings { counter, ramp, .. }: &CountSettings,
        rules: &Rules,
        limits: Limits,
        stream: &mut Stream,
    ) -> Self {
        let counter = &Counter {
            by: if skill == Skill::Bet {
                counter.by
            } else {
                CountBy::True
            },
            ..counter.clone()
        };
        let (step, size) = (counter.estimate.judging_step(), rules.full_shoe().len());
        let fewest =
            (((1.0 - f64::from(rules.penetration)) * f64::from(size)) as u16 / step).max(1);
        let cards_left = step * (fewest + stream.below((size / step + 1 - fewest).into()) as u16);
        let (decks_left, drift) = (f64::from(cards_left) / 52.0, counter.system.imbalance());
        let (lowest, range) = if skill == Skill::Bet {
            (
                f64::from(ramp.counts().start() - 1),
                ramp.bets().len() as f64 + 1.5,
            )
        } else {
            (-4.0, 11.0)
        };
        let aim = lowest + range * stream.unit();
        let running = RunningCount(
            2 * match counter.by {
                CountBy::True => ((aim - f64::from(drift)) * decks_left).round() as i32 + drift,
                CountBy::Running => aim.floor() as i32,
            },
        );
        let count = counter.convert(running, cards_left, drift);

        let exact = figure((running.points() - f64::from(drift)) / decks_left + f64::from(drift));
        let sum = match drift {
            0 => format!("{running} / {decks_left}"),
            _ => format!("({running} {:+}) / {decks_left} {drift:+}", -drift),
        };
        let rounded = if exact == count.to_string() {
            String::new()
        } else {
            format!(
                ", which counts as {}",
                Skill::TrueCount.written(count.into())
            )
        };
        let working = match counter.by {
            CountBy::True => format!("The true count is {sum} = {exact}{rounded}"),
            CountBy::Running => {
                format!("You bet by the running count, {running}, whatever is left")
            }
        };
        let truth = if skill == Skill::Bet {
            settings.bet_at(count, limits).total().as_chips()
        } else {
            count.into()
        };
        Self {
            prompt: Prompt::Count {
                running,
                decks_left,
            },
            truth,
            working,
        }
    }
}
