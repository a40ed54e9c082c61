//! One question of a drill, made from an item or from a past decision.

use crate::blackjack::chart::Row;
use crate::blackjack::counting::{ChartEntry, Counter, Index};
use crate::blackjack::{Action, CardCounts, HandInPlay, Move, Position, Rules, Value};
use crate::random::Stream;
use crate::training::blackjack::{self, CountAdvice, Skill, Standard};
use crate::training::coach::{Exercise, Item, ItemHistory, LeakState, Prompt, Syllabus};
use crate::training::course::Lesson;
use crate::training::{Decision, GameKind, Help, poker};

#[derive(Debug, Clone, PartialEq)]
pub enum Flashcard {
    Hand(blackjack::Question),
    Insurance(blackjack::Question),
    Preflop(poker::Question),
    Count(Exercise),
    /// A page to be read, which asks nothing.
    Reading(ReadingPage),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ReadingPage {
    HowToPlay(GameKind),
    Lesson(Lesson),
}

impl Flashcard {
    /// A card that asks the very decision again, with the cards that had been seen by then.
    pub fn again(decision: &Decision) -> Option<Self> {
        match decision {
            Decision::Blackjack(attempt, _) => {
                let mut problem = attempt.question;
                // The card gives the count, so there are no decks to judge.
                if let Some(count) = &mut problem.count {
                    count.estimate = None;
                }
                let is_hand = matches!(attempt.chosen, Move::Play(_));
                Some(if is_hand {
                    Self::Hand(problem)
                } else {
                    Self::Insurance(problem)
                })
            }
            Decision::Poker(answer) => Some(Self::Preflop(answer.question)),
            Decision::Bet(_) | Decision::Count(_) => None,
        }
    }

    /// The card in few words: `hard 16 v 10`, `AJo, bb vs btn`.
    pub fn label(&self) -> String {
        match self {
            Self::Hand(problem) => problem.position.label(),
            Self::Insurance(_) => ChartEntry::Insurance.to_string(),
            Self::Preflop(question) => question.label(),
            Self::Count(exercise) => exercise.skill.to_string(),
            Self::Reading(ReadingPage::HowToPlay(game)) => format!("How to play {game}"),
            Self::Reading(ReadingPage::Lesson(lesson)) => lesson.to_string(),
        }
    }

    /// Roughly how long it takes, with its verdict, in seconds.
    pub const fn seconds(&self) -> u32 {
        match self {
            Self::Hand(_) | Self::Insurance(_) => 6,
            Self::Count(Exercise {
                prompt: Prompt::Cards(_),
                ..
            }) => 25,
            Self::Preflop(_) | Self::Count(_) => 12,
            Self::Reading(_) => 45,
        }
    }

    /// Whether its answer depends on the player's way of counting.
    pub const fn uses_count(&self) -> bool {
        match self {
            Self::Hand(problem) | Self::Insurance(problem) => problem.count.is_some(),
            Self::Count(_) => true,
            Self::Preflop(_) | Self::Reading(_) => false,
        }
    }

    pub fn allows(&self, answer: Move) -> bool {
        match (self, answer) {
            (Self::Hand(blackjack::Question { position, .. }), Move::Play(action)) => {
                position.allows(action)
            }
            (Self::Insurance(_), Move::Insure | Move::Decline) => true,
            _ => false,
        }
    }

    pub fn is_given_away_by(&self, help: Help) -> bool {
        match self {
            Self::Hand(problem) => help.gives_away_move(&problem.position),
            Self::Insurance(_) => help.gives_away_insurance(),
            Self::Preflop(question) => help.gives_away_action(*question),
            Self::Count(exercise) => exercise.skill == Skill::Bet && help == Help::Ramp,
            Self::Reading(_) => false,
        }
    }

    /// A card for a cell of the chart with a hand that is one card short of a Charlie, if there is such a hand.
    pub fn one_short(row: Row, up: Value, rules: Rules, stream: &mut Stream) -> Option<Self> {
        let shoe = rules.full_shoe() - up;
        let hands: Vec<CardCounts> = deals((rules.charlie.cards() - 1).into())
            .into_iter()
            .filter(|hand| Row::of_total(hand.total()) == row)
            .collect();
        let hand = stream.pick(hands.iter().map(|&hand| (hand, shoe.chance_of_run(hand))))?;
        Some(Self::Hand(blackjack::Question::new(
            Position::dealt(rules, rules.full_shoe(), hand, up).ok()?,
            Standard::Chart,
        )))
    }

    /// A card for the item, or none if it can no longer be asked, such as an index that the player has dropped.
    pub fn new(
        item: Item,
        history: &ItemHistory,
        syllabus: &Syllabus<'_>,
        counter: &Counter,
        stream: &mut Stream,
    ) -> Option<Self> {
        let (subject, index) = match item {
            Item::Preflop(spot, hand) => {
                return Some(Self::Preflop(poker::Question {
                    cards: stream.pick(hand.deals().map(|cards| (cards, 1.0)))?,
                    spot,
                }));
            }
            Item::Cell(_, subject) => (subject, None),
            Item::Index(.., subject) => {
                let own = syllabus
                    .indices
                    .iter()
                    .filter(|index| index.subject == subject);
                (subject, Some(*stream.pick(own.map(|index| (index, 1.0)))?))
            }
        };
        let (rules, up) = (syllabus.rules, subject.up());
        // A mistake comes back with the hand that it was made with, until it is mended.
        let missed = history.lapse.and_then(|lapse| lapse.turn);
        let unmended =
            missed.filter(|_| history.state() != Some(LeakState::Mended) && index.is_none());
        let turn = unmended
            .or_else(|| typical_hand(subject, index, syllabus, stream))
            .or(missed)?;
        let unseen = rules.full_shoe().checked_sub(turn.cards + up).ok()?;

        // An index is asked about close by, and on the side that has yet to be recalled.
        let aim = index.map(|index| {
            let offset = stream.below(4) as i32;
            i32::from(index.count)
                + match history.sides_recalled {
                    [true, false] => offset % 2,
                    [false, true] => offset % 2 - 2,
                    _ => offset - 2,
                }
        });
        // The shoe is part dealt, to a mark at which a tray is judged.
        let (step, size) = (counter.estimate.judging_step(), unseen.len());
        let marks = (size / 3 / step + 1..=size * 5 / 6 / step).map(|mark| (mark * step, 1.0));
        let cards_left = index
            .and_then(|_| stream.pick(marks))
            .unwrap_or(size * 3 / 4);
        let unseen = aim.map_or(unseen, |aim| counter.shoe_at(aim, unseen, cards_left));
        let position = Position::new(rules, turn, up, unseen).ok()?;
        let asks_insurance = subject == ChartEntry::Insurance;
        let count = index.map(|_| {
            CountAdvice::new(
                counter,
                &syllabus.indices,
                &position,
                asks_insurance,
                unseen,
            )
        });
        let standard = if count.is_some() {
            Standard::Counting
        } else {
            Standard::Chart
        };
        let problem = blackjack::Question {
            count,
            ..blackjack::Question::new(position, standard)
        };
        Some(if asks_insurance {
            Self::Insurance(problem)
        } else {
            Self::Hand(problem)
        })
    }
}

/// A hand of two or three cards for the row, as likely as it is to be dealt.
fn typical_hand(
    subject: ChartEntry,
    index: Option<Index>,
    syllabus: &Syllabus<'_>,
    stream: &mut Stream,
) -> Option<HandInPlay> {
    let (rules, shoe) = (&syllabus.rules, syllabus.rules.full_shoe() - subject.up());
    let [two, more] = syllabus
        .cell(subject)
        .map_or([1.0, 0.0], |cell| cell.frequency);
    let moves = index.map(|index| [index.at_or_above, index.below]);
    let fits = |turn: &HandInPlay| {
        let is_in_row = match subject {
            ChartEntry::Insurance => !turn.is_blackjack(),
            ChartEntry::Hand(row, _) => {
                turn.cards.total().can_draw() && Row::of_turn(*turn, rules) == row
            }
        };
        is_in_row
            && moves
                .iter()
                .flatten()
                .all(|&answer| can_answer(*turn, answer, rules, subject.up()))
    };
    // Where two cards surrender, the choice to hit or stand comes only with more.
    let surrenders = syllabus
        .cell(subject)
        .is_some_and(|cell| cell.play() == Action::Surrender);
    let is_moot =
        surrenders && moves.is_some_and(|moves| !moves.contains(&Move::Play(Action::Surrender)));
    let sizes = if is_moot || stream.unit() * (two + more) >= two {
        [3, 2]
    } else {
        [2, 3]
    };
    // Hard 4 and soft 12 are pairs that cannot be split.
    [(sizes[0], u8::MAX), (sizes[1], u8::MAX), (2, 0)]
        .into_iter()
        .find_map(|(size, spare_bets)| {
            let turn = |cards| HandInPlay {
                spare_bets,
                ..HandInPlay::unsplit(cards)
            };
            let hands: Vec<HandInPlay> = deals(size).into_iter().map(turn).filter(fits).collect();
            stream.pick(
                hands
                    .iter()
                    .map(|&turn| (turn, shoe.chance_of_run(turn.cards))),
            )
        })
}

fn can_answer(turn: HandInPlay, answer: Move, rules: &Rules, up: Value) -> bool {
    !matches!(answer, Move::Play(action) if !turn.allows(action, rules, up))
}

/// Every order in which so many cards can come without a bust.
fn deals(cards: u32) -> Vec<CardCounts> {
    (0..cards).fold(vec![CardCounts::default()], |hands, _| {
        let longer = hands
            .into_iter()
            .flat_map(|hand| Value::ALL.map(|card| hand + card));
        longer.filter(|hand| !hand.total().is_bust()).collect()
    })
}
