//! The menu of Today, the courses and the drills, with a description of the selected one.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::cheat_sheet;
use super::state::{DrillsScreen, Page};
use crate::blackjack::rules::Shuffle;
use crate::blackjack::{OtherSeats, Setup};
use crate::setting::{Choice, Step};
use crate::text::{counted, seconds};
use crate::training::blackjack::{CountDisplay, Skill, Standard};
use crate::training::coach::{DrillPlanner, FULL_TABLE_OTHERS, Stage, Topic};
use crate::training::course::Course;
use crate::training::{BlackjackChange, GameKind, Help, Hints, Screen, Session};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::dialogs::start_today;
use crate::tui::input::{Binding, KeyPresses, LEFT_RIGHT, Shortcut, UP_DOWN};
use crate::tui::notice::Notice;
use crate::tui::pane::Request;
use crate::tui::style::theme;
use crate::tui::widgets::{draw_lines, draw_paragraph, stages, take_rows};

/// The width of the column of titles.
const TITLE_WIDTH: usize = 18;

/// The most columns that the details take. Longer lines would be hard to read.
const MAX_DETAILS_WIDTH: u16 = 72;

/// A row of the menu.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Entry {
    Drill(Topic),
    /// A course, which has a page of its own.
    Course(Course),
    /// Counting among other players, on the Table screen.
    FullTable,
    /// A test of all the counting skills together, on the Table screen.
    Checkout,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Select(Step),
    /// Changes the selected drill's option: its hands or its speed.
    ChangeOption(Step),
    Start,
}

impl Entry {
    fn title(self) -> String {
        match self {
            Self::Drill(topic) => topic.title(),
            Self::Course(course) => Page::for_course(course).to_string(),
            Self::FullTable => "Full table".into(),
            Self::Checkout => "Checkout".into(),
        }
    }

    const fn description(self) -> &'static str {
        match self {
            Self::Drill(topic) => topic_description(topic),
            Self::Course(Course::Blackjack) => {
                "Short lessons teach the best play for every hand, beginning with the rules that save you most."
            }
            Self::Course(Course::Counting) => {
                "Short lessons teach you to keep a count, and to change your bets and plays with it."
            }
            Self::Course(Course::Poker) => {
                "Short lessons teach which hands to play before the flop, in the game that your options choose."
            }
            Self::FullTable => {
                "You count at the table among other players, with the count hidden. Your plays and bets are \
                 graded by your count."
            }
            Self::Checkout => {
                "This is a test of two shoes or more at casino pace, with no help. A report follows on your \
                 plays, bets and count, and on what your mistakes cost."
            }
        }
    }

    fn is_about_poker(self, cx: &Context) -> bool {
        match self {
            Self::Drill(Topic::Today) => cx
                .drill_planner()
                .is_some_and(|planner| !planner.covers(GameKind::Blackjack)),
            other => matches!(
                other,
                Self::Drill(Topic::Preflop) | Self::Course(Course::Poker)
            ),
        }
    }

    /// The stage of the blackjack learning path that the entry trains.
    fn stage(self) -> Option<Stage> {
        match self {
            Self::Drill(topic) => topic.stage(),
            Self::Course(_) => None,
            Self::FullTable | Self::Checkout => Some(Stage::FullTable),
        }
    }

    /// Whether the entry has an option for the Left and Right keys to change.
    fn has_option(self) -> bool {
        match self {
            Self::Drill(Topic::Chart(_)) => true,
            Self::Drill(Topic::Counting(skill)) => skill.cards_at_once().is_some(),
            _ => false,
        }
    }

    /// The note after the title: the cards that are due, the lessons learnt, the best time, or the option's value.
    fn status(self, cx: &Context) -> Option<String> {
        let topic = match self {
            Self::Drill(topic) => topic,
            Self::Course(course) => return describe_lessons_learnt(course, &cx.drill_planner()?),
            Self::FullTable | Self::Checkout => return None,
        };
        match topic {
            Topic::Today => describe_cards_due(cx, &cx.drill_planner()?),
            Topic::Chart(hands) => Some(format!("‹ {hands} ›")),
            Topic::Counting(Skill::Countdown) => {
                let best_time = cx.practice.player_record()?.best_countdown?;
                Some(format!("best {}", seconds(best_time)))
            }
            Topic::Counting(skill) if skill.cards_at_once().is_some() => {
                let speed = cx.session().settings.count_speed.cards_per_second();
                Some(format!("‹ {speed} a second ›"))
            }
            _ => None,
        }
    }
}

/// Some entries, under a heading unless that is empty.
struct Group {
    heading: &'static str,
    entries: Vec<Entry>,
}

fn groups(screen: &DrillsScreen) -> [Group; 4] {
    let counting = |skill| Entry::Drill(Topic::Counting(skill));
    [
        Group {
            heading: "",
            entries: vec![Entry::Drill(Topic::Today)],
        },
        Group {
            heading: "Courses",
            entries: Course::all().map(Entry::Course).collect(),
        },
        Group {
            heading: "Drills",
            entries: vec![
                Entry::Drill(Topic::Chart(screen.chart_hands)),
                Entry::Drill(Topic::Preflop),
            ],
        },
        Group {
            heading: "Drills for card counters",
            entries: vec![
                counting(Skill::Running),
                counting(Skill::Countdown),
                counting(Skill::Pairs),
                counting(Skill::Glance),
                counting(Skill::Tray),
                counting(Skill::TrueCount),
                Entry::Drill(Topic::Indices),
                Entry::Drill(Topic::IndicesByTray),
                counting(Skill::Bet),
                Entry::FullTable,
                Entry::Checkout,
            ],
        },
    ]
}

fn entries(screen: &DrillsScreen) -> Vec<Entry> {
    groups(screen)
        .into_iter()
        .flat_map(|group| group.entries)
        .collect()
}

fn selected_entry(screen: &DrillsScreen) -> Entry {
    entries(screen)[screen.menu_row]
}

pub fn bindings(screen: &DrillsScreen) -> Vec<Binding<Command>> {
    vec![
        Binding::new(KeyCode::Enter, Command::Start, "start", "Start the drill")
            .or(Shortcut::Continue, Command::Start),
        Binding::pair(UP_DOWN, Command::Select, "choose", "Choose a drill"),
        Binding::pair(
            LEFT_RIGHT,
            Command::ChangeOption,
            "change",
            "Change its hands or its speed",
        )
        .enabled_if(selected_entry(screen).has_option())
        .otherwise("Only a drill with ‹ › beside it has something to change."),
    ]
}

pub fn perform(screen: &mut DrillsScreen, command: Command, cx: &Context) -> Vec<Request> {
    let entry = selected_entry(screen);
    match command {
        Command::Select(step) => {
            screen.menu_row = step
                .cycle(0..entries(screen).len(), &screen.menu_row)
                .unwrap_or(0);
            Vec::new()
        }
        Command::ChangeOption(step) => {
            if let Entry::Drill(Topic::Chart(hands)) = entry {
                screen.chart_hands = hands.cycled(step);
                return Vec::new();
            }
            vec![Request::settings(cx, |settings| {
                settings.count_speed = settings.count_speed.stepped(step);
            })]
        }
        Command::Start => match entry {
            Entry::Drill(Topic::Today) => start_today(cx),
            Entry::Drill(topic) => Request::drill(topic),
            Entry::Course(course) => {
                screen.page = Page::for_course(course);
                screen.course_row = None;
                Vec::new()
            }
            Entry::FullTable => sit_at_full_table(cx),
            Entry::Checkout => begin_checkout(cx),
        },
    }
}

fn sit_at_full_table(cx: &Context) -> Vec<Request> {
    let count_unaided = Request::settings(cx, |settings| {
        settings.standard = Standard::Counting;
        settings.hints = Hints::AfterMove;
        settings.counting.display = CountDisplay::Hidden;
    });

    let setup = cx.session().blackjack.table.setup();
    let other_seats = setup
        .other_seats
        .max(OtherSeats::clamped(FULL_TABLE_OTHERS));
    let fill_seats = Request::change(BlackjackChange::Setup(Setup {
        other_seats,
        ..setup
    }));

    let notice = Notice::info("Others sit down, and the count is hidden. Press o to change that.");
    vec![
        count_unaided,
        fill_seats,
        Request::Show(Screen::Table),
        Request::Notify(notice),
    ]
}

/// Begins a checkout, returns to the one in progress, or says why none can begin.
fn begin_checkout(cx: &Context) -> Vec<Request> {
    let session = cx.session();
    let notify = |text| Request::Notify(Notice::error(text));

    if session.blackjack.checkout.is_some() {
        return vec![Request::Show(Screen::Table)];
    }
    if session.blackjack.chosen_rules().shuffle == Shuffle::Continuous {
        let reason = "A shuffling machine leaves nothing to count. Press o to choose a cut card.";
        return vec![notify(reason)];
    }
    if !session.blackjack.table.is_between_rounds() {
        return vec![notify("Finish the round at the table first.")];
    }

    let mut requests = vec![
        Request::change(BlackjackChange::BeginCheckout),
        Request::Show(Screen::Table),
    ];
    if let Some(warning) = practice_only_warning(session) {
        requests.push(notify(warning));
    }
    requests
}

/// Warns that a checkout cannot be passed, if the player's options leave one of its parts with
/// nothing to test.
fn practice_only_warning(session: &Session) -> Option<&'static str> {
    let counting = &session.settings.counting;
    if !counting.ever_raises(session.blackjack.table.setup().limits) {
        Some("Your ramp never raises its bet here, so this checkout is only practice.")
    } else if !counting.has_indices() {
        Some("You use no indices, so this checkout is only practice.")
    } else {
        None
    }
}

/// Says how many of a course's lessons are learnt, or `None` until they have been worked out.
fn describe_lessons_learnt(course: Course, planner: &DrillPlanner<'_>) -> Option<String> {
    let total = planner.lessons(course).len();
    let learnt = total - planner.lessons_left(course).len();
    (total > 0).then(|| format!("{learnt} of {total} learnt"))
}

/// Says how many cards are due on the first day that has any, or `None` if none is scheduled.
fn describe_cards_due(cx: &Context, planner: &DrillPlanner<'_>) -> Option<String> {
    let days_until_due: Vec<u32> = planner
        .record
        .schedule(&cx.current_games(), cx.now.date)
        .filter(|(item, _)| planner.covers(item.game_kind()))
        .map(|(_, days)| days)
        .collect();
    let soonest = *days_until_due.iter().min()?;
    let count = days_until_due
        .iter()
        .filter(|&&days| days == soonest)
        .count();

    Some(match soonest {
        0 => format!("{count} to review"),
        1 => format!("{count} due tomorrow"),
        _ => format!("{count} due in {}", counted(soonest, "day")),
    })
}

const fn topic_description(topic: Topic) -> &'static str {
    match topic {
        Topic::Today
        | Topic::Leak(_)
        | Topic::Lesson(_)
        | Topic::Mistakes(_)
        | Topic::TestOut(_) => {
            "Start here. You get ten minutes of new lessons, and of the hands that you have missed. \
             Press u for it on any screen."
        }
        Topic::Chart(_) => {
            "You are shown blackjack hands, and choose the best play. The hands that you are likely to \
             lose most on come first."
        }
        Topic::Indices => {
            "You are asked the plays that change with the count, just above or just below each index."
        }
        Topic::IndicesByTray => {
            "You are asked the index plays as at a real table: you have the running count and the \
             discard tray, and work out the rest."
        }
        Topic::Preflop | Topic::Spot(_) => {
            "You are shown poker hands in the game that your options choose, and decide whether to fold, \
             call or raise."
        }
        Topic::Counting(Skill::Running | Skill::Aces | Skill::Table) => {
            "Twenty cards go by. Start at 0, add each card's value, and give the total."
        }
        Topic::Counting(Skill::Countdown) => {
            "Turn a whole deck as fast as you can count it, from 0. Four cards stay back, so the \
             total is not known."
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
            "Work out your bet from the running count and the decks left."
        }
    }
}

pub fn draw(
    screen: &DrillsScreen,
    cx: &Context,
    list_area: Rect,
    details_area: Rect,
    canvas: &mut Canvas,
) {
    draw_list(screen, cx, list_area, canvas);
    draw_details(selected_entry(screen), cx, details_area, canvas);
}

/// Draws the groups of entries, with a blank row between them if there is room.
fn draw_list(screen: &DrillsScreen, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    let groups = groups(screen);
    let rows_with_gaps = entries(screen).len() + 2 * groups.len();
    let gap = u16::from(rows_with_gaps <= area.height.into());

    let mut index = 0;
    for group in groups {
        if !group.heading.is_empty() {
            take_rows(&mut area, gap);
            draw_lines(
                [Line::styled(group.heading, theme::MUTED)],
                take_rows(&mut area, 1),
                canvas,
            );
        }

        for entry in group.entries {
            let row_area = take_rows(&mut area, 1);
            canvas.targets.add(
                row_area,
                KeyPresses::to_row(screen.menu_row, index, KeyCode::Enter),
            );
            draw_lines(
                [entry_line(entry, index == screen.menu_row, cx)],
                row_area,
                canvas,
            );
            index += 1;
        }
    }
}

fn entry_line(entry: Entry, is_selected: bool, cx: &Context) -> Line<'static> {
    let (cursor, style) = if is_selected {
        ('▸', theme::ACCENT)
    } else {
        (' ', theme::PLAIN)
    };
    Line::from(vec![
        Span::styled(format!("{cursor} {:TITLE_WIDTH$}", entry.title()), style),
        Span::styled(entry.status(cx).unwrap_or_default(), theme::MUTED),
    ])
}

/// Describes an entry. Under that go the player's lessons in poker, or their path in blackjack.
fn draw_details(entry: Entry, cx: &Context, mut area: Rect, canvas: &mut Canvas) {
    area.width = area.width.min(MAX_DETAILS_WIDTH);
    let mut lines = vec![
        Line::styled(entry.title(), theme::STRONG),
        Line::raw(entry.description()),
    ];
    if let Entry::Drill(Topic::Counting(skill)) = entry {
        lines.extend(cheat_sheet::lines(skill, cx.session()));
        if skill == Skill::Bet {
            canvas.help.push(Help::Ramp);
        }
    }
    draw_paragraph(lines, &mut area, canvas);

    let (Some(planner), Some(path)) = (cx.drill_planner(), cx.learning_path()) else {
        draw_paragraph(
            Line::styled("Reading your history…", theme::MUTED),
            &mut area,
            canvas,
        );
        return;
    };
    if entry == Entry::Drill(Topic::Today) {
        draw_paragraph(todays_agenda(&planner), &mut area, canvas);
    }

    take_rows(&mut area, 1);
    if entry.is_about_poker(cx) {
        draw_paragraph(poker_path(&planner), &mut area, canvas);
    } else {
        stages::draw(&path, entry.stage(), area, canvas);
    }
}

/// Names the lesson that today's practice teaches, once the player has said what they want to learn.
fn todays_agenda(planner: &DrillPlanner<'_>) -> Line<'static> {
    let text = match planner.next_lessons().first() {
        _ if planner.settings.interest.is_none() => "It first asks what you want to learn.".into(),
        Some(lesson) => format!("Your next lesson is \"{lesson}\"."),
        None => "It reviews what you have learnt, and works on your leaks.".into(),
    };
    Line::styled(text, theme::ACCENT)
}

fn poker_path(planner: &DrillPlanner<'_>) -> Vec<Line<'static>> {
    let mut lines = vec![Line::styled("Your lessons in poker", theme::STRONG)];
    for lesson in planner.lessons(Course::Poker) {
        lines.push(if planner.has_learnt(lesson) {
            Line::styled(format!("✓ {lesson}"), theme::GOOD)
        } else {
            Line::styled(format!("  {lesson}"), theme::MUTED)
        });
    }
    lines
}
