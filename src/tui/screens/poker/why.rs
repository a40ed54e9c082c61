//! How the advice came about, in the three steps of fuzzy inference.

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::plots::{self, advice_line};
use super::state::{PokerScreen, dissent};
use crate::fuzzy::{Inference, Output};
use crate::poker::advisor::Opinion;
use crate::text::{clipped, counted, padded};
use crate::training::Help;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::{self, bars, draw_lines, take_last_rows, take_rows};

const NARROWEST_INPUT: u16 = 18;

pub fn draw(
    screen: &PokerScreen,
    cx: &Context,
    opinion: &Opinion<'_>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let quiz = &cx.session().poker.quiz;
    let (seat, hand) = (
        quiz.spot().seat(),
        quiz.cards.map(|cards| cards.class().to_string()),
    );
    canvas.help.extend(
        quiz.cards
            .map(|cards| Help::Action(quiz.spot().sequence(), cards.class())),
    );
    let system = clipped(cx.practice.advisor.name(), 20);
    let title = format!(
        "Why · {}, {} of {} · {system}",
        hand.unwrap_or_default(),
        seat.full_name(),
        seat.players()
    );
    let mut area = widgets::panel(&title, area, canvas);
    let plot_rows = (area.height / 5).max(4);

    inputs(
        screen,
        cx,
        &opinion.inference,
        take_rows(&mut area, plot_rows + 3),
        canvas,
    );
    let mut output = take_last_rows(&mut area, plot_rows + 3);
    rules(screen, cx, &opinion.inference, area, canvas);

    let method = match &cx.practice.advisor.system().outputs()[0] {
        Output::Mamdani(_, method) => format!("The {} of the clipped sets ", method.label()),
        Output::Sugeno(..) => "The rules' values, weighted ".into(),
    };
    let heading = [Span::styled(method, theme::STRONG), Span::raw("→ ")]
        .into_iter()
        .chain(advice_line(opinion));
    let solver = dissent(opinion, cx)
        .map(|action| format!(" · solver: {}", quiz.decision_point().word_for(action)));
    let heading = heading.chain(solver.map(|text| Span::styled(text, theme::ACCENT)));
    draw_lines([heading.collect()], take_rows(&mut output, 1), canvas);
    plots::output_shape(
        &cx.practice.advisor,
        &opinion.inference,
        take_rows(&mut output, plot_rows),
        canvas,
    );
    plots::scale(&cx.practice.advisor, opinion.score.value(), output, canvas);
}

/// The places to show, from `first` or sooner, so that scrolling never leaves the end of the list short.
fn window(first: usize, len: usize, room: usize) -> std::ops::Range<usize> {
    let first = first.min(len.saturating_sub(room));
    first..len.min(first + room)
}

fn inputs(
    screen: &PokerScreen,
    cx: &Context,
    inference: &Inference<'_>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let all = cx.practice.advisor.system().inputs();
    let shown = window(
        screen.first_input,
        all.len(),
        (area.width / NARROWEST_INPUT).into(),
    );
    let columns = Layout::horizontal(vec![Constraint::Fill(1); shown.len()])
        .spacing(2)
        .split(area);
    for (index, &column) in shown.clone().zip(columns.iter()) {
        let (input, value, mut column) = (&all[index], inference.inputs[index], column);
        let before = if index == shown.start && index > 0 {
            "← "
        } else {
            ""
        };
        let after = if index + 1 == shown.end && shown.end < all.len() {
            " →"
        } else {
            ""
        };
        let figure = format!(" {}{after}", crate::text::figure(value));
        let name = clipped(
            &input.name,
            usize::from(column.width).saturating_sub(figure.width() + before.width()),
        );
        let title = Line::from(vec![
            Span::styled(format!("{before}{name}"), theme::STRONG),
            Span::styled(figure, theme::ACCENT),
        ]);
        draw_lines([title], take_rows(&mut column, 1), canvas);

        let mut memberships: Vec<(usize, f64)> = inference.degrees[index]
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, degree)| degree >= 0.005)
            .collect();
        // Where sets nest, those that are only partly true say the most.
        memberships.sort_by(|a, b| (a.1 == 1.0).cmp(&(b.1 == 1.0)).then(b.1.total_cmp(&a.1)));
        let width = usize::from(column.width) - 5;
        let membership = |&(set, degree): &(usize, f64)| {
            Line::styled(
                format!("{degree:.2} {}", clipped(&input.sets[set].name, width)),
                plots::series(set),
            )
        };
        draw_lines(
            memberships.iter().map(membership),
            take_last_rows(&mut column, 2),
            canvas,
        );
        plots::memberships(input, value, column, canvas);
    }
}

fn rules(
    screen: &PokerScreen,
    cx: &Context,
    inference: &Inference<'_>,
    area: Rect,
    canvas: &mut Canvas,
) {
    let fired = &inference.fired;
    let shown = window(screen.first_rule, fired.len(), usize::from(area.height) - 1);
    let mut heading = Line::from(Span::styled(
        format!("{} fired", counted(fired.len() as u64, "rule")),
        theme::STRONG,
    ));
    let scrolled = format!(
        " · {} to {} shown, ↑ ↓ for more",
        shown.start + 1,
        shown.end
    );
    heading.push_span(Span::styled(
        if shown.len() < fired.len() {
            scrolled
        } else {
            ", each as strong as it is true".into()
        },
        theme::MUTED,
    ));

    let briefs: Vec<_> = fired[shown]
        .iter()
        .map(|firing| {
            (
                firing.strength,
                cx.practice.advisor.system().rule_in_brief(firing.rule),
            )
        })
        .collect();
    let widest = |part: fn(&(String, String)) -> &String| {
        briefs
            .iter()
            .map(|(_, brief)| part(brief).width())
            .max()
            .unwrap_or(0)
    };
    let bar_width = if area.width >= 100 { 10 } else { 0 };
    let room = usize::from(area.width) - 8 - bar_width;
    let conclusion_width = widest(|brief| &brief.1).min(room / 2);
    let condition_width = widest(|brief| &brief.0).min(room - conclusion_width);
    let rows = briefs.iter().map(|(strength, (conditions, conclusion))| {
        Line::from(vec![
            Span::styled(
                format!("{}{strength:.2} ", bars::horizontal(*strength, bar_width)),
                theme::COOL,
            ),
            Span::raw(format!("{} → ", padded(conditions, condition_width))),
            Span::styled(clipped(conclusion, conclusion_width), theme::STRONG),
        ])
    });
    draw_lines([heading].into_iter().chain(rows), area, canvas);
}
