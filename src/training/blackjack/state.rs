//! The blackjack part of a session: the table, and the account of how it has been played.

use std::collections::VecDeque;

use super::{
    Attempt, Checkout, CountAdvice, CountSettings, DealtCards, Ledger, PendingBet, PlaySummary,
    Question, Standard,
};
use crate::blackjack::counting::{CountEstimate, Index};
use crate::blackjack::{Bet, CardCounts, Money, Rules, SuitedCounts, Table};
use crate::random::Seed;
use crate::training::{Score, Settings};

/// A change of game, which waits for the round in play to end.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct NewShoe {
    pub rules: Rules,
    /// Cards that start in the discards.
    pub seen: CardCounts,
    pub seed: Option<Seed>,
}

impl NewShoe {
    fn cards(&self) -> CardCounts {
        let full_shoe = self.rules.full_shoe();
        CardCounts::from_fn(|card| full_shoe[card].saturating_sub(self.seen[card]))
    }
}

/// All that a session saves about blackjack, apart from the settings.
#[derive(Debug, Clone, PartialEq)]
pub struct BlackjackState {
    pub table: Table,
    pub new_shoe: Option<NewShoe>,
    /// Whether the table has asked for the count since the last deal.
    pub was_asked_count: bool,
    pub checkout: Option<Checkout>,
    pub score: Score,
    pub ledger: Ledger,
    /// Moves that have been made and saved, but still wait for their verdict. The oldest is first.
    pub ungraded: VecDeque<Attempt>,
}

impl BlackjackState {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            new_shoe: None,
            was_asked_count: false,
            checkout: None,
            score: Score::default(),
            ledger: Ledger::default(),
            ungraded: VecDeque::new(),
        }
    }

    /// The rules that the next round will have.
    pub fn chosen_rules(&self) -> Rules {
        match self.new_shoe {
            Some(new_shoe) => new_shoe.rules,
            None => *self.table.rules(),
        }
    }

    /// The rules of the round in play, or between rounds those of the next.
    pub fn rules_in_play(&self) -> Rules {
        if self.table.is_between_rounds() {
            self.chosen_rules()
        } else {
            *self.table.rules()
        }
    }

    /// The cards that the next round will come from, as far as the player knows.
    pub fn next_shoe_with_suits(&self) -> SuitedCounts {
        match self.new_shoe {
            Some(new_shoe) => new_shoe.cards().into(),
            None => self.table.next_shoe(),
        }
    }

    /// The same cards by value.
    pub fn next_shoe(&self) -> CardCounts {
        self.next_shoe_with_suits().values()
    }

    /// Whether the next round is the first of a shoe.
    pub fn starts_a_shoe(&self) -> bool {
        self.new_shoe.is_some() || self.table.starts_a_shoe()
    }

    /// Whether every move has its verdict, and every bet its expected value.
    pub fn is_all_graded(&self) -> bool {
        self.ungraded.is_empty() && self.ledger.pending_bets.is_empty()
    }

    /// Changes the game now, or after the round in play. Returns false, and cancels any change that
    /// was waiting, if the table already has this game.
    pub fn change_game(&mut self, rules: Rules, seen: CardCounts, seed: Option<Seed>) -> bool {
        let waiting_seed = self.new_shoe.and_then(|new_shoe| new_shoe.seed);
        let seed = seed.or(waiting_seed);
        if rules == *self.table.rules() && seen.len() == 0 && seed.is_none() {
            self.new_shoe = None;
            return false;
        }
        self.new_shoe = Some(NewShoe { rules, seen, seed });
        self.bring_new_shoe();
        true
    }

    fn bring_new_shoe(&mut self) {
        if self.table.is_between_rounds()
            && let Some(NewShoe { rules, seen, seed }) = self.new_shoe.take()
        {
            self.table.restart(rules, seen, seed);
        }
    }

    /// The count for the next round, and the ramp's bet at that count within the table's limits.
    pub fn advised_bet(&self, counting: &CountSettings) -> (i32, Bet) {
        let count = counting.counter.betting_count(&self.next_shoe_with_suits());
        (count, counting.bet_at(count, self.table.setup().limits))
    }

    /// How the count for the next round is reached, where the player has to judge the decks left.
    pub fn estimate_for_bet(&self, settings: &Settings) -> Option<CountEstimate> {
        let unseen = self.next_shoe_with_suits();
        // Even if the dealer sweeps, the player may have judged the tray before that.
        let left_by_tray = if self.starts_a_shoe() {
            unseen.len()
        } else {
            self.table.cards_outside_tray()
        };
        let decks = self.chosen_rules().decks;
        CountEstimate::for_bet(&settings.counting.counter, decks, &unseen, left_by_tray)
    }

    /// The ramp's bets for the next round, by every fair estimate of the decks left.
    pub fn fair_bets(&self, settings: &Settings) -> Vec<Bet> {
        let counting = &settings.counting;
        let Some(estimate) = self.estimate_for_bet(settings) else {
            let (_, advised) = self.advised_bet(counting);
            return vec![advised];
        };
        let limits = self.table.setup().limits;
        estimate
            .fair_counts()
            .map(|count| counting.bet_at(count, limits))
            .collect()
    }

    /// An empty summary, for play that begins now.
    pub fn new_summary(&self) -> PlaySummary {
        PlaySummary {
            winnings_before: self.table.winnings(),
            ..PlaySummary::default()
        }
    }

    /// Begins a checkout with a new shoe. Returns false if one is under way or a round is in play.
    pub fn begin_checkout(&mut self, settings: &mut Settings) -> bool {
        if self.checkout.is_some() || !self.table.is_between_rounds() {
            return false;
        }
        self.checkout = Some(Checkout::begin(settings, self.new_summary()));
        let rules = self.chosen_rules();
        self.table.restart(rules, CardCounts::default(), None);
        self.new_shoe = None;
        true
    }

    /// Ends any checkout, and gives the player their own settings back.
    pub fn end_checkout(&mut self, settings: &mut Settings) {
        if let Some(checkout) = self.checkout.take() {
            checkout.player_settings.apply_to(settings);
        }
    }

    /// Whether a checkout's last round is over.
    pub fn is_checkout_dealt(&self, counting: &CountSettings) -> bool {
        let Some(checkout) = &self.checkout else {
            return false;
        };
        !checkout.needs_another_shoe(counting, self.table.setup().limits)
            && self.table.is_between_rounds()
            && self.starts_a_shoe()
    }

    /// Deals the next round and returns its bet, unless a round is in play or there is no bet.
    ///
    /// If the bet is graded, `advised` is the ramp's. The ledger notes how far the bet is below
    /// that, unless a fair estimate of the decks supports it.
    pub fn deal(&mut self, advised: Option<Bet>, settings: &Settings) -> Option<Bet> {
        let starts_a_shoe = self.starts_a_shoe();
        let fair_bets = self.fair_bets(settings);
        self.bring_new_shoe();
        if !self.table.is_between_rounds() {
            return None;
        }
        let bet = self.table.next_bet()?;

        let is_fair = fair_bets.iter().any(|&fair| bet.is_equivalent(fair));
        let short_by = match advised {
            Some(advised) if !is_fair => advised.total() - bet.total(),
            _ => Money::ZERO,
        };
        self.ledger.pending_bets.push_back(PendingBet {
            rules: self.chosen_rules(),
            shoe: self.next_shoe(),
            bet: bet.total(),
            short_by,
        });

        if let Some(checkout) = &mut self.checkout {
            checkout.summary.rounds = checkout.summary.rounds.saturating_add(1);
            if starts_a_shoe {
                checkout.shoes_begun = checkout.shoes_begun.saturating_add(1);
            }
        }
        let unseen = self.next_shoe_with_suits();
        self.table.deal();
        self.ledger.side_bets += self.side_bet_ev(&unseen).unwrap_or(0.0);
        self.was_asked_count = false;
        Some(bet)
    }

    /// The EV in chips of the side bet on the round that was just dealt from `unseen`, if there is one.
    fn side_bet_ev(&self, unseen: &SuitedCounts) -> Option<f64> {
        let round = self.table.round()?;
        let stake = round.felt().own_boxes().next()?.side_bet;
        Some(stake.as_chips() * round.setup().side_bet?.ev(unseen)?)
    }

    /// The question at the table, if it is the player's turn. Until the player's `indices` are
    /// computed, the chart stands in for them.
    pub fn question(&self, settings: &Settings, indices: Option<&[Index]>) -> Option<Question> {
        let view = self.table.view()?;
        let round = self.table.round()?;
        let position = view.position;
        let hand = round.felt().hand(round.active_index()?);
        let mut question = Question {
            dealt_cards: DealtCards::new(round.felt().dealer[0], &hand.cards),
            ..Question::new(position, settings.standard)
        };
        if settings.standard != Standard::Counting {
            return Some(question);
        }

        if let Some(indices) = indices {
            let counter = &settings.counting.counter;
            let unseen = &self.table.unseen_with_suits();
            let left_by_tray = self.table.cards_outside_tray();
            question.count = Some(CountAdvice {
                estimate: CountEstimate::for_play(
                    counter,
                    position.rules.decks,
                    unseen,
                    left_by_tray,
                ),
                ..CountAdvice::new(counter, indices, &position, view.asks_insurance, unseen)
            });
        } else {
            question.standard = Standard::Chart;
        }
        Some(question)
    }
}
