//! The courses and Today, as a beginner meets them.

use super::driver::{Driver, SECONDS_PER_DAY};
use crate::blackjack::Rules;
use crate::blackjack::lessons::ChartSection;
use crate::random::Seed;
use crate::setting::Choice;
use crate::testing::rules;
use crate::training::coach::{Flashcard, ReadingPage, Topic};
use crate::training::course::{Course, Lesson, PokerLesson};
use crate::training::{BlackjackChange, Decision, DrillChange, Session};

fn lessons_left(driver: &Driver, course: Course) -> Vec<Lesson> {
    let planner = driver.runtime.app.cx.drill_planner().unwrap();
    planner.lessons_left(course)
}

#[test]
fn today_takes_a_beginner_from_the_first_screen_to_the_whole_chart() {
    let mut driver = Driver::new();
    let titles = driver
        .shows("u  learn")
        .press("u")
        .shows("The aim")
        .finish_drill();
    assert_eq!(
        titles,
        [
            "How to play blackjack",
            "Stiff hands",
            "Ten and eleven",
            "Big soft hands"
        ]
    );
    driver
        .shows("You learnt \"Stiff hands\", with 10 of 10 right.")
        .shows("Come back tomorrow")
        .shows("Insurance");
    driver.press("\n").shows("Enter Deal");
    for _ in 0..2 {
        driver.wait(SECONDS_PER_DAY);
        driver = driver.restarted();
        driver.press("u").finish_drill();
    }
    assert_eq!(lessons_left(&driver, Course::Blackjack), []);
    driver.shows("You now lose 0.61");
}

#[test]
fn a_correction_names_its_lesson_and_one_key_opens_it() {
    let mut driver = Driver::stacked("", "T75 T");
    driver
        .press("\ns")
        .shows("Lesson: stiff")
        .press("w")
        .shows("Lesson · Stiff hands")
        .shows("Stand on hard 12");
    driver
        .press("\x1b")
        .shows("You lose 10")
        .go_to("Progress")
        .press("v\n")
        .press("s")
        .shows("w See the lesson");
    driver
        .press("w")
        .shows("Lesson · Stiff hands")
        .press("\n")
        .shows("card 2 of");
}

#[test]
fn one_misunderstanding_is_one_leak() {
    let mut driver = Driver::stacked("", "T75 T  T84 T  T96 T  TT3 T");
    let screen = driver
        .press("\ns\ns\ns\ns")
        .go_to("Progress")
        .press("v")
        .shows("Stiff hands")
        .shows("4 of 4")
        .screen();
    assert_eq!(screen.matches("leaking").count(), 1);
    assert_eq!(screen.matches("hard 1").count(), 4);
}

#[test]
fn a_lesson_is_learnt_only_by_right_answers_and_only_for_its_rules() {
    let mut driver = Driver::new();
    driver.go_to("Drills").await_jobs().press("v\n\n\n");
    for _ in 0..4 {
        let wrong = if driver.right_key() == "H" {
            "s\n"
        } else {
            "h\n"
        };
        driver.press(wrong);
    }
    driver.finish_drill();
    driver
        .shows("of 10 right at the first try")
        .says("without help, and it takes 8")
        .press("\n\n")
        .finish_drill();
    let stiffs = Lesson::Hands(ChartSection::Stiffs);
    let has_learnt = |session: &Session| {
        session
            .coach
            .learnt
            .contains(stiffs, session.blackjack.chosen_rules())
    };
    let mut driver = driver.restarted();
    for (changes, is_learnt) in [("", true), ("penetration: 0.5", true), ("decks: 2", false)] {
        driver
            .practice_mut()
            .change(BlackjackChange::Rules(rules(changes)));
        assert_eq!(has_learnt(driver.session()), is_learnt);
    }
}

#[test]
fn one_who_knows_it_all_tests_out_of_each_course_in_a_few_minutes() {
    for (pages, course) in (1..).zip(Course::all()) {
        let mut driver = Driver::new();
        driver
            .go_to("Drills")
            .press(&"v".repeat(pages))
            .press("↑\n");
        assert!(driver.practice().drill().unwrap().cards().len() <= 45);

        let pages_read = driver.finish_drill();
        assert!(pages_read.is_empty(), "{pages_read:?}");
        assert_eq!(lessons_left(&driver, course), []);
    }
}

#[test]
fn a_charlies_lesson_asks_long_hands() {
    let mut driver = Driver::stacked(r#"charlie: "5", decks: 1"#, "");
    let topic = Topic::Lesson(Lesson::Hands(ChartSection::Charlie));
    driver.practice_mut().change(DrillChange::Start(topic));
    driver
        .go_to("Drills")
        .await_jobs()
        .shows("Holding 4 cards, hit")
        .finish_drill();
    driver.shows("You learnt \"The Charlie");

    for decision in driver.history() {
        let Decision::Blackjack(attempt, _) = decision else {
            panic!("{decision:?}")
        };
        assert!(attempt.question.position.hand.cards.len() > 2);
    }
}

#[test]
fn no_verdict_gives_the_next_card_of_a_test_away() {
    for seed in 0..6 {
        let mut driver = Driver::from_session(Session::new(Rules::default(), Seed(seed)));
        driver.go_to("Drills").press("v↑\n").finish_drill();
        for decision in driver.history() {
            assert!(!decision.circumstances().aided, "seed {seed}");
        }
    }
}

#[test]
fn a_poker_correction_names_its_lesson_and_one_key_opens_it() {
    let mut driver = Driver::new();
    driver.go_to("Poker").await_jobs();
    for _ in 0..20 {
        if driver.press("b").screen().contains('✗') {
            let lesson = Lesson::Poker(PokerLesson::for_spot(driver.session().poker.quiz.spot()));
            driver
                .shows("Lesson:")
                .press("w")
                .shows(&format!("Lesson · {lesson}"))
                .press("\x1b")
                .shows("graded by solver");
            return;
        }
        driver.press("\n");
    }
    panic!("every raise was right");
}

/// Starts a new session whose player has not said what they want to learn.
fn newcomer() -> Driver {
    let mut driver = Driver::new();
    driver.session_mut().settings.interest = None;
    driver
}

#[test]
fn today_asks_once_what_to_teach_and_teaches_each_lesson_before_it_asks_about_it() {
    for (choice, courses) in [
        ("Blackjack", &[Course::Blackjack][..]),
        ("Card counting", &[Course::Blackjack, Course::Counting]),
        ("Cash poker", &[Course::Poker]),
    ] {
        let mut driver = newcomer();
        // A mistake at the poker table must not bring a question before its lesson.
        driver.go_to("Poker").await_jobs().press("j");
        driver
            .press("u")
            .select_row(choice)
            .press("\n")
            .shows("How to play");

        let mut taught = Vec::new();
        for _day in 0..3 {
            while let Some(card) = driver.practice().drill().unwrap().cards().front() {
                match *card {
                    Flashcard::Reading(ReadingPage::Lesson(lesson)) => taught.push(lesson),
                    Flashcard::Preflop(question) => {
                        let lesson = Lesson::Poker(PokerLesson::for_spot(question.spot));
                        assert!(taught.contains(&lesson), "{choice}: {lesson}");
                    }
                    _ => {}
                }
                let key = driver.right_key();
                driver.wait(30).press(&key);
            }
            driver.wait(SECONDS_PER_DAY);
            driver = driver.restarted();
            driver.press("u").hides("What would you like");
        }

        for course in Course::all() {
            let was_taught = taught.iter().any(|lesson| lesson.course() == course);
            assert_eq!(was_taught, courses.contains(&course), "{choice}: {course}");
        }
    }
}

#[test]
fn choosing_tournaments_deals_a_tournament() {
    let mut driver = newcomer();
    driver
        .press("u")
        .select_row("Poker tournaments")
        .press_without_jobs("\n");
    assert!(driver.session().poker.quiz.game().house.is_tournament());
}

#[test]
fn today_keeps_its_length_for_a_player_who_is_always_wrong_and_repeats_a_card_only_once() {
    let mut driver = Driver::new();
    let planned = driver
        .press("u")
        .practice()
        .drill()
        .unwrap()
        .questions_left();

    let mut pages = Vec::new();
    while let Some(card) = driver.practice().drill().unwrap().cards().front() {
        if matches!(card, Flashcard::Reading(_)) {
            pages.push(card.label());
        }
        let wrong_key = match driver.right_key().as_str() {
            "\n" => "\n",
            "H" => "s",
            _ => "h",
        };
        driver.press(wrong_key);
    }

    assert_eq!(driver.history().len(), planned);
    assert_eq!(
        pages.iter().filter(|page| *page == "Stiff hands").count(),
        2
    );
    driver.shows(&format!("of {planned} right"));
}

#[test]
fn stopping_early_gives_a_summary() {
    let mut driver = Driver::new();
    let key = driver.press("u\n\n").right_key();
    driver
        .press(&key)
        .press("\x1b")
        .shows("Today · stopped")
        .shows("You got 1 of 1 right")
        .hides("needs");
    driver.press("\n").shows("Enter Deal");
}

#[test]
fn the_panel_beside_a_card_is_never_about_the_card_before() {
    let mut driver = Driver::new();
    let key = driver.go_to("Drills").press("↓↓↓↓\n").right_key();
    driver
        .press(&key)
        .shows("card 2 of")
        .shows("Coach")
        .hides("▸");
}
