//! Choosing the cards of a drill: the most valuable to learn come first.

use jiff::Timestamp;

use super::syllabus::is_tricky;
use super::{CurrentGames, Exercise, Flashcard, Hands, Item, Path, Record, Stage, Syllabus, Topic};
use crate::blackjack::Action;
use crate::blackjack::chart::Row;
use crate::blackjack::counting::Subject;
use crate::random::Stream;
use crate::training::{Discipline, Settings, Skill};

const CARDS: usize = 20;
/// How many cards a leak's drill has.
/// The leak is asked first, and then its neighbours, so that the answer cannot be known before the card is read.
const CARDS_FOR_A_LEAK: usize = 6;

#[derive(Debug)]
pub struct Planner<'a> {
    pub record: &'a Record,
    pub syllabus: Syllabus<'a>,
    pub settings: &'a Settings,
    pub now: Timestamp,
}

impl Planner<'_> {
    pub fn plan(&self, topic: Topic, stream: &mut Stream) -> Vec<Flashcard> {
        let (items, most, skills) = match topic {
            Topic::Today => (self.today(), CARDS, self.todays_skills()),
            Topic::Chart(hands) => (self.gaps_first(self.cells(hands)), CARDS, Vec::new()),
            Topic::Indices | Topic::IndicesByTray => (self.gaps_first(self.indices()), CARDS, Vec::new()),
            Topic::Preflop => (self.ranked(self.spots()), CARDS, Vec::new()),
            Topic::Spot(spot) => (self.ranked(self.syllabus.spots(|other| other == spot)), CARDS, Vec::new()),
            Topic::Leak(item) => {
                ([vec![item], self.ranked(self.neighbours(item))].concat(), CARDS_FOR_A_LEAK, Vec::new())
            }
            Topic::Counting(Skill::Countdown) => (Vec::new(), 0, vec![Skill::Countdown]),
            Topic::Counting(skill @ (Skill::Running | Skill::Pairs)) => (Vec::new(), 0, vec![skill; 5]),
            Topic::Counting(skill) => (Vec::new(), 0, vec![skill; 10]),
        };
        let counting = &self.settings.counting;
        let card =
            |item| Flashcard::new(item, &self.record.history_of(&item), &self.syllabus, &counting.counter, stream);
        let mut cards: Vec<Flashcard> = items.into_iter().filter_map(card).take(most).collect();
        let exercise = |skill| Flashcard::Count(Exercise::new(skill, counting, self.syllabus.rules.decks, stream));
        cards.extend(skills.into_iter().map(exercise));
        cards
    }

    /// What the item is expected to lose in a round or a deal, as things stand.
    fn priority(&self, item: Item) -> f64 {
        let (history, (frequency, cost)) = (self.record.history_of(&item), self.syllabus.stakes(item));
        frequency * history.usual_cost().unwrap_or(cost) * history.chance_forgotten(self.now)
    }

    fn ranked(&self, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
        let mut ranked: Vec<_> = items.into_iter().map(|item| (self.priority(item), item)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked.into_iter().map(|(_, item)| item).collect()
    }

    /// The order for a drill that leads to mastery: what is due, then what its stage still lacks, the tricky first.
    fn gaps_first(&self, items: impl IntoIterator<Item = Item>) -> Vec<Item> {
        let mut ranked = self.ranked(items);
        ranked.sort_by_cached_key(|&item| {
            let history = self.record.history_of(&item);
            let is_done = history.is_known(item, Some(self.now)) || history.awaits_another_day(self.now);
            let is_plain = matches!(item, Item::Cell(_, cell) if !is_tricky(self.syllabus.chart, cell));
            (history.days_until_due(self.now) != Some(0), is_done, is_plain && !is_done)
        });
        ranked
    }

    fn games(&self) -> CurrentGames<'_> {
        // With none computed yet, the player's set is unknown rather than empty.
        let indices = self.settings.counting.indices(Some(self.syllabus.ranked).filter(|ranked| !ranked.is_empty()));
        CurrentGames { rules: self.syllabus.rules, settings: self.settings, indices }
    }

    fn path(&self) -> Path {
        Path::new(self.record, &self.games(), self.syllabus.chart, self.now)
    }

    fn cells(&self, hands: Hands) -> impl Iterator<Item = Item> {
        let is_wanted = move |&subject: &Subject| match (hands, subject) {
            (Hands::All, _)
            | (Hands::Hard, Subject::Hand(Row::Hard(_), _))
            | (Hands::Soft, Subject::Hand(Row::Soft(_), _))
            | (Hands::Pairs, Subject::Hand(Row::Pair(_), _)) => true,
            // With the near misses, or the answer would always be the same.
            (Hands::Surrender, _) => self.syllabus.cell(subject).is_some_and(|cell| {
                let value =
                    |wanted| cell.two_cards.iter().find(|(action, _)| *action == wanted).map(|&(_, value)| value);
                value(Action::Surrender).zip(value(cell.play())).is_some_and(|(surrender, best)| best - surrender < 0.1)
            }),
            _ => false,
        };
        self.syllabus.cells().filter(is_wanted).map(|subject| Item::Cell(self.syllabus.rules.for_strategy(), subject))
    }

    fn indices(&self) -> impl Iterator<Item = Item> {
        let (rules, tags) = (self.syllabus.rules.for_strategy(), self.settings.counting.counter.system.tags());
        self.syllabus.indices.iter().map(move |index| Item::Index(rules, tags, index.subject))
    }

    /// The poker items in the spots that the quiz's options ask for, or in all if there are none.
    fn spots(&self) -> impl Iterator<Item = Item> {
        let quiz = &self.settings.quiz;
        let wanted = self.syllabus.spots(|spot| quiz.spots.include(spot) && quiz.seats.include(spot.seat()));
        if wanted.is_empty() { self.syllabus.spots(|_| true) } else { wanted }.into_iter()
    }

    fn neighbours(&self, leak: Item) -> Vec<Item> {
        let is_near = |item: &Item| match (leak, *item) {
            _ if *item == leak => false,
            (Item::Cell(_, Subject::Hand(row, _)), Item::Cell(_, Subject::Hand(other, _))) => row == other,
            _ => matches!((leak, item), (Item::Index(..), Item::Index(..))),
        };
        let same_spot = self.syllabus.spots(|spot| matches!(leak, Item::Preflop(leaky, ..) if leaky == spot));
        let others = same_spot.into_iter().filter(|&item| item != leak);
        self.cells(Hands::All).chain(self.indices()).filter(is_near).chain(others).collect()
    }

    /// What is due, and then whatever else is most worth learning in the games that the player plays.
    fn today(&self) -> Vec<Item> {
        let games = self.games();
        let schedule = self.record.schedule(&games, self.now);
        let due = self.ranked(schedule.filter(|&(_, days)| days == 0).map(|(item, _)| item));
        let uses_indices = self.record.uses_indices() || self.path().next_stage() == Some(Stage::Indices);
        let plays_poker = self.record.has_played(Discipline::Poker);
        let plays_blackjack = self.record.has_played(Discipline::Blackjack) || !plays_poker;
        let rest = (self.cells(Hands::All).filter(|_| plays_blackjack))
            .chain(self.indices().filter(|_| uses_indices))
            .chain(self.spots().filter(|_| plays_poker));
        let rest = self.ranked(rest).into_iter().filter(|item| !due.contains(item)).collect();
        [due, rest].into_iter().flat_map(interleaved).collect()
    }

    fn todays_skills(&self) -> Vec<Skill> {
        match self.path().next_stage() {
            Some(Stage::Chart) => Vec::new(),
            Some(Stage::Count) => vec![Skill::Running; 3],
            Some(Stage::TrueCount) => {
                vec![Skill::Running, Skill::Tray, Skill::TrueCount, Skill::Tray, Skill::TrueCount]
            }
            Some(Stage::Indices | Stage::FullTable) | None => vec![Skill::Running, Skill::Tray, Skill::Bet, Skill::Bet],
        }
    }
}

/// The items of the two games by turns, since bets and big blinds cannot be ranked against each other.
fn interleaved(ranked: Vec<Item>) -> Vec<Item> {
    let mut taken = [0_u32; 2];
    let place = |item: Item| {
        taken[item.discipline() as usize] += 1;
        (taken[item.discipline() as usize], item)
    };
    let mut placed: Vec<_> = ranked.into_iter().map(place).collect();
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, item)| item).collect()
}
