//! The exact advice for one decision: each legal action's EV and chances, and the dealer's odds.

use super::dealer::Showdown;
use super::reached_hands::{FirstMove, ReachedHands};
use super::{DealerOdds, HandValues, PeekCondition, SplitHand, UnplayableError, UpCardContext};
use crate::blackjack::odds::HANDS;
use crate::blackjack::{Action, PlayerFinish, Position};

/// The chances of how a hand ends.
#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Chances {
    pub win: f64,
    pub push: f64,
    pub loss: f64,
}

impl Chances {
    fn new(showdown: Showdown, peek: PeekCondition) -> Self {
        // Rounding can take a chance just outside 0 to 1.
        let win = peek.chance(showdown.win).clamp(0.0, 1.0);
        let push = peek.chance(showdown.push);
        let loss = (1.0 - win - push).max(0.0);
        Self { win, push, loss }
    }
}

/// What one action leads to.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ActionValue {
    pub action: Action,
    /// The EV in bets, extra stakes included, with perfect play afterwards.
    pub ev: f64,
    /// For a split, these are the chances of one of its hands, without resplitting.
    pub chances: Chances,
}

/// Everything that the advisor says about one decision.
#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    /// Each legal action. Standing is always legal, and comes first.
    pub options: Vec<ActionValue>,
    pub dealer: DealerOdds,
}

impl Advice {
    /// The option with the highest EV. Of options that tie, it is the first.
    pub fn best(&self) -> &ActionValue {
        let evs = self.options.iter().map(|option| (option, option.ev));
        match Action::best_of(evs) {
            Some((best, _)) => best,
            None => &self.options[0],
        }
    }

    /// The option for `action`, if that is legal.
    pub fn option(&self, action: Action) -> Option<&ActionValue> {
        self.options.iter().find(|option| option.action == action)
    }

    /// The options, best first.
    pub fn ranked(&self) -> impl Iterator<Item = &ActionValue> {
        let evs: Vec<(Action, f64)> = self
            .options
            .iter()
            .map(|option| (option.action, option.ev))
            .collect();
        Action::ranked(&evs)
            .into_iter()
            .filter_map(|action| self.option(action))
    }
}

/// Values every legal action at `position`.
///
/// Fails if a line of play could run out of cards, or if the position follows a peek that had to
/// find a blackjack.
pub fn advise(position: &Position) -> Result<Advice, UnplayableError> {
    let context = UpCardContext::from_position(position)?;
    let dealer = DealerOdds::before_peek(&position.rules, position.up, position.unseen)?
        .conditioned_on_peek(position.is_after_peek())?;

    let options = if position.hand.is_blackjack() {
        vec![stand_on_blackjack(&context, dealer.blackjack_chance())]
    } else {
        value_actions(context, position)?
    };
    Ok(Advice { options, dealer })
}

/// The only option that a blackjack has. `dealer_blackjack_chance` already allows for any peek.
fn stand_on_blackjack(context: &UpCardContext, dealer_blackjack_chance: f64) -> ActionValue {
    let showdown = Showdown {
        win: 1.0 - dealer_blackjack_chance,
        push: dealer_blackjack_chance,
    };
    ActionValue {
        action: Action::Stand,
        ev: context.unplayed_ev_given(PlayerFinish::Blackjack, dealer_blackjack_chance),
        chances: Chances::new(showdown, PeekCondition::BEFORE_PEEK),
    }
}

fn value_actions(
    context: UpCardContext,
    position: &Position,
) -> Result<Vec<ActionValue>, UnplayableError> {
    let peek = context.peek_condition(position)?;
    let option = |action, ev, showdown| ActionValue {
        action,
        ev: peek.ev(ev),
        chances: Chances::new(showdown, peek),
    };

    let hand = HANDS.find(position.hand.cards.cards());
    let max_cards = position.rules.max_cards(position.hand.split_from);
    let values = HandValues::solve(context, hand, max_cards)?;

    let mut options = Vec::new();
    for action in position.actions() {
        if let Some(ev) = values.ev(hand, action) {
            let showdown = showdown_after(&values, FirstMove { hand, action })?;
            options.push(option(action, ev, showdown));
        } else if let Some(split) = SplitHand::new(context, position.hand) {
            let policy = split.best_policy()?;
            let ev = split.best_ev_or(&policy, f64::MIN)?;
            options.push(option(action, ev, split.showdown(&policy)?));
        }
    }
    Ok(options)
}

/// The chances of winning and pushing after `first_move`, with perfect play from there.
fn showdown_after(values: &HandValues, first_move: FirstMove) -> Result<Showdown, UnplayableError> {
    let root = first_move.hand;
    let hits = |hand| values.prefers_hit(hand);
    let reached = ReachedHands::follow(&values.context, root, &[first_move], hits);
    reached.showdown(&values.context, root)
}
