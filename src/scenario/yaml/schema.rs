//! The documented keys and the shape of their values. The lists are not known to be complete.

use super::bare::{boolean, misreading};
use super::tree::{Node, Value};
use crate::source::{Code, Report};

#[derive(Clone, Copy)]
enum Shape {
    Any,
    Scalar,
    /// A scalar that names something, or that the player reads, and so must be kept as written.
    Words,
    /// A scalar, or a list of `{if, text}` blocks.
    Text,
    /// A colour: without quotes, its `#` starts a comment.
    Color,
    /// The value of an `init` entry.
    Operation,
    OneOf(&'static [&'static str]),
    /// A list of mappings, or a single one.
    Each(&'static Mapping),
    /// Names, each with a scalar or a mapping.
    Variables,
}

struct Mapping {
    required: &'static [&'static str],
    keys: &'static [&'static [(&'static str, Shape)]],
    /// Keys that belong elsewhere, and what is said of them here.
    misplaced: &'static [(&'static str, Code)],
}

use Shape::{Any, Color, Each, OneOf, Operation, Scalar, Text, Variables, Words};

const POSITIONS: &[&str] =
    &["top", "bottom", "left", "right", "top-left", "top-right", "bottom-left", "bottom-right"];
const CLEARED: &[&str] = &[
    "all",
    "top",
    "bottom",
    "left",
    "right",
    "top-left",
    "top-right",
    "bottom-left",
    "bottom-right",
];
const STATES: &[&str] = &["ON", "OFF"];

const STYLE: &[(&str, Shape)] = &[
    ("markdown", Scalar),
    ("size", Scalar),
    ("font", Scalar),
    ("background", Color),
    ("text-color", Color),
];
const BUTTON: &[(&str, Shape)] = &[
    ("if", Any),
    ("button", Words),
    ("visible-if", Any),
    ("disabled-if", Any),
    ("hud", Each(&HUD)),
    ("clear-hud", OneOf(CLEARED)),
];
const OUTCOME: &[(&str, Shape)] =
    &[("do", Any), ("text", Text), ("to", Words), ("end", OneOf(&["victory", "defeat"]))];
const TIMING: &[(&str, Shape)] =
    &[("max", Scalar), ("timer", Words), ("duration", Scalar), ("tick", Each(&TICK))];
const GLOBAL: &[(&str, Shape)] = &[("id", Words), ("state", OneOf(STATES))];
const CONTENT: &[(&str, Shape)] = &[
    ("init", Each(&INIT)),
    ("objects", Each(&OBJECT)),
    ("events", Each(&EVENT)),
    ("choices", Each(&CHOICE)),
    ("actions", Each(&ACTION)),
];

const fn mapping(
    required: &'static [&'static str],
    keys: &'static [&'static [(&'static str, Shape)]],
) -> Mapping {
    Mapping { required, keys, misplaced: &[] }
}

static ROOT: Mapping = mapping(
    &["title", "rooms"],
    &[
        &[
            ("title", Words),
            ("rooms", Each(&ROOM)),
            ("description", Words),
            ("options", Any),
            ("global_aliases", Any),
        ],
        &[
            ("vars", Variables),
            ("text_vars", Variables),
            ("online_vars", Variables),
            ("tags", Each(&TAG)),
            ("models", Each(&MODEL)),
        ],
        &[
            ("global_events", Each(&GLOBAL_EVENT)),
            ("global_actions", Each(&ACTION)),
            ("global_timers", Each(&GLOBAL_EVENT)),
        ],
        &[("global_events_order", OneOf(&["before", "after"]))],
        STYLE,
    ],
);
static ROOM: Mapping = mapping(
    &["id"],
    &[
        &[
            ("id", Words),
            ("num", Scalar),
            ("button", Words),
            ("text", Text),
            ("hud", Each(&HUD)),
            ("clear-hud", OneOf(CLEARED)),
        ],
        &[("tag_before", Any), ("tag_after", Any), ("models", Each(&CALL))],
        CONTENT,
        STYLE,
    ],
);
static CHOICE: Mapping = Mapping {
    misplaced: &[("do", Code::DoOnChoice)],
    ..mapping(
        &[],
        &[
            &[
                ("to", Words),
                ("command", Words),
                ("text_ok", Text),
                ("text_ko", Text),
                ("effect", Any),
            ],
            BUTTON,
        ],
    )
};
static OBJECT: Mapping = Mapping {
    misplaced: &[("if", Code::ConditionOnObject), ("visible-if", Code::ConditionOnObject)],
    ..mapping(
        &["name"],
        &[
            &[
                ("name", Words),
                ("location", Words),
                ("description", Text),
                ("furniture_description", Text),
                ("pickup_text", Text),
            ],
            &[("remove", Scalar), ("remove_text", Text)],
            &[
                ("furniture_reaction", Words),
                ("pickup_reaction", Words),
                ("object_reaction", Words),
            ],
        ],
    )
};
static ACTION: Mapping = mapping(
    &[],
    &[
        &[
            ("verb", Words),
            ("target", Words),
            ("alias", Words),
            ("do", Any),
            ("text_ok", Text),
            ("text_ko", Text),
        ],
        BUTTON,
    ],
);
static EVENT: Mapping = mapping(&[], &[OUTCOME, BUTTON, TIMING]);
static GLOBAL_EVENT: Mapping = mapping(&[], &[GLOBAL, OUTCOME, BUTTON, TIMING]);
static TICK: Mapping = mapping(&[], &[OUTCOME, BUTTON]);
static INIT: Mapping = mapping(
    &[],
    &[&[("var", Words), ("text_var", Words), ("value", Operation), ("description", Text)]],
);
static VARIABLE: Mapping = mapping(&[], &[&[("value", Words), ("description", Text)]]);
static BLOCK: Mapping = mapping(&[], &[&[("if", Any), ("text", Words)]]);
static TAG: Mapping = mapping(&[], &[&[("name", Words)], CONTENT]);
static MODEL: Mapping =
    mapping(&[], &[&[("name", Words), ("variables", Any), ("exits", Any), ("rooms", Each(&ROOM))]]);
static CALL: Mapping = mapping(&[], &[&[("name", Words), ("variables", Any), ("exits", Any)]]);
static HUD: Mapping = mapping(
    &[],
    &[
        &[("position", OneOf(POSITIONS)), ("text", Text), ("width", Scalar), ("height", Scalar)],
        STYLE,
    ],
);

pub fn check(root: &Node, source: &str, report: &mut Report) {
    check_mapping(root, &ROOT, source, report);
    for (name, _) in root.get("online_vars").map_or(&[][..], Node::entries) {
        if let Some(text) = name.text().filter(|text| !text.ends_with("_o")) {
            report.add(Code::OnlineName.at(name.span).with("name", text));
        }
    }
}

fn check_mapping(node: &Node, mapping: &Mapping, source: &str, report: &mut Report) {
    let keys = || mapping.keys.iter().copied().flatten();
    for name in mapping.required.iter().filter(|name| node.get(name).is_none()) {
        report.add(Code::KeyMissing.at(node.span).with("name", name));
    }
    for (key, value) in node.entries() {
        let name = key.text().unwrap_or_default();
        if let Some((_, shape)) = keys().find(|(known, _)| *known == name) {
            check_value(name, value, *shape, source, report);
        } else if let Some((_, code)) = mapping.misplaced.iter().find(|(known, _)| *known == name) {
            let finding = code.at(key.span);
            report.add(if *code == Code::DoOnChoice {
                finding.replacing(name, "effect")
            } else {
                finding
            });
        } else {
            report.add_unknown(
                Code::UnknownKey.at(key.span),
                name,
                keys().map(|(known, _)| *known),
            );
        }
    }
}

fn check_value(key: &str, node: &Node, shape: Shape, source: &str, report: &mut Report) {
    let about = |code: Code, node: &Node| {
        code.at(node.span).with("name", key).with("text", node.text().unwrap_or_default())
    };
    let is_map = |node: &Node| matches!(node.value, Value::Map(_));
    match (shape, &node.value) {
        (Color, Value::Null) => report.add(about(Code::NeedsQuotes, node)),
        (Any, _) | (_, Value::Null) | (Scalar | Color, Value::Scalar { .. }) => {}
        (Operation, _)
            if let Some(word) = node.bare_text().filter(|word| is_misread_number(word)) =>
        {
            report.add(about(Code::NeedsQuotes, node).replacing(word, format_args!("\"{word}\"")))
        }
        (Words | Text | Operation, Value::Scalar { .. }) => {
            if let Some(finding) = misreading(key, node, source) {
                report.add(finding);
            }
        }
        (Text, Value::List(blocks)) if blocks.iter().all(is_map) => {
            for block in blocks.iter() {
                check_mapping(block, &BLOCK, source, report);
            }
            if let Some(unused) = blocks.iter().skip_while(|block| block.get("if").is_some()).nth(1)
            {
                report.add(Code::BlockAfterFallback.at(unused.span));
            }
        }
        (Scalar | Text | Color | Words | Operation, _) => {
            report.add(about(Code::NeedsQuotes, node))
        }
        (OneOf(allowed), _) => {
            // YAML 1.1 reads a bare `ON` as true, so any boolean is a state.
            let is_allowed = |text: &str| {
                allowed.contains(&text) || (allowed == STATES && boolean(text).is_some())
            };
            for item in node.items().iter().filter(|item| !item.text().is_some_and(is_allowed)) {
                report.add(about(Code::BadValue, item).with("allowed", allowed.join(", ")));
            }
        }
        (Each(mapping), _) => {
            for item in node.items() {
                if is_map(item) || !mapping.required.is_empty() {
                    check_mapping(item, mapping, source, report);
                } else {
                    report.add(about(Code::UnexpectedShape, item));
                }
            }
        }
        (Variables, Value::Map(entries)) => {
            for (name, value) in entries.iter() {
                check_mapping(value, &VARIABLE, source, report);
                if let Some(finding) = misreading(name.text().unwrap_or(key), value, source) {
                    report.add(finding);
                }
            }
        }
        (Variables, _) => report.add(about(Code::UnexpectedShape, node)),
    }
}

/// `+1` loses its sign, `-3` is ambiguous and `1:6` is in base 60.
fn is_misread_number(text: &str) -> bool {
    text.contains(['+', '-', ':']) && text.chars().all(|c| c.is_ascii_digit() || "+-:".contains(c))
}
