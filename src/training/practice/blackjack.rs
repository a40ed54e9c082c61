//! Taking and grading answers at the blackjack table: moves, bets and running counts.

use jiff::Timestamp;

use super::Practice;
use crate::blackjack::counting::CountEstimate;
use crate::blackjack::rules::Shuffle;
use crate::blackjack::{Bet, Move};
use crate::training::blackjack::{
    Attempt, CountAnswer, CountMethod, GradedAttempt, GradedBet, Question, Skill, Standard,
};
use crate::training::{Circumstances, Decision, Engines, OpenQuestion, Session};

/// How many verdicts on moves are kept for the screen. It is more than a round has moves.
const MAX_MOVE_VERDICTS: usize = 64;

/// What the player's ramp says about the next bet. It must be taken before the round is dealt,
/// since the deal changes the count.
struct BetAdvice {
    count: i32,
    advised: Bet,
    estimate: Option<CountEstimate>,
    /// The ramp's bets by every fair estimate of the decks left.
    fair_bets: Vec<Bet>,
    /// Whether all of those are above the ramp's base bet.
    calls_for_raise: bool,
}

impl BetAdvice {
    /// Returns `None` if the bet is not to be graded. It is graded only under the counting
    /// standard, and only if the bankroll covers the ramp's bet.
    fn new(session: &Session) -> Option<Self> {
        let state = &session.blackjack;
        let counting = &session.settings.counting;
        let (count, advised) = session.advised_bet();
        if session.settings.standard != Standard::Counting
            || advised.total() > state.table.bankroll()
        {
            return None;
        }

        let limits = state.table.setup().limits;
        let fair_bets = state.fair_bets(&session.settings);
        let calls_for_raise = fair_bets.iter().all(|&bet| counting.is_raised(bet, limits));
        Some(Self {
            count,
            advised,
            estimate: state.estimate_for_bet(&session.settings),
            fair_bets,
            calls_for_raise,
        })
    }
}

impl Practice {
    /// The decision at the table, if it is the player's turn.
    pub fn blackjack_question(&self, engines: &impl Engines) -> Option<Question> {
        let state = &self.session.blackjack;
        let settings = &self.session.settings;
        let indices = engines.indices(*state.table.rules(), &settings.counting);
        state.question(settings, indices.as_deref())
    }

    /// Makes a move at once, if it is legal. Grading takes longer, so the move is queued for that.
    pub(super) fn answer_move(&mut self, chosen: Move, engines: &impl Engines, now: Timestamp) {
        let Some(question) = self.blackjack_question(engines) else {
            return;
        };
        let table = &mut self.session.blackjack.table;
        let Some(round) = table.round() else {
            return;
        };
        let bet = round.bet().amount;
        let was_made = table.make_move(chosen);
        if !was_made {
            return;
        }

        let is_out_of_time = self
            .time_left_to_move(now)
            .is_some_and(|left| left.is_zero());
        let mut circumstances = self.close_question(&OpenQuestion::Move, now);
        // The dealer made this move, so it earns the player nothing, even if it was right.
        if is_out_of_time {
            circumstances.aided = true;
            if let Some(checkout) = &mut self.session.blackjack.checkout {
                checkout.timeouts = checkout.timeouts.saturating_add(1);
            }
        }
        self.session.blackjack.ungraded.push_back(Attempt {
            circumstances,
            question,
            chosen,
            bet,
        });
    }

    /// Grades the queued moves in order, and stops at the first whose advice is not ready.
    pub fn grade_moves(&mut self, engines: &impl Engines) {
        while let Some(attempt) = self.session.blackjack.ungraded.front() {
            let graded = if attempt.is_about_insurance() {
                Some(attempt.grade_by(None))
            } else {
                match engines.hint(attempt.question.position) {
                    Some(Ok(hint)) => Some(attempt.grade_by(Some(hint.clone()))),
                    Some(Err(_)) => None,
                    None => return,
                }
            };
            self.record_oldest_move(graded);
        }
    }

    /// Grades every queued move, computing the advice on this thread.
    pub fn grade_moves_now(&mut self) {
        while let Some(attempt) = self.session.blackjack.ungraded.front() {
            self.record_oldest_move(attempt.grade().ok());
        }
    }

    /// Takes the oldest move off the queue, and records it. `graded` is `None` if its shoe was too
    /// thin to value.
    fn record_oldest_move(&mut self, graded: Option<GradedAttempt>) {
        let state = &mut self.session.blackjack;
        state.ungraded.pop_front();

        if let Some(graded) = &graded {
            state.ledger.add_move(graded);
            if let Some(checkout) = &mut state.checkout
                && graded.calls_for_index_play()
            {
                checkout.add_index_play(graded);
            }
            self.record_decision(graded.decision());
        }

        self.table_verdicts.moves.push_front(graded);
        self.table_verdicts.moves.truncate(MAX_MOVE_VERDICTS);
    }

    /// Deals the next round if it is time to, and grades its bet if there is advice for it.
    pub(super) fn answer_bet(&mut self, now: Timestamp) {
        let advice = BetAdvice::new(&self.session);
        let advised = advice.as_ref().map(|advice| advice.advised);
        let Some(chosen) = self.deal_round(advised) else {
            return;
        };

        self.close_question(&OpenQuestion::RunningCount, now);
        let mut circumstances = self.close_question(&OpenQuestion::Bet, now);
        // The player may rest between rounds, so a bet is not timed.
        circumstances.took = None;

        let Some(advice) = advice else {
            return;
        };
        let graded = self.grade_bet(chosen, &advice, circumstances);
        if let Some(checkout) = &mut self.session.blackjack.checkout
            && advice.calls_for_raise
        {
            checkout.add_raised_bet(&graded);
        }
        self.table_verdicts.bet = Some(graded.clone());
        self.record_decision(Decision::Bet(graded));
    }

    /// Deals the next round, and clears the last round's verdicts. Returns the bet, or `None` if no
    /// round could be dealt.
    fn deal_round(&mut self, advised: Option<Bet>) -> Option<Bet> {
        let state = &mut self.session.blackjack;
        let verdicts = &mut self.table_verdicts;

        // A new summary starts from the winnings before the deal.
        let new_summary = state.new_summary();
        let starts_a_shoe = state.starts_a_shoe();
        let bet = state.deal(advised, &self.session.settings)?;

        if starts_a_shoe {
            verdicts.shoe_summary = None;
        }
        let summary = verdicts.shoe_summary.get_or_insert(new_summary);
        summary.rounds += 1;

        verdicts.moves.clear();
        verdicts.bet = None;
        Some(bet)
    }

    fn grade_bet(
        &self,
        chosen: Bet,
        advice: &BetAdvice,
        circumstances: Circumstances,
    ) -> GradedBet {
        let table = &self.session.blackjack.table;
        let other_seats = if table.rules().shuffle == Shuffle::CutCard {
            Some(table.setup().other_seats)
        } else {
            None
        };
        let is_fair = advice
            .fair_bets
            .iter()
            .any(|&fair| chosen.is_equivalent(fair));

        GradedBet {
            circumstances,
            count: advice.count,
            chosen,
            advised: advice.advised,
            estimate: advice.estimate,
            rests_on_estimate: is_fair && !chosen.is_equivalent(advice.advised),
            method: Some(self.count_method(Skill::Bet)),
            other_seats,
        }
    }

    /// Grades and records the running count, or the number of aces, that the player gave.
    pub(super) fn answer_count(&mut self, given: f64, now: Timestamp) {
        let circumstances = self.close_question(&OpenQuestion::RunningCount, now);
        let table = &self.session.blackjack.table;
        let (skill, correct) = self.session.count_check();
        let answer = CountAnswer {
            circumstances,
            skill,
            given,
            correct,
            method: Some(self.count_method(skill)),
            speed: None,
            other_seats: table.round().map(|round| round.setup().other_seats),
        };

        if answer.is_right() && skill == Skill::Table {
            self.table_verdicts.last_right_count = Some(table.shoe_position());
        }
        self.record_decision(Decision::Count(answer));
    }

    fn count_method(&self, skill: Skill) -> CountMethod {
        let decks = self.session.blackjack.table.rules().decks;
        CountMethod::new(skill, &self.session.settings.counting, decks)
    }

    /// Adds a decision to the summary of this shoe, and to any checkout.
    pub(super) fn add_to_table_summaries(&mut self, decision: &Decision) {
        if let Some(summary) = &mut self.table_verdicts.shoe_summary {
            summary.add(decision, decision.is_right());
        }
        if let Some(checkout) = &mut self.session.blackjack.checkout {
            checkout.add(decision);
        }
    }

    /// Values the bets whose shoes now have an edge, and adds what the wrong ones cost to the
    /// summaries.
    pub(super) fn value_bets(&mut self, engines: &impl Engines) {
        let state = &mut self.session.blackjack;
        state.ledger.value_pending_bets(|pending| {
            // A shoe that cannot finish a round is given no edge.
            let edge = engines.edge(pending.rules, pending.shoe)?.unwrap_or(0.0);

            let cost = edge * pending.short_by.as_chips();
            if let Some(summary) = &mut self.table_verdicts.shoe_summary {
                summary.add_bet_cost(cost);
            }
            if let Some(checkout) = &mut state.checkout {
                checkout.summary.add_bet_cost(cost);
            }
            Some(edge)
        });
    }
}
