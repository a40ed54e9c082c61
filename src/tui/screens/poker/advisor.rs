//! The panel beside the quiz: the solver's values, the fuzzy advice, and after an answer the whole range.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::{advice_line, opinion, plots, shows_advice_first};
use crate::poker::advisor::Opinion;
use crate::text::clipped;
use crate::training::{Hints, Judge};
use crate::tui::app::App;
use crate::tui::theme;
use crate::tui::widgets::range::Grid;
use crate::tui::widgets::{self, lines, prose, solver, take_last_rows, take_rows};

pub fn draw(app: &App, area: Rect, buffer: &mut Buffer) {
    let (quiz, hints) = (&app.session.quiz, app.session.settings.hints);
    let title = if quiz.judge == Judge::Fuzzy { "Fuzzy advisor" } else { solver::title(quiz) };
    let gap =
        app.solution(quiz).filter(|_| quiz.judge != Judge::Fuzzy).map(|solution| format!("gap {:.4} · ", solution.gap));
    let footnote = Line::styled(
        format!(" {}hints {} ", gap.unwrap_or_default(), hints.word().trim_end_matches(" the move")),
        theme::MUTED,
    );
    let mut area = widgets::inside(widgets::frame(title).title_bottom(footnote.right_aligned()), area, buffer);
    if quiz.cards.is_none() {
        return;
    }

    if !shows_advice_first(app) && (quiz.answer.is_none() || hints == Hints::Off) {
        let text = match hints {
            Hints::OnRequest => "Answer on your own, or press a for advice.",
            Hints::Off => "Hints are off. Your answers are still graded and saved.",
            Hints::Always | Hints::AfterMove => "Answer first, and then see the advice here.",
        };
        return prose(text, area, buffer);
    }

    let opinion = opinion(app);
    if quiz.judge != Judge::Fuzzy {
        if quiz.answer.is_some() || opinion.is_none() {
            let between = solver::draw(quiz, app.panel(quiz), area, buffer);
            let brief = |opinion| [Span::raw("Fuzzy ")].into_iter().chain(advice_line(opinion)).collect();
            return lines(opinion.as_ref().map(brief), between, buffer);
        }
        let figures = solver::values(quiz, app.panel(quiz));
        let height = figures.len() as u16 + 1;
        lines(figures, take_rows(&mut area, height), buffer);
    }
    if let Some(opinion) = opinion {
        if let Some(cards) = quiz.cards.filter(|_| area.height >= 36) {
            let range =
                Grid::judges(quiz, app.panel(quiz)).compact(cards.class(), Rect { height: area.height - 7, ..area });
            let place = take_last_rows(&mut area, range.len() as u16);
            lines(range, place, buffer);
        }
        fuzzy(app, &opinion, area, buffer);
    }
}

fn fuzzy(app: &App, opinion: &Opinion<'_>, mut area: Rect, buffer: &mut Buffer) {
    if app.advisor.is_from_paper() {
        prose(
            Line::styled("A 2018 paper's system: good to study, but not best play.", theme::MUTED),
            take_last_rows(&mut area, 2),
            buffer,
        );
    }
    let name = Line::styled(
        format!("Fuzzy system: {}", clipped(app.advisor.name(), usize::from(area.width) - 14)),
        theme::STRONG,
    );
    let borderline = opinion
        .advice
        .and_then(|advice| advice.also)
        .map(|also| Line::styled(format!("Borderline: it may also {also}."), theme::ACCENT));
    let advice = advice_line(opinion);
    let height = 1 + (advice.width() as u16).div_ceil(area.width) + u16::from(borderline.is_some());
    prose([name, advice].into_iter().chain(borderline).collect::<Vec<_>>(), take_rows(&mut area, height), buffer);
    plots::scale(&app.advisor, opinion.score.value(), take_rows(&mut area, 2), buffer);

    // A rule is shown whole or not at all.
    let (mut room, mut concluded) = (usize::from(area.height).saturating_sub(1), Vec::new());
    let mut text = vec![Line::styled("Strongest rule for each action", theme::MUTED)];
    for firing in &opinion.inference.fired {
        let (conditions, conclusion) = app.advisor.system().rule_in_brief(firing.rule);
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
    prose(text, area, buffer);
}
