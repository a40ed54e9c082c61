//! Everything that the advisor says about one decision.

use super::dealer::Showdown;
use super::route::{Route, Start};
use super::{DealerOdds, HandValues, PeekCondition, SplitHand, Unplayable, UpCardContext};
use crate::blackjack::odds::HANDS;
use crate::blackjack::{Action, PlayerFinish, Position};

#[derive(Debug, Clone, Copy, PartialEq, serde::Serialize)]
pub struct Chances {
    pub win: f64,
    pub push: f64,
    pub loss: f64,
}

impl Chances {
    fn new(Showdown { win, push }: Showdown, basis: PeekCondition) -> Self {
        let (win, push) = (basis.chance(win).clamp(0.0, 1.0), basis.chance(push));
        Self {
            win,
            push,
            loss: (1.0 - win - push).max(0.0),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ActionValue {
    pub action: Action,
    /// The average result in bets, extra stakes included, with perfect play afterwards.
    pub value: f64,
    /// The chances of how the hand ends. For a split, they are those of one of its hands without resplitting.
    pub chances: Chances,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Advice {
    /// Each legal action; standing always is one, and comes first.
    pub options: Vec<ActionValue>,
    pub dealer: DealerOdds,
}

impl Advice {
    pub fn best(&self) -> &ActionValue {
        Action::best_of(self.options.iter().map(|option| (option, option.value)))
            .map_or(&self.options[0], |(best, _)| best)
    }

    pub fn of(&self, action: Action) -> Option<&ActionValue> {
        self.options.iter().find(|option| option.action == action)
    }

    /// The options, best first.
    pub fn ranked(&self) -> impl Iterator<Item = &ActionValue> {
        let values: Vec<_> = self
            .options
            .iter()
            .map(|option| (option.action, option.value))
            .collect();
        Action::ranked(&values)
            .into_iter()
            .filter_map(|action| self.of(action))
    }
}

pub fn advise(position: &Position) -> Result<Advice, Unplayable> {
    let Position {
        rules,
        turn,
        up,
        unseen,
    } = *position;
    let showing = UpCardContext {
        rules,
        up,
        pool: unseen + turn.cards,
    };
    let dealer = DealerOdds::before_peek(&rules, up, unseen)?.knowing(position.is_after_peek())?;
    if turn.is_blackjack() {
        let chances = Chances::new(
            Showdown {
                win: 1.0 - dealer.blackjack(),
                push: dealer.blackjack(),
            },
            PeekCondition::BEFORE_PEEK,
        );
        let value = showing.unplayed_against(PlayerFinish::Blackjack, dealer.blackjack());
        return Ok(Advice {
            options: vec![ActionValue {
                action: Action::Stand,
                value,
                chances,
            }],
            dealer,
        });
    }

    let basis = showing.basis(position)?;
    let hand = HANDS.find(turn.cards.cards());
    let solved = HandValues::solve(showing, hand, rules.most_cards(turn.split_from))?;
    let mut options = Vec::new();
    for action in position.actions() {
        let (value, showdown) = match (solved.value(hand, action), SplitHand::new(showing, turn)) {
            (Some(value), _) => {
                let route = Route::follow(&showing, hand, &[Start { hand, action }], |hand| {
                    solved.hits(hand)
                });
                (value, route.showdown(&showing, hand)?)
            }
            (None, Some(split)) => {
                let policy = split.best_policy()?;
                (
                    split.best_value(&policy, f64::MIN)?,
                    split.showdown(&policy)?,
                )
            }
            (None, None) => continue,
        };
        options.push(ActionValue {
            action,
            value: basis.value(value),
            chances: Chances::new(showdown, basis),
        });
    }
    Ok(Advice { options, dealer })
}
