//! The `.trace` format, which `cases/README.md` describes.

pub struct Case<'a> {
    pub name: &'a str,
    pub steps: Vec<Step<'a>>,
}

pub struct Step<'a> {
    pub line_number: usize,
    pub command: &'a str,
    pub expected: Vec<&'a str>,
}

pub fn parse(text: &str) -> Result<Vec<Case<'_>>, String> {
    let mut cases: Vec<Case> = Vec::new();
    for (line, line_number) in text.trim_start_matches('\u{feff}').lines().zip(1..) {
        let stray = || format!("line {line_number} belongs to no case or command");
        if line.trim().is_empty() || line.starts_with('#') {
        } else if let Some(name) = line.strip_prefix("case ") {
            cases.push(Case { name, steps: Vec::new() });
        } else if line.starts_with(' ') {
            cases
                .last_mut()
                .and_then(|case| case.steps.last_mut())
                .ok_or_else(stray)?
                .expected
                .push(line.trim());
        } else {
            cases.last_mut().ok_or_else(stray)?.steps.push(Step {
                line_number,
                command: line,
                expected: Vec::new(),
            });
        }
    }
    Ok(cases)
}

/// Names, loop counts and flags must match exactly; positions and values within the tolerance.
pub fn lines_agree(expected: &str, actual: &str, tolerance: f64) -> bool {
    let close = |expected: &str, actual: &str| match (expected.parse::<f64>(), actual.parse::<f64>()) {
        (Ok(expected), Ok(actual)) => (expected - actual).abs() <= tolerance * expected.abs().max(1.0),
        _ => expected == actual,
    };
    all_pairs(expected, actual, ' ', |expected, actual| {
        let (Some((name, expected)), Some((actual_name, actual))) =
            (expected.split_once('='), actual.split_once('='))
        else {
            return expected == actual;
        };
        name == actual_name
            && match (expected.split_once('/'), actual.split_once('/')) {
                (Some((position, rest)), Some((actual, actual_rest))) => {
                    close(position, actual) && rest == actual_rest
                }
                _ => all_pairs(expected, actual, ',', close),
            }
    })
}

fn all_pairs(left: &str, right: &str, separator: char, agree: impl Fn(&str, &str) -> bool) -> bool {
    let (left, right) = (left.split(separator), right.split(separator));
    left.clone().count() == right.clone().count() && left.zip(right).all(|(left, right)| agree(left, right))
}
