//! Exercises in card counting. The answer to each is one number.

use crate::blackjack::counting::{
    CARDS_PER_ACE, CountBy, Counter, DeckEstimate, Ramp, RunningCount, SideCount, System,
};
use crate::blackjack::{Decks, Limits, Rules, Value};
use crate::cards::{Card, Rank};
use crate::random::Stream;
use crate::text::{joined, short_decimal};
use crate::training::blackjack::{CountMethod, CountSettings, Skill};

const CARDS_PER_DECK: u16 = 52;

/// How many cards are dealt in an exercise in keeping the running count.
const RUNNING_COUNT_CARDS: usize = 20;

/// How many cards are held back from a deck countdown. With none, its answer would always be the
/// same.
const HELD_BACK_CARDS: usize = 4;

/// How often a player with a side count is asked for that, in place of the running count.
const SHARE_ASKING_FOR_ACES: f64 = 0.4;

/// The most by which the aces in a betting exercise differ from their usual number.
const MAX_SPARE_ACES: u16 = 2;

/// A shoe with fewer steps than this is judged to a quarter deck, or there would be few answers.
const MIN_TRAY_STEPS: u16 = 4;

/// A question's running count is within this many standard deviations of the average for its decks left.
const MAX_DEVIATIONS: f64 = 2.5;

/// The true counts that a conversion exercise aims at.
const TRUE_COUNT_TARGETS: CountRange = CountRange {
    lowest: -4.0,
    width: 11.0,
};

/// What an exercise shows the player.
#[derive(Debug, Clone, PartialEq)]
pub enum Prompt {
    /// Cards to be counted as they are dealt.
    Cards(Vec<Card>),
    /// A discard tray, from which to judge the decks left.
    Tray {
        /// The number of cards in the tray.
        dealt: u16,
        decks: Decks,
        /// The answer is rounded to a multiple of this many decks.
        step: f64,
    },
    /// A running count and the decks left, from which to work out the true count or the bet.
    Count {
        running: RunningCount,
        decks_left: f64,
        /// It is given for a bet, if the player keeps a side count.
        aces_seen: Option<u16>,
    },
}

/// One question about the count, with its answer.
#[derive(Debug, Clone, PartialEq)]
pub struct Exercise {
    pub skill: Skill,
    pub method: CountMethod,
    pub prompt: Prompt,
    /// The right answer.
    pub answer: f64,
    /// How the answer is reached, in words.
    pub explanation: String,
}

impl Exercise {
    /// A random exercise in a skill, for the player's way of counting and their table.
    pub fn new(
        skill: Skill,
        settings: &CountSettings,
        rules: &Rules,
        limits: Limits,
        stream: &mut Stream,
    ) -> Self {
        let system = &settings.counter.system;
        // A side count is kept along with the running count, so either may be asked for at the end.
        let asks_for_aces = skill == Skill::Running
            && settings.counter.counts_aces()
            && stream.fraction() < SHARE_ASKING_FOR_ACES;
        let skill = if asks_for_aces { Skill::Aces } else { skill };

        let content = match skill {
            Skill::Aces => count_aces(stream),
            Skill::Glance => count_cards(skill.cards_at_once().unwrap_or(1), system, stream),
            Skill::Running | Skill::Table | Skill::Pairs => {
                count_cards(RUNNING_COUNT_CARDS, system, stream)
            }
            Skill::Countdown => count_cards(
                usize::from(CARDS_PER_DECK) - HELD_BACK_CARDS,
                system,
                stream,
            ),
            Skill::Tray => judge_tray(settings.counter.estimate, rules.decks, stream),
            Skill::TrueCount => convert_to_true_count(&settings.counter, rules, stream),
            Skill::Bet => choose_bet(settings, rules, limits, stream),
        };

        Self {
            skill,
            method: CountMethod::new(skill, settings, rules.decks),
            prompt: content.prompt,
            answer: content.answer,
            explanation: content.explanation,
        }
    }
}

/// The part of an exercise that is drawn at random.
struct Content {
    prompt: Prompt,
    answer: f64,
    explanation: String,
}

/// An exercise in adding up the tags of `how_many` cards from one deck.
fn count_cards(how_many: usize, system: &System, stream: &mut Stream) -> Content {
    let mut cards: Vec<Card> = Card::deck().collect();
    stream.shuffle(&mut cards);
    let undealt = cards.split_off(how_many);

    let mut plus_total = 0.0;
    let mut minus_total = 0.0;
    for &card in &cards {
        let tag = RunningCount(system.halves_of_card(card)).points();
        if tag > 0.0 {
            plus_total += tag;
        } else {
            minus_total += tag;
        }
    }

    let mut explanation =
        format!("The plus cards add up to {plus_total:+}, and the minus cards to {minus_total}");
    if undealt.len() == HELD_BACK_CARDS {
        let faces = joined(undealt.iter().map(|card| card.rank.face()), " ");
        explanation += &format!(". The cards that were held back are {faces}");
    }

    Content {
        prompt: Prompt::Cards(cards),
        answer: plus_total + minus_total,
        explanation,
    }
}

/// An exercise that looks like one in the running count, and then asks for the aces.
fn count_aces(stream: &mut Stream) -> Content {
    let mut cards: Vec<Card> = Card::deck().collect();
    stream.shuffle(&mut cards);
    cards.truncate(RUNNING_COUNT_CARDS);

    let aces = cards.iter().filter(|card| card.rank == Rank::ACE).count();
    Content {
        prompt: Prompt::Cards(cards),
        answer: aces as f64,
        explanation: "Keep the number of aces beside the running count".into(),
    }
}

/// An exercise in judging the decks left from the discard tray.
fn judge_tray(estimate: DeckEstimate, decks: Decks, stream: &mut Stream) -> Content {
    let shoe_size = CARDS_PER_DECK * u16::from(decks.get());
    let mut step = estimate.tray_step();
    if shoe_size / step < MIN_TRAY_STEPS {
        step = CARDS_PER_DECK / 4;
    }

    // The answer is a whole number of steps, and the shoe is neither full nor empty.
    let rounded_cards_left = step * draw_between(1, shoe_size / step - 1, stream);

    // A real tray is seldom exactly at a step. This one is off by up to about a quarter of a step
    // either way, so that it is never near the next.
    let cards_left = rounded_cards_left + draw_between(0, step / 2, stream) - step / 4;
    let dealt = shoe_size - cards_left;

    Content {
        prompt: Prompt::Tray {
            dealt,
            decks,
            step: in_decks(step),
        },
        answer: in_decks(rounded_cards_left),
        explanation: format!(
            "The tray holds {dealt} cards, which leaves {} decks",
            short_decimal(in_decks(cards_left))
        ),
    }
}

/// An exercise in converting a running count, even for a player who bets by the running count.
fn convert_to_true_count(counter: &Counter, rules: &Rules, stream: &mut Stream) -> Content {
    let counter = Counter {
        by: CountBy::True,
        side_count: SideCount::None,
        ..counter.clone()
    };
    let shoe = CountedShoe::draw(&counter, rules, TRUE_COUNT_TARGETS, stream);
    Content {
        prompt: shoe.prompt(),
        answer: shoe.count.into(),
        explanation: shoe.explain(&counter),
    }
}

/// An exercise in finding the ramp's bet for a count.
fn choose_bet(
    settings: &CountSettings,
    rules: &Rules,
    limits: Limits,
    stream: &mut Stream,
) -> Content {
    let targets = CountRange::around(&settings.ramp);
    let shoe = CountedShoe::draw(&settings.counter, rules, targets, stream);
    Content {
        prompt: shoe.prompt(),
        answer: settings.bet_at(shoe.count, limits).total().as_chips(),
        explanation: shoe.explain(&settings.counter),
    }
}

/// A range of counts from which one is drawn evenly.
#[derive(Clone, Copy)]
struct CountRange {
    lowest: f64,
    width: f64,
}

impl CountRange {
    /// The counts of a ramp, with one more below it and half of one above.
    fn around(ramp: &Ramp) -> Self {
        Self {
            lowest: f64::from(ramp.counts().start() - 1),
            width: ramp.bets().len() as f64 + 1.5,
        }
    }
}

/// A partly dealt shoe, as a counter sees it.
struct CountedShoe {
    running: RunningCount,
    decks_left: f64,
    /// It is present if the counter keeps a side count.
    aces_seen: Option<u16>,
    /// What that adds to the running count.
    points_for_aces: f64,
    /// The count that the counter goes by, rounded as they round it.
    count: i32,
}

impl CountedShoe {
    /// A shoe dealt to a whole step of the tray, whose count is near one drawn from `targets`.
    fn draw(counter: &Counter, rules: &Rules, targets: CountRange, stream: &mut Stream) -> Self {
        let shoe_size = rules.full_shoe().len();
        let target = targets.lowest + targets.width * stream.fraction();
        let choices = likely_cards_left(counter, rules, target);
        let cards_left = choices[stream.below(choices.len())];
        let decks_left = in_decks(cards_left);

        let all_aces = rules.full_shoe()[Value::ACE];
        let mut aces_left = cards_left / CARDS_PER_ACE;
        if counter.counts_aces() && cards_left < shoe_size {
            let fewest = aces_left.saturating_sub(MAX_SPARE_ACES);
            aces_left = draw_between(fewest, all_aces.min(aces_left + MAX_SPARE_ACES), stream);
        }
        let formula = counter.formula();
        let points_for_aces = formula.points_for_aces(cards_left, aces_left);

        let points = match counter.by {
            CountBy::True => {
                let drift = f64::from(formula.imbalance);
                ((target - drift) * decks_left - points_for_aces).round() as i32 + formula.pivot
            }
            CountBy::Running => (target - points_for_aces).floor() as i32,
        };

        // A running count is kept in half points.
        let running = RunningCount(2 * points);
        Self {
            running,
            decks_left,
            aces_seen: counter.counts_aces().then_some(all_aces - aces_left),
            points_for_aces,
            count: formula.betting_count(running, cards_left, aces_left),
        }
    }

    const fn prompt(&self) -> Prompt {
        Prompt::Count {
            running: self.running,
            decks_left: self.decks_left,
            aces_seen: self.aces_seen,
        }
    }

    /// How the counter gets from the running count to the count that they go by.
    fn explain(&self, counter: &Counter) -> String {
        let Self {
            running,
            decks_left,
            points_for_aces,
            count,
            ..
        } = *self;
        let pivot = counter.pivot();
        let imbalance = counter.system.imbalance();

        let mut sum = running.to_string();
        if points_for_aces != 0.0 {
            sum += &format!(" {points_for_aces:+} for aces");
        }
        if counter.by == CountBy::Running {
            return format!("You bet by the running count, {sum}, whatever is left");
        }
        if pivot != 0 {
            sum += &format!(" {:+}", -pivot);
        }
        if pivot != 0 || points_for_aces != 0.0 {
            sum = format!("({sum})");
        }

        let mut formula = format!("{sum} / {decks_left}");
        if imbalance != 0 {
            formula += &format!(" {imbalance:+}");
        }
        let dividend = running.points() + points_for_aces - f64::from(pivot);
        let result = short_decimal(dividend / decks_left + f64::from(imbalance));

        // The rounding is mentioned only if it changes the number that the player reads.
        let rounding = if result == count.to_string() {
            String::new()
        } else {
            format!(
                ", which counts as {}",
                Skill::TrueCount.format_answer(count.into())
            )
        };
        format!("The true count is {formula} = {result}{rounding}")
    }
}

/// The steps of the tray, in cards left, at which a real shoe could have this count. If it is unlikely at
/// every step, the result is the likeliest one.
fn likely_cards_left(counter: &Counter, rules: &Rules, count: f64) -> Vec<u16> {
    let step = counter.estimate.tray_step();
    let shoe_size = rules.full_shoe().len();
    let cards_behind_cut = ((1.0 - f64::from(rules.penetration)) * f64::from(shoe_size)) as u16;
    let min_steps = (cards_behind_cut / step).max(1);
    let formula = counter.formula();

    let deviations = |cards_left: u16| {
        let decks_left = in_decks(cards_left);
        let average = f64::from(formula.pivot) - f64::from(formula.imbalance) * decks_left;
        let points_from_average = match counter.by {
            CountBy::True => count * decks_left,
            CountBy::Running => count - average,
        };
        // A shoe that is judged to be full may still have lost a few cards.
        let dealt = (shoe_size - cards_left).max(step / 4);
        let share_left = f64::from(shoe_size - dealt) / f64::from(shoe_size);
        let variance = mean_square_tag(&counter.system) * f64::from(dealt) * share_left;
        points_from_average.abs() / variance.sqrt()
    };

    let mut choices: Vec<u16> = (min_steps..=shoe_size / step)
        .map(|steps| steps * step)
        .collect();
    let fewest = choices
        .iter()
        .map(|&cards| deviations(cards))
        .fold(f64::INFINITY, f64::min);
    let limit = MAX_DEVIATIONS.max(fewest);
    choices.retain(|&cards| deviations(cards) <= limit);
    choices
}

fn mean_square_tag(system: &System) -> f64 {
    let squares =
        Card::deck().map(|card| RunningCount(system.halves_of_card(card)).points().powi(2));
    squares.sum::<f64>() / f64::from(CARDS_PER_DECK)
}

/// A random number from `min` to `max`, inclusive.
fn draw_between(min: u16, max: u16, stream: &mut Stream) -> u16 {
    min + stream.below(usize::from(max + 1 - min)) as u16
}

fn in_decks(cards: u16) -> f64 {
    f64::from(cards) / f64::from(CARDS_PER_DECK)
}
