//! The panel beside the quiz: the solver's values, the fuzzy advice, and after an answer the whole range.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::plots::{self, advice_line};
use super::state::{PokerScreen, dissent, opinion};
use crate::poker::advisor::Opinion;
use crate::text::clipped;
use crate::training::poker::Standard;
use crate::training::{Engines, Help, Hints};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::style::theme;
use crate::tui::widgets::range::Grid;
use crate::tui::widgets::{self, draw_lines, draw_prose, solver, take_last_rows, take_rows};

pub fn draw(screen: &PokerScreen, cx: &Context, area: Rect, canvas: &mut Canvas) {
    let (quiz, hints) = (&cx.session().poker.quiz, cx.session().settings.hints);
    let title = if quiz.standard == Standard::Fuzzy {
        "Fuzzy advisor"
    } else {
        solver::title(quiz)
    };
    let gap = cx
        .results
        .solution(&quiz.game())
        .filter(|_| quiz.standard != Standard::Fuzzy)
        .map(|solution| format!("gap {:.4} · ", solution.gap));
    let footnote = Line::styled(
        format!(
            " {}hints {} ",
            gap.unwrap_or_default(),
            hints.word().trim_end_matches(" the move")
        ),
        theme::MUTED,
    );
    let mut area = widgets::inside(
        widgets::frame(title).title_bottom(footnote.right_aligned()),
        area,
        canvas,
    );
    if quiz.cards.is_none() || (quiz.answer.is_none() && screen.playback.partway(cx).is_some()) {
        return;
    }

    if !screen.shows_advice_first(cx) && (quiz.answer.is_none() || hints == Hints::Off) {
        let text = match hints {
            Hints::OnRequest => "Answer on your own, or press a for advice.",
            Hints::Off => "Hints are off. Your answers are still graded and saved.",
            Hints::Always | Hints::AfterMove => "Answer first, and then see the advice here.",
        };
        return draw_prose(text, area, canvas);
    }

    let opinion = opinion(cx);
    if quiz.standard != Standard::Fuzzy {
        if quiz.answer.is_some() || opinion.is_none() {
            let between = solver::draw(quiz, cx.grader(quiz), area, canvas);
            let brief = |opinion| {
                let name = if dissent(opinion, cx).is_some() {
                    "Fuzzy differs "
                } else {
                    "Fuzzy "
                };
                [Span::raw(name)]
                    .into_iter()
                    .chain(advice_line(opinion))
                    .collect()
            };
            return draw_lines(opinion.as_ref().map(brief), between, canvas);
        }
        area = solver::draw_values(quiz, cx.grader(quiz), area, canvas);
        take_rows(&mut area, 1);
    }
    if let Some(opinion) = opinion {
        canvas.help.extend(
            quiz.cards
                .map(|cards| Help::Action(quiz.spot().sequence(), cards.class())),
        );
        if let Some(cards) = quiz.cards.filter(|_| area.height >= 36) {
            let range = Grid::of_judge(quiz, cx.grader(quiz)).compact(
                cards.class(),
                Rect {
                    height: area.height - 7,
                    ..area
                },
            );
            canvas.help.push(Help::Range(quiz.spot().sequence()));
            let place = take_last_rows(&mut area, range.len() as u16);
            draw_lines(range, place, canvas);
        }
        fuzzy(cx, &opinion, area, canvas);
    }
}

fn fuzzy(cx: &Context, opinion: &Opinion<'_>, mut area: Rect, canvas: &mut Canvas) {
    if cx.practice.advisor.is_from_paper() {
        draw_prose(
            Line::styled(
                "A 2018 paper's system: good to study, but not best play.",
                theme::MUTED,
            ),
            take_last_rows(&mut area, 2),
            canvas,
        );
    }
    let name = Line::styled(
        format!(
            "Fuzzy system: {}",
            clipped(cx.practice.advisor.name(), usize::from(area.width) - 14)
        ),
        theme::STRONG,
    );
    let borderline = opinion
        .advice
        .and_then(|advice| advice.also)
        .map(|also| Line::styled(format!("Borderline: it may also {also}."), theme::ACCENT));
    let advice = advice_line(opinion);
    let height = 1 + (advice.width() as u16).div_ceil(area.width) + u16::from(borderline.is_some());
    draw_prose(
        [name, advice]
            .into_iter()
            .chain(borderline)
            .collect::<Vec<_>>(),
        take_rows(&mut area, height),
        canvas,
    );
    plots::scale(
        &cx.practice.advisor,
        opinion.score.value(),
        take_rows(&mut area, 2),
        canvas,
    );

    // A rule is shown whole or not at all.
    let (mut room, mut concluded) = (usize::from(area.height).saturating_sub(1), Vec::new());
    let mut text = vec![Line::styled("Strongest rule for each action", theme::MUTED)];
    for firing in &opinion.inference.fired {
        let (conditions, conclusion) = cx.practice.advisor.system().rule_in_brief(firing.rule);
        let height = (conclusion.len() + conditions.len() + 17).div_ceil(area.width.into());
        if height <= room && !concluded.contains(&conclusion) {
            room -= height;
            let strength = Span::styled(format!("{:.2} ", firing.strength), theme::COOL);
            text.push(Line::from(vec![
                strength,
                Span::styled(conclusion.clone(), theme::STRONG),
                Span::raw(format!(" if {conditions}")),
            ]));
            concluded.push(conclusion);
        }
    }
    draw_prose(text, area, canvas);
}
