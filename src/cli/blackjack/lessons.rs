//! `upcard lessons`.

use clap::Args;
use serde_json::json;

use super::rule_flags::{RuleFlags, RulesAndShoe};
use crate::blackjack::lessons::{LessonRanker, RuleOfThumb};
use crate::cli::failure::Failure;
use crate::cli::output::{Output, Report, Rows, paragraphs};
use crate::text::{capitalised, joined, signed_percent};

#[derive(Debug, Args)]
pub struct Lessons {
    #[command(flatten)]
    rules: RuleFlags,
    #[command(flatten)]
    output: Output,
}

impl Lessons {
    pub fn run(self) -> Result<(), Failure> {
        let game = self.rules.game()?;
        let primer = LessonRanker::new(&game.rules, game.shoe)?;
        self.output.print(&Answer {
            game,
            like_the_dealer: primer.value(&[])?,
            lessons: primer.in_order()?,
        })
    }
}

struct Answer {
    game: RulesAndShoe,
    like_the_dealer: f64,
    lessons: Vec<RuleOfThumb>,
}

fn name(lesson: &RuleOfThumb) -> String {
    capitalised(lesson.idea.word())
}

fn cells(lesson: &RuleOfThumb) -> impl Iterator<Item = [String; 2]> {
    lesson
        .cells
        .iter()
        .map(|(row, up)| [row.key(), up.to_string()])
}

impl Report for Answer {
    fn text(&self) -> Vec<String> {
        let start = format!(
            "Played like the dealer, a round is worth {} of the bet.",
            signed_percent(self.like_the_dealer, 2)
        );
        let lesson = |(number, lesson): (u8, &RuleOfThumb)| {
            let heading = format!(
                "{number:>2}. {}, which brings it to {}",
                name(lesson),
                signed_percent(lesson.value, 2)
            );
            vec![heading, format!("    {}", lesson.text)]
        };
        let end = "Together they are the chart. It never takes insurance, which is one more lesson in the trainer."
            .to_owned();
        paragraphs([
            self.game.heading(),
            vec![start],
            (1..).zip(&self.lessons).flat_map(lesson).collect(),
            vec![end],
        ])
    }

    fn json(&self) -> serde_json::Value {
        let lesson = |lesson| json!({ "name": name(lesson), "text": lesson.text, "cells": Vec::from_iter(cells(lesson)), "ev": lesson.value });
        json!({ "like_the_dealer": self.like_the_dealer, "lessons": Vec::from_iter(self.lessons.iter().map(lesson)) })
    }

    fn rows(&self) -> Rows {
        let mut rows = Rows::new(["name", "text", "cells", "ev"]);
        for lesson in &self.lessons {
            let cells = joined(cells(lesson).map(|cell| cell.join(":")), " ");
            rows.push([
                name(lesson),
                lesson.text.clone(),
                cells,
                lesson.value.to_string(),
            ]);
        }
        rows
    }
}
