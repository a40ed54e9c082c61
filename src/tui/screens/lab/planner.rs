//! The planner: a trip's terms and a ramp, and what they make in this game and in another.

use std::ops::RangeInclusive;

use crossterm::event::KeyCode;

use crate::blackjack::counting::{CountScale, Ramp, Units};
use crate::blackjack::exact::Unplayable;
use crate::blackjack::simulation::{
    Bankroll, EdgeByCount, Hours, RampConstraints, Risk, RoundsAnHour, Strategy, Trip,
};
use crate::blackjack::{Bet, Boxes, Limits, Money, PRESETS, Preset, Rules, Setup};
use crate::random::Seed;
use crate::setting::{Choice, Step, keywords};
use crate::training::blackjack::CountSettings;
use crate::training::{BlackjackChange, Engines, Session};
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, UP_DOWN, Verb};
use crate::tui::jobs::{DeriveIndices, Job, work};
use crate::tui::notice::Notice;
use crate::tui::pane::{Request, Screen};

work!(Slow MeasureGame(rules: Rules, strategy: Strategy, seed: Seed, rounds: u64) -> Result<EdgeByCount, Unplayable> {
    EdgeByCount::measure(rules, &strategy, seed, rounds)
});

keywords!(Term as "the term" {
    Bankroll = "Bankroll",
    Least = "Smallest bet",
    Most = "Largest bet",
    Rounds = "Rounds an hour",
    Hours = "Hours",
    Risk = "Risk to run",
    SitsOut = "May sit out",
    Versus = "Compare",
});

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Row {
    Term(Term),
    /// The bet at this count.
    Bet(i32),
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Row(Step),
    Change(Step),
    Boxes,
    Propose,
    Play,
}

/// The terms that a plan takes from the table.
#[derive(Debug, Clone, PartialEq)]
struct TableTerms {
    bankroll: Bankroll,
    limits: Limits,
    bets: (Ramp, Money),
}

impl TableTerms {
    fn of(session: &Session) -> Self {
        let table = &session.blackjack.table;
        let settings = &session.settings;
        let chips = if table.needs_rebuy() {
            table.setup().buy_in
        } else {
            table.bankroll()
        };
        let bets = (settings.counting.ramp.clone(), settings.counting.unit);
        Self {
            bankroll: Bankroll::clamped(chips.as_chips()),
            limits: table.setup().limits,
            bets,
        }
    }
}

/// The plan as it is being edited. A term is the table's own for as long as the player has not changed it here.
#[derive(Debug, Clone)]
pub struct Plan {
    pub trip: Trip,
    pub limits: Limits,
    pub risk: Risk,
    pub sits_out: bool,
    pub versus: Option<&'static Preset>,
    pub ramp: Ramp,
    pub unit: Money,
    pub row: Row,
    /// The table's terms when the plan last saw them.
    table: TableTerms,
    /// The table's count when the plan last saw it.
    scale: CountScale,
    /// The count that the ramp is for. A running count means something else in the compared game's shoe.
    ramp_scale: CountScale,
}

/// The round figure next above or below one: 10, 15, 20, 30 and so on.
fn stepped(figure: f64, step: Step) -> f64 {
    let round = (0..9).flat_map(|power| {
        [1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0].map(|digits| (digits * 10_f64.powi(power)).floor())
    });
    step.past(figure, round)
}

impl Plan {
    pub fn of(session: &Session) -> Self {
        let table = TableTerms::of(session);
        Self {
            trip: Trip {
                bankroll: table.bankroll,
                ..Trip::USUAL
            },
            limits: table.limits,
            risk: Risk::clamped(10.0),
            sits_out: false,
            versus: None,
            ramp: table.bets.0.clone(),
            unit: table.bets.1,
            row: Row::Term(Term::Bankroll),
            table,
            scale: session.count_scale(),
            ramp_scale: session.count_scale(),
        }
    }

    fn terms(&self) -> TableTerms {
        TableTerms {
            bankroll: self.trip.bankroll,
            limits: self.limits,
            bets: (self.ramp.clone(), self.unit),
        }
    }

    /// The plan with what has changed at the table since it was last touched.
    #[must_use]
    pub fn following(mut self, session: &Session) -> Self {
        fn follow<T: PartialEq>(own: T, was: T, now: T) -> T {
            if own == was { now } else { own }
        }
        let (own, now) = (self.terms(), TableTerms::of(session));
        let was = std::mem::replace(&mut self.table, now.clone());
        self.trip.bankroll = follow(own.bankroll, was.bankroll, now.bankroll);
        self.limits = follow(own.limits, was.limits, now.limits);
        (self.ramp, self.unit) = follow(own.bets, was.bets, now.bets);
        let scale = session.count_scale();
        if !scale.is_alike(&self.scale) {
            // An edited ramp was made for the old count, and the table's own has been refitted.
            (self.ramp, self.unit) = self.table.bets.clone();
        }
        if self.terms().bets == self.table.bets {
            self.ramp_scale = scale.clone();
        }
        self.scale = scale;
        self
    }

    /// The table's game, and then the one that it is compared with.
    pub fn games(&self, cx: &Context) -> impl Iterator<Item = Rules> + use<> {
        [cx.session().blackjack.chosen_rules()]
            .into_iter()
            .chain(self.versus.map(|preset| preset.rules))
    }

    /// The player's way of counting, with the indices that they would use in this game's shoe.
    fn counting(rules: Rules, cx: &Context) -> CountSettings {
        let mut counting = cx.session().settings.counting.clone();
        counting.refit(&cx.session().count_scale(), rules.decks);
        counting
    }

    /// The plan's ramp, converted to this game's shoe.
    pub fn ramp_for(&self, rules: Rules) -> Ramp {
        let scale = CountScale {
            decks: rules.decks,
            ..self.ramp_scale.clone()
        };
        scale.convert_ramp(&self.ramp, &self.ramp_scale)
    }

    fn measuring(rules: Rules, cx: &Context) -> Option<MeasureGame> {
        let counting = Self::counting(rules, cx);
        let indices = cx.results.indices(rules, &counting)?;
        let others = cx.session().blackjack.table.setup().others;
        // The ramp is left out, so that changing it measures nothing again.
        let strategy = Strategy::counting(counting.counter, indices, Ramp::default(), others);
        Some(MeasureGame(
            rules,
            strategy,
            cx.session().seed,
            cx.run_lengths.planner,
        ))
    }

    pub fn jobs(&self, cx: &Context) -> Vec<Job> {
        let mut jobs = Vec::new();
        for rules in self.games(cx) {
            jobs.push(
                DeriveIndices::new(rules, &Self::counting(rules, cx), cx.results.cache()).into(),
            );
            jobs.extend(Self::measuring(rules, cx).map(Job::from));
        }
        jobs
    }

    pub fn profile(rules: Rules, cx: &Context) -> Option<&EdgeByCount> {
        cx.results.get(&Self::measuring(rules, cx)?)?.as_ref().ok()
    }

    pub fn bet(&self, count: i32) -> Bet {
        self.ramp.in_chips(count, self.unit, self.limits)
    }

    /// The counts whose bets can be edited: the ramp's own, and those around where the edge turns.
    pub fn counts(&self, cx: &Context) -> RangeInclusive<i32> {
        let (own, turn) = (
            self.ramp.counts(),
            Self::profile(cx.session().blackjack.chosen_rules(), cx)
                .map_or(1, EdgeByCount::turning_count),
        );
        (turn - 5).min(*own.start())..=(turn + 8).max(*own.end())
    }

    pub fn rows(&self, cx: &Context) -> impl DoubleEndedIterator<Item = Row> + Clone + use<> {
        Term::all()
            .map(Row::Term)
            .chain(self.counts(cx).map(Row::Bet))
    }

    /// The game that a proposal is for and that goes to the table: the other one while its row is chosen.
    fn chosen_game(&self, cx: &Context) -> Rules {
        self.versus
            .filter(|_| self.row == Row::Term(Term::Versus))
            .map_or(cx.session().blackjack.chosen_rules(), |preset| preset.rules)
    }

    pub fn bindings(&self, cx: &Context) -> Vec<Binding<Command>> {
        vec![
            Binding::pair(UP_DOWN, Command::Row, "choose", "Choose a term or a bet").help_only(),
            Binding::pair(LEFT_RIGHT, Command::Change, "change", "Change it"),
            Binding::new(
                Verb::Advice,
                Command::Propose,
                "propose",
                "A new ramp, for your risk",
            )
            .when(Self::profile(self.chosen_game(cx), cx).is_some()),
            Binding::new(
                KeyCode::Enter,
                Command::Play,
                "play",
                "Take it all to the table",
            ),
            Binding::new(
                Verb::Boxes,
                Command::Boxes,
                "boxes",
                "One box, two, or sit out",
            )
            .when(matches!(self.row, Row::Bet(_)))
            .help_only(),
        ]
    }

    pub fn perform(&mut self, command: Command, cx: &Context) -> Vec<Request> {
        match (command, self.row) {
            (Command::Row(step), row) => self.row = step.cycle(self.rows(cx), &row).unwrap_or(row),
            (Command::Change(step), Row::Term(term)) => self.change(term, step),
            (Command::Change(step), Row::Bet(count)) => self.edit(count, cx, |bet| {
                Units::nearest(
                    step.past(
                        bet.each(),
                        (0..=Units::MOST).map(f64::from).chain([1.5, 2.5]),
                    ),
                    bet.boxes().max(Boxes::ONE),
                )
            }),
            (Command::Boxes, Row::Bet(count)) => self.edit(count, cx, |bet| {
                Units::nearest(bet.each().max(1.0), bet.boxes().cycled(Step::Forward))
            }),
            (Command::Boxes, _) => {}
            (Command::Propose, _) => {
                return Vec::from_iter(self.propose(cx).map(Notice::problem).map(Request::Notify));
            }
            (Command::Play, _) => return self.take_to_table(cx),
        }
        Vec::new()
    }

    fn change(&mut self, term: Term, step: Step) {
        let (
            Trip {
                bankroll,
                rounds_an_hour,
                hours,
            },
            limits,
        ) = (&mut self.trip, self.limits);
        let bet = |amount| step.past(amount, Limits::WIDEST.usual_bets());
        match term {
            Term::Bankroll => *bankroll = Bankroll::clamped(stepped(bankroll.get(), step)),
            Term::Least => {
                self.limits = Limits::new(bet(limits.least()), limits.most()).unwrap_or(limits)
            }
            Term::Most => {
                self.limits = Limits::new(limits.least(), bet(limits.most())).unwrap_or(limits)
            }
            Term::Rounds => {
                *rounds_an_hour = RoundsAnHour::clamped(stepped(rounds_an_hour.get(), step))
            }
            Term::Hours => *hours = Hours::clamped(stepped(hours.get(), step)),
            Term::Risk => self.risk = Risk::clamped(stepped(self.risk.get(), step)),
            Term::SitsOut => self.sits_out = !self.sits_out,
            Term::Versus => {
                self.versus = step
                    .cycle(
                        [None].into_iter().chain(PRESETS.iter().map(Some)),
                        &self.versus,
                    )
                    .flatten()
            }
        }
    }

    fn edit(&mut self, edited: i32, cx: &Context, edit: impl Fn(Units) -> Units) {
        let bet = |count| {
            if count == edited {
                edit(self.ramp.bet(count))
            } else {
                self.ramp.bet(count)
            }
        };
        let counts = self.counts(cx);
        self.ramp = Ramp::trimmed(*counts.start(), &Vec::from_iter(counts.clone().map(bet)))
            .unwrap_or_else(|| self.ramp.clone());
    }

    /// Takes the proposed ramp, and gives anything that must be said of it.
    fn propose(&mut self, cx: &Context) -> Option<String> {
        let profile = Self::profile(self.chosen_game(cx), cx)?;
        let wish = RampConstraints {
            bankroll: self.trip.bankroll,
            limits: self.limits,
            risk: self.risk,
            sits_out: self.sits_out,
        };
        let Some(ramp) = profile.propose(wish) else {
            return Some(EdgeByCount::UNBEATABLE.to_owned());
        };
        (self.ramp, self.unit) = (ramp, self.limits.least());
        self.ramp_scale.decks = self.chosen_game(cx).decks;
        profile.remark(&self.ramp, wish)
    }

    fn take_to_table(&mut self, cx: &Context) -> Vec<Request> {
        let table = &cx.session().blackjack.table;
        let checkout = &cx.session().blackjack.checkout;
        if checkout.is_some() || !table.is_between_rounds() {
            let waiting = if checkout.is_some() {
                "checkout"
            } else {
                "round"
            };
            return vec![Request::Notify(Notice::problem(format!(
                "Finish the {waiting} at the table first."
            )))];
        }
        let game = self.chosen_game(cx);
        self.ramp = self.ramp_for(game);
        self.ramp_scale.decks = game.decks;
        self.table = self.terms();
        vec![
            Request::change(BlackjackChange::Setup(Setup {
                limits: self.limits,
                ..table.setup()
            })),
            Request::change(BlackjackChange::Rules(game)),
            Request::settings(cx, |new| {
                new.take_up_counting();
                new.counting.refit(&cx.session().count_scale(), game.decks);
                (new.counting.ramp, new.counting.unit) = (self.ramp.clone(), self.unit);
            }),
            Request::change(BlackjackChange::BeginTrip(Money::nearest(
                self.trip.bankroll.get(),
            ))),
            Request::Show(Screen::Table),
            Request::Notify(Notice::news(
                "The table has your game, limits, bankroll and ramp, and grades your bets.",
            )),
        ]
    }
}
