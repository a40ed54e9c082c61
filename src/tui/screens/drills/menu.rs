//! The list of drills, and what the chosen one is for.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::counting;
use super::state::DrillsScreen;
use crate::blackjack::rules::options::Shuffle;
use crate::blackjack::{OtherSeats, Setup};
use crate::setting::{Choice, Step};
use crate::text::{counted, seconds};
use crate::training::blackjack::{CountDisplay, Skill, Standard};
use crate::training::coach::{DrillPlanner, FULL_TABLE, PlayerRecord, Stage, Topic};
use crate::training::{BlackjackChange, Hints, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::input::{Binding, LEFT_RIGHT, Presses, UP_DOWN, Verb};
use crate::tui::notice::Notice;
use crate::tui::pane::{Request, Screen};
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_prose, stages, take_last_rows, take_rows};

const ROWS: usize = 14;

/// A row of the menu. The last two are played at the table rather than drilled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Drill(Topic),
    FullTable,
    Checkout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Row(Step),
    Change(Step),
    Start,
}

fn rows(screen: &DrillsScreen) -> [Kind; ROWS] {
    let skill = |skill| Kind::Drill(Topic::Counting(skill));
    [
        Kind::Drill(Topic::Today),
        Kind::Drill(Topic::Chart(screen.hands)),
        Kind::Drill(Topic::Preflop),
        skill(Skill::Running),
        skill(Skill::Countdown),
        skill(Skill::Pairs),
        skill(Skill::Glance),
        skill(Skill::Tray),
        skill(Skill::TrueCount),
        Kind::Drill(Topic::Indices),
        Kind::Drill(Topic::IndicesByTray),
        skill(Skill::Bet),
        Kind::FullTable,
        Kind::Checkout,
    ]
}

fn chosen(screen: &DrillsScreen) -> Kind {
    rows(screen)[screen.row]
}

pub fn bindings(screen: &DrillsScreen) -> Vec<Binding<Command>> {
    let has_choice = match chosen(screen) {
        Kind::Drill(Topic::Counting(skill)) => skill.cards_at_once().is_some(),
        row => matches!(row, Kind::Drill(Topic::Chart(_))),
    };
    vec![
        Binding::new(KeyCode::Enter, Command::Start, "start", "Start the drill")
            .or(Verb::GoOn, Command::Start),
        Binding::pair(UP_DOWN, Command::Row, "choose", "Choose a drill"),
        Binding::pair(
            LEFT_RIGHT,
            Command::Change,
            "change",
            "Change its hands or its speed",
        )
        .when(has_choice),
    ]
}

pub fn perform(screen: &mut DrillsScreen, command: Command, cx: &Context) -> Vec<Request> {
    match (command, chosen(screen)) {
        (Command::Row(step), _) => screen.row = step.cycle(0..ROWS, &screen.row).unwrap_or(0),
        (Command::Change(step), Kind::Drill(Topic::Chart(hands))) => {
            screen.hands = hands.cycled(step)
        }
        (Command::Change(step), _) => {
            return vec![Request::settings(cx, |new| {
                new.count_speed = new.count_speed.stepped(step)
            })];
        }
        (Command::Start, Kind::Drill(topic)) => return Request::drill(topic),
        (Command::Start, Kind::FullTable) => return sit_at_a_full_table(cx),
        (Command::Start, Kind::Checkout) => return begin_checkout(cx),
    }
    Vec::new()
}

fn sit_at_a_full_table(cx: &Context) -> Vec<Request> {
    let setup = cx.session().blackjack.table.setup();
    let others = setup.others.max(OtherSeats::clamped(FULL_TABLE));
    vec![
        Request::settings(cx, |new| {
            (new.standard, new.hints, new.counting.display) =
                (Standard::Counting, Hints::AfterMove, CountDisplay::Hidden);
        }),
        Request::change(BlackjackChange::Setup(Setup { others, ..setup })),
        Request::Show(Screen::Table),
        Request::Notify(Notice::news(
            "Others sit down, and the count is hidden. Press o to change that.",
        )),
    ]
}

fn begin_checkout(cx: &Context) -> Vec<Request> {
    let refusal = |text| vec![Request::Notify(Notice::problem(text))];
    match cx.session() {
        session if session.blackjack.checkout.is_some() => vec![Request::Show(Screen::Table)],
        session if session.blackjack.chosen_rules().shuffle == Shuffle::Continuous => {
            refusal("A shuffling machine leaves nothing to count. Press o to choose a cut card.")
        }
        session if !session.blackjack.table.is_between_rounds() => {
            refusal("Finish the round at the table first.")
        }
        session => {
            let mut requests = vec![
                Request::change(BlackjackChange::BeginCheckout),
                Request::Show(Screen::Table),
            ];
            if let Some(warning) = why_no_pass(session) {
                requests.push(Request::Notify(Notice::problem(warning)));
            }
            requests
        }
    }
}

/// Why the player's options leave a checkout nothing to test in one of its parts, if they do.
fn why_no_pass(session: &Session) -> Option<&'static str> {
    let counting = &session.settings.counting;
    if !counting.ever_raises(session.blackjack.table.setup().limits) {
        Some("Your ramp never raises its bet here, so this checkout is only practice.")
    } else if !counting.has_indices() {
        Some("You use no indices, so this checkout is only practice.")
    } else {
        None
    }
}

/// What is due now, or else when something will be.
fn due(cx: &Context, record: &PlayerRecord) -> Option<String> {
    let days: Vec<u32> = record
        .schedule(&cx.games(), cx.now.date)
        .map(|(_, days)| days)
        .collect();
    let soonest = *days.iter().min()?;
    let how_many = days.iter().filter(|&&days| days == soonest).count();
    Some(match soonest {
        0 => format!("{how_many} due"),
        1 => format!("{how_many} due tomorrow"),
        _ => format!("{how_many} due in {}", counted(soonest, "day")),
    })
}

fn status(cx: &Context, row: Kind) -> Option<String> {
    let Kind::Drill(topic) = row else { return None };
    match topic {
        Topic::Today => due(cx, cx.practice.record()?),
        Topic::Chart(hands) => Some(format!("‹ {hands} ›")),
        Topic::Counting(Skill::Countdown) => cx
            .practice
            .record()?
            .best_countdown
            .map(|best| format!("best {}", seconds(best))),
        Topic::Counting(skill) if skill.cards_at_once().is_some() => Some(format!(
            "‹ {} a second ›",
            cx.session().settings.count_speed.cards_a_second()
        )),
        _ => None,
    }
}

const fn about(row: Kind) -> &'static str {
    let topic = match row {
        Kind::Drill(topic) => topic,
        Kind::FullTable => {
            return "Everything at once: the table with other players, the count hidden, and your plays and bets graded by your count.";
        }
        Kind::Checkout => {
            return "Two shoes or more at casino pace, until raised bets and index plays have come up, with the count hidden and no help. A report follows on your plays, bets, insurance and count, and on what the slips cost.";
        }
    };
    match topic {
        Topic::Today
        | Topic::Leak(_)
        | Topic::Lesson(_)
        | Topic::Mistakes(_)
        | Topic::TestOut(_) => {
            "Ten minutes chosen for you: what is due, your costliest leak, and the next lesson. Press u for it on any screen."
        }
        Topic::Chart(_) => {
            "The chart for your rules, one key a card. The hands that you stand to lose most on come first."
        }
        Topic::Indices => {
            "The plays that change with the count, each asked just above or just below its index."
        }
        Topic::IndicesByTray => {
            "The index plays as a table asks them: you have the running count and the tray, and work out the rest."
        }
        Topic::Preflop | Topic::Spot(_) => {
            "Poker spots for the table, seats and stack in your options, the costliest to forget first."
        }
        Topic::Counting(Skill::Running | Skill::Table) => {
            "Twenty cards go by. Start at 0, add each card's value, and give the total."
        }
        Topic::Counting(Skill::Countdown) => {
            "Turn a whole deck as fast as you can count it, from 0. Four cards stay back, so the total is not known."
        }
        Topic::Counting(Skill::Pairs) => {
            "Cards go by in twos. A plus and a minus cancel, so count only what is left."
        }
        Topic::Counting(Skill::Glance) => {
            "Seven hands show at once, for a moment. Cancel what you can, and give the total."
        }
        Topic::Counting(Skill::Tray) => {
            "Judge from the discards how many decks are left in the shoe."
        }
        Topic::Counting(Skill::TrueCount) => "Divide the running count by the decks left.",
        Topic::Counting(Skill::Bet) => {
            "From the running count and the decks left, to the bet on your ramp."
        }
    }
}

pub fn draw(
    screen: &DrillsScreen,
    cx: &Context,
    [mut list, mut side]: [Rect; 2],
    canvas: &mut Canvas,
) {
    let height = list.height / ROWS as u16;
    for (row, kind) in rows(screen).into_iter().enumerate() {
        let (mark, style) = if row == screen.row {
            ('▸', theme::felt::ACCENT)
        } else {
            (' ', theme::PLAIN)
        };
        let name = Span::styled(format!("{mark} {:18}", title(kind)), style);
        let status = Span::styled(status(cx, kind).unwrap_or_default(), theme::felt::MUTED);
        let place = take_rows(&mut list, height);
        canvas
            .targets
            .add(place, Presses::to_row(screen.row, row, KeyCode::Enter));
        draw_lines(
            [Line::from(vec![name, status])],
            take_last_rows(&mut { place }, height.min(2)),
            canvas,
        );
    }

    let stage = if let Kind::Drill(topic) = chosen(screen) {
        topic.stage()
    } else {
        Some(Stage::FullTable)
    };
    match cx.path() {
        Some(_) if chosen(screen) == Kind::Drill(Topic::Preflop) => {}
        Some(path) => draw_lines(
            stages::path(&path, stage),
            take_last_rows(&mut side, stages::HEIGHT),
            canvas,
        ),
        None => draw_lines(
            [Line::styled("Reading your history…", theme::MUTED)],
            take_last_rows(&mut side, 1),
            canvas,
        ),
    }
    let mut text = vec![
        Line::styled(title(chosen(screen)), theme::STRONG),
        Line::raw(about(chosen(screen))),
        Line::default(),
    ];
    match chosen(screen) {
        Kind::Drill(Topic::Counting(skill)) => text.extend(counting::crib(skill, cx.session())),
        Kind::Drill(Topic::Today) => text.extend(cx.planner().iter().flat_map(agenda)),
        _ => {}
    }
    draw_prose(text, side, canvas);
}

fn agenda(planner: &DrillPlanner<'_>) -> impl Iterator<Item = Line<'static>> + use<> {
    let leak = planner
        .costliest_leak()
        .map(|leak| format!("Leak: {}", leak.lesson.word()));
    let lesson = planner
        .next_lessons()
        .first()
        .map(|lesson| format!("Next lesson: {}", lesson.word()));
    leak.into_iter()
        .chain(lesson)
        .map(|text| Line::styled(text, theme::ACCENT))
}

fn title(row: Kind) -> String {
    match row {
        Kind::Drill(topic) => topic.title(),
        Kind::FullTable => "Full table".into(),
        Kind::Checkout => "Checkout".into(),
    }
}
