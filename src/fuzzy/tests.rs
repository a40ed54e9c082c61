use proptest::prelude::*;

use super::membership::ShapeKind;
use super::operators::{TConorm, TNorm};
use super::*;
use crate::setting::Choice;
use crate::testing::{any_of, assert_near, seeded};

/// A system on 0 to 10 whose rule `n` concludes set `n` with the strength of input `n`.
fn system(settings: &str, sets: &[&str]) -> System {
    let count = sets.len();
    let mut text = format!(
        "[System]\nNumInputs={count}\nNumOutputs=1\nNumRules={count}\n{}\n",
        settings.replace(' ', "\n")
    );
    let mut definitions = String::new();
    let mut rules = String::new();
    for (number, set) in (1..).zip(sets) {
        text += &format!("[Input{number}]\nName=x\nRange=[0 1]\nNumMFs=1\nMF1=it:trimf,[0 1 1]\n");
        definitions += &format!("MF{number}=set:{set}\n");
        rules += &format!(
            "{}1 {}, {number} (1) : 1\n",
            "0 ".repeat(number - 1),
            "0 ".repeat(count - number)
        );
    }
    fis::read(&format!(
        "{text}[Output1]\nName=y\nRange=[0 10]\nNumMFs={count}\n{definitions}[Rules]\n{rules}"
    ))
    .unwrap()
    .system
}

fn answer(settings: &str, sets: &[&str], strengths: &[f64]) -> Crisp {
    system(settings, sets).infer(strengths).unwrap().crisp(0)
}

fn mamdani(method: &str, sets: &[&str], strengths: &[f64]) -> f64 {
    answer(
        &format!("Type=mamdani DefuzzMethod={method}"),
        sets,
        strengths,
    )
    .value()
    .unwrap()
}

#[test]
fn the_centroid_of_straight_sets_is_exact() {
    assert_near(mamdani("centroid", &["trimf,[0 0 9]"], &[1.0]), 3.0, 1e-14);
    // Clipped to a half: a 3 by 0.5 block, and a triangle of half its area centred on 4.
    assert_near(
        mamdani("centroid", &["trimf,[0 0 6]"], &[0.5]),
        (1.5 * 1.5 + 0.75 * 4.0) / 2.25,
        1e-14,
    );
    // Only the part inside the range counts.
    assert_near(
        mamdani("centroid", &["trapmf,[8 8 30 40]"], &[0.3]),
        9.0,
        1e-14,
    );
}

#[test]
fn each_method_finds_its_own_point() {
    let sets = ["trapmf,[0 1 4 5]", "trapmf,[7 8 9 10]"];
    let wanted = [
        ("mom", (3.0 * 2.5 + 8.5) / 4.0),
        ("com", 5.0),
        ("som", 1.0),
        ("lom", 9.0),
        ("bisector", 3.5),
    ];
    for (method, wanted) in wanted {
        assert_near(mamdani(method, &sets, &[1.0, 1.0]), wanted, 1e-9);
    }
    assert_near(
        mamdani("mom", &["trimf,[0 1 2]", "trimf,[3 7 8]"], &[1.0, 1.0]),
        4.0,
        1e-9,
    );
    assert_near(mamdani("mom", &["trimf,[0 2 10]"], &[0.5]), 3.5, 1e-9);
    assert_near(
        mamdani("bisector", &["trimf,[0 1 2]", "trimf,[6 7 8]"], &[1.0, 1.0]),
        4.0,
        1e-5,
    );
    assert_near(
        mamdani("mom", &["gaussmf,[0.001 3.1234]"], &[0.5]),
        3.1234,
        1e-9,
    );
}

#[test]
fn an_output_set_of_spikes_is_weighed_by_their_heights() {
    let sets = ["trimf,[0 2 4]", "gaussmf,[1 7]"];
    for (method, wanted) in [("centroid", 6.0), ("bisector", 7.0), ("mom", 7.0)] {
        let settings = format!("Type=mamdani ImpMethod=drastic_product DefuzzMethod={method}");
        assert_near(
            answer(&settings, &sets, &[0.2, 0.8]).value().unwrap(),
            wanted,
            1e-9,
        );
    }
}

#[test]
fn every_operator_is_exact_at_true_and_false_and_finite_beyond() {
    for truth in [0.0, 1e-300, 0.1, 0.7, 1.0] {
        for and in TNorm::all() {
            assert_eq!(
                [and.apply(1.0, truth), and.apply(truth, 0.0)],
                [truth, 0.0],
                "{and}"
            );
            assert!(and.apply(2.0, truth).is_finite(), "{and}");
        }
        for or in TConorm::all() {
            assert_eq!(or.apply(0.0, truth), truth, "{or}");
            assert!(or.apply(2.0, truth) >= 1.0, "{or}");
        }
    }
}

#[test]
fn a_sugeno_system_weighs_its_rules() {
    let sets = ["constant,[2]", "linear,[4 8 1]"];
    let value = |method: &str| {
        answer(
            &format!("Type=sugeno DefuzzMethod={method}"),
            &sets,
            &[0.25, 0.5],
        )
        .value()
        .unwrap()
    };
    assert_near(value("wtsum"), 0.25 * 2.0 + 0.5 * 6.0, 1e-14);
    assert_near(value("wtaver"), 3.5 / 0.75, 1e-14);
}

#[test]
fn no_rule_firing_is_a_result_of_its_own() {
    for method in Defuzzifier::all() {
        let settings = format!("Type=mamdani DefuzzMethod={method}");
        assert_eq!(
            answer(&settings, &["trimf,[0 5 10]"], &[0.0]),
            Crisp::NoRuleFired
        );
        assert_eq!(
            answer(&settings, &["trimf,[20 25 30]"], &[1.0]),
            Crisp::NothingInRange
        );
    }
    assert_eq!(
        answer("Type=sugeno DefuzzMethod=wtaver", &["constant,[2]"], &[0.0]),
        Crisp::NoRuleFired
    );
}

#[test]
fn shapes_follow_their_definitions() {
    let half_of_e = (-0.5_f64).exp();
    let cases: [(ShapeKind, &[f64], f64, f64); 17] = [
        (ShapeKind::Triangle, &[0.0, 0.0, 5.0], 0.0, 1.0),
        (ShapeKind::Triangle, &[0.0, 0.0, 5.0], -0.1, 0.0),
        (ShapeKind::Trapezoid, &[0.0, 2.0, 5.0, 5.0], 5.0, 1.0),
        (ShapeKind::RisingLine, &[4.0, 8.0], 5.0, 0.25),
        (ShapeKind::RisingLine, &[4.0, 4.0], 4.0, 1.0),
        (ShapeKind::FallingLine, &[4.0, 8.0], 5.0, 0.75),
        (ShapeKind::FallingLine, &[4.0, 4.0], 4.0, 0.0),
        (ShapeKind::Gaussian, &[2.0, 5.0], 7.0, half_of_e),
        (ShapeKind::TwoGaussians, &[1.0, 3.0, 2.0, 6.0], 4.0, 1.0),
        (
            ShapeKind::TwoGaussians,
            &[1.0, 3.0, 2.0, 6.0],
            8.0,
            half_of_e,
        ),
        (ShapeKind::Bell, &[2.0, 1.0, 6.0], 10.0, 0.2),
        (ShapeKind::SCurve, &[0.0, 8.0], 2.0, 0.125),
        (ShapeKind::ZCurve, &[0.0, 8.0], 2.0, 0.875),
        (ShapeKind::Pi, &[0.0, 4.0, 5.0, 9.0], 8.0, 0.125),
        (ShapeKind::Sigmoid, &[3.0, 4.0], 4.0, 0.5),
        (
            ShapeKind::SigmoidDifference,
            &[50.0, 2.0, 50.0, 7.0],
            7.0,
            0.5,
        ),
        (ShapeKind::SigmoidProduct, &[2.0, 3.0, -5.0, 3.0], 3.0, 0.25),
    ];
    for (kind, parameters, x, degree) in cases {
        assert_near(
            MembershipFunction::new(kind, parameters).unwrap().degree(x),
            degree,
            1e-12,
        );
    }
}

#[test]
fn each_operator_and_hedge_gives_the_answer_of_octaves_toolkit() {
    const INPUTS: &str = "\
        [Input1]\nName=x\nRange=[0 1]\nNumMFs=2\nMF1=low:trimf,[-1 0 1]\nMF2=high:trimf,[0 1 2]\n\
        [Input2]\nName=y\nRange=[0 1]\nNumMFs=2\n\
        MF1=low:trapmf,[-1 0 0.3 0.9]\nMF2=high:trapmf,[0.2 0.6 1 2]";
    type Row = ([String; 7], [f64; 2], Option<f64>);
    for row in csv::Reader::from_reader(&include_bytes!("../../tests/data/octave.csv")[..])
        .deserialize::<Row>()
    {
        let ([kind, and, or, implication, aggregation, method, rules], inputs, wanted) =
            row.unwrap();
        let sets = match kind.as_str() {
            "mamdani" => "MF1=low:trapmf,[0 1 3 6]\nMF2=high:trapmf,[4 7 8 10]",
            _ => "MF1=low:constant,[2]\nMF2=high:linear,[3 1 5]",
        };
        let text = format!(
            "[System]\nType={kind}\nVersion=1.0\nNumInputs=2\nNumOutputs=1\nNumRules={}\n\
             AndMethod={and}\nOrMethod={or}\nImpMethod={implication}\nAggMethod={aggregation}\n\
             DefuzzMethod={method}\n{INPUTS}\n\
             [Output1]\nName=z\nRange=[0 10]\nNumMFs=2\n{sets}\n[Rules]\n{}",
            rules.split(';').count(),
            rules.replace(';', "\n"),
        );
        let got = fis::read(&text)
            .unwrap()
            .system
            .infer(&inputs)
            .unwrap()
            .crisp(0)
            .value();
        // The toolkit samples the output set, so it finds a jump or a plateau's edge only to
        // within a step.
        let has_edges = method.ends_with("om") || (implication + &aggregation).contains("drastic");
        let tolerance = if has_edges { 5e-3 } else { 2e-5 };
        let is_near = match (got, wanted) {
            (Some(got), Some(wanted)) => (got - wanted).abs() <= tolerance,
            _ => got == wanted,
        };
        assert!(is_near, "got {got:?}, wanted {wanted:?}, from {text}");
    }
}

fn any_set() -> impl Strategy<Value = String> {
    (any_of::<ShapeKind>(), prop::array::uniform4(1..40_u8)).prop_map(|(kind, mut points)| {
        points.sort_unstable();
        let points = (0..)
            .zip(&points[..kind.parameter_count()])
            .map(|(index, &point)| f64::from(point + index / 2 * 4) / 4.0);
        format!("{kind},[{}]", crate::text::joined(points, " "))
    })
}

fn any_sets_with_strengths() -> impl Strategy<Value = (Vec<String>, Vec<f64>)> {
    (1..5_usize).prop_flat_map(|count| {
        (
            prop::collection::vec(any_set(), count),
            vec![0.05..=1.0; count],
        )
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn centroid_and_bisector_agree_with_fine_sampling(
        (sets, strengths) in any_sets_with_strengths(),
        implication in any_of::<TNorm>()
            .prop_filter("samples miss its spikes", |&and| and != TNorm::Drastic),
        aggregation in any_of::<TConorm>(),
    ) {
        let sets: Vec<&str> = sets.iter().map(String::as_str).collect();
        let operators = format!("Type=mamdani ImpMethod={implication} AggMethod={aggregation}");
        let settings = |method: &str| format!("{operators} DefuzzMethod={method}");
        let system = system(&settings("centroid"), &sets);
        let inference = system.infer(&strengths).unwrap();

        let aggregated = inference.aggregated_set(0).unwrap();
        let samples: Vec<(f64, f64)> = (0..40_000)
            .map(|step| (f64::from(step) + 0.5) / 4000.0)
            .map(|x| (x, aggregated.height(x)))
            .collect();
        let area: f64 = samples.iter().map(|(_, height)| height).sum();
        prop_assume!(area > 100.0);

        // The drastic sum jumps between samples.
        let tolerance = if aggregation == TConorm::Drastic { 1e-3 } else { 1e-5 };
        let moment: f64 = samples.iter().map(|(x, height)| x * height).sum();
        assert_near(inference.crisp(0).value().unwrap(), moment / area, tolerance);

        let bisector = answer(&settings("bisector"), &sets, &strengths).value().unwrap();
        let below: f64 = samples
            .iter()
            .filter(|(x, _)| *x < bisector)
            .map(|(_, height)| height)
            .sum();
        assert_near(below, area / 2.0, 4.0);
    }
}
