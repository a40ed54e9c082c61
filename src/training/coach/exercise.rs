//! Practice at counting: each exercise has one right figure among a few close ones.

use crate::blackjack::counting::{CountBy, Counter, DeckEstimate, RunningCount};
use crate::blackjack::rules::Decks;
use crate::blackjack::{Bet, Counts, Money, Value};
use crate::cards::Card;
use crate::random::Stream;
use crate::text::{figure, joined};
use crate::training::{CountMethod, CountSettings, Skill};

const CHOICES: usize = 7;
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
    /// The figures to choose from, in rising order.
    pub choices: Vec<f64>,
    pub truth: f64,
    /// How the answer is reached.
    pub working: String,
}

impl Exercise {
    pub fn new(skill: Skill, settings: &CountSettings, decks: Decks, stream: &mut Stream) -> Self {
        let Arithmetic { prompt, choices, truth, working } = match skill {
            Skill::Glance => Arithmetic::cards(skill.cards_at_once().unwrap_or(1), &settings.counter, stream),
            Skill::Running | Skill::Table | Skill::Pairs => Arithmetic::cards(RUNNING_CARDS, &settings.counter, stream),
            Skill::Countdown => Arithmetic::cards(52 - HELD_BACK, &settings.counter, stream),
            Skill::Tray => Arithmetic::tray(settings.counter.estimate, decks, stream),
            Skill::TrueCount | Skill::Bet => Arithmetic::conversion(skill, settings, decks, stream),
        };
        Self { skill, method: CountMethod::new(skill, settings, decks), prompt, choices, truth, working }
    }
}

/// The part of an exercise that differs from one card to the next.
struct Arithmetic {
    prompt: Prompt,
    choices: Vec<f64>,
    truth: f64,
    working: String,
}

impl Arithmetic {
    fn cards(how_many: usize, Counter { system, .. }: &Counter, stream: &mut Stream) -> Self {
        let mut cards: Vec<Card> = Card::deck().collect();
        stream.shuffle(&mut cards);
        let rest = cards.split_off(how_many);
        let seen: Counts = cards.iter().copied().collect();
        let truth = f64::from(system.halves_of(seen)) / 2.0;
        let sum =
            |sign: f64| seen.cards().map(|card| system.tag(card)).filter(|tag| tag * sign > 0.0).sum::<f64>() + 0.0;
        let mut working = format!("The plus cards made {:+}, and the minus cards {}", sum(1.0), sum(-1.0));
        if rest.len() == HELD_BACK {
            working += &format!("; {} stayed back", joined(rest.iter().map(|card| card.rank.face()), " "));
        }
        let step = if Value::ALL.iter().any(|&card| system.halves(card) % 2 != 0) { 0.5 } else { 1.0 };
        Self { prompt: Prompt::Cards(cards), choices: around(truth, step, |_| true, stream), truth, working }
    }

    fn tray(estimate: DeckEstimate, decks: Decks, stream: &mut Stream) -> Self {
        let size = 52 * u16::from(decks.get());
        // A small shoe is judged more finely, or there would be little to choose from.
        let step = Some(judging_step(estimate)).filter(|step| size / step >= 4).unwrap_or(13);
        let marked = step * (1 + stream.below((size / step - 1).into()) as u16);
        // Off the mark, as real trays are, but never near the next.
        let left = marked + stream.below((step / 2 + 1).into()) as u16 - step / 4;
        let [truth, step] = [marked, step].map(|cards| f64::from(cards) / 52.0);
        Self {
            prompt: Prompt::Tray { dealt: size - left, decks },
            choices: around(truth, step, |left| left > 0.0 && left <= decks.get().into(), stream),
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
        settings @ CountSettings { counter, ramp, unit, .. }: &CountSettings,
        decks: Decks,
        stream: &mut Stream,
    ) -> Self {
        let counter = &Counter { by: if skill == Skill::Bet { counter.by } else { CountBy::True }, ..counter.clone() };
        let step = judging_step(counter.estimate);
        let cards_left = step * (1 + stream.below((52 * u16::from(decks.get()) / step).into()) as u16);
        let (decks_left, drift) = (f64::from(cards_left) / 52.0, counter.system.imbalance());
        let (lowest, range) = if skill == Skill::Bet {
            (f64::from(ramp.counts().start() - 1), ramp.bets().len() as f64 + 1.5)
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
        let true_count = counter.convert(running, cards_left, drift);

        let exact = figure((running.points() - f64::from(drift)) / decks_left + f64::from(drift));
        let sum = match drift {
            0 => format!("{running} / {decks_left}"),
            _ => format!("({running} {:+}) / {decks_left} {drift:+}", -drift),
        };
        let rounded = if exact == true_count.to_string() {
            String::new()
        } else {
            format!(", which counts as {}", Skill::TrueCount.written(true_count.into()))
        };
        let working = match counter.by {
            CountBy::True => format!("The true count is {sum} = {exact}{rounded}"),
            CountBy::Running => format!("You bet by the running count, {running}, whatever is left"),
        };
        let (truth, choices) = if skill == Skill::Bet {
            let mut bets: Vec<Money> = settings.bets().map(Bet::total).chain([*unit, *unit * 2]).collect();
            bets.sort_unstable();
            bets.dedup();
            let truth = ramp.bet(true_count).in_chips(*unit).total().as_chips();
            (truth, run_holding(bets.into_iter().map(Money::as_chips).collect(), truth, stream))
        } else {
            (true_count.into(), around(true_count.into(), 1.0, |_| true, stream))
        };
        Self { prompt: Prompt::Count { running, decks_left }, choices, truth, working }
    }
}

/// The step in which the decks left are judged, in cards. No eye judges finer than a quarter deck.
fn judging_step(estimate: DeckEstimate) -> u16 {
    estimate.cards(0).max(13)
}

fn around(truth: f64, step: f64, is_possible: impl Fn(f64) -> bool, stream: &mut Stream) -> Vec<f64> {
    let reach = CHOICES as i32 - 1;
    let near = (-reach..=reach).map(|steps| truth + step * f64::from(steps) + 0.0);
    run_holding(near.filter(|&figure| is_possible(figure)).collect(), truth, stream)
}

/// A run of `figures` with the truth anywhere in it, so that its place gives nothing away.
fn run_holding(figures: Vec<f64>, truth: f64, stream: &mut Stream) -> Vec<f64> {
    let runs = figures.windows(CHOICES.min(figures.len())).filter(|run| run.contains(&truth));
    stream.pick(runs.map(|run| (run, 1.0))).unwrap_or(&figures).to_vec()
}
