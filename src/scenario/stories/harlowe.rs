//! Reads a passage in Harlowe: `(macro: arguments)[hook]`.

use std::sync::LazyLock;

use regex::Regex;

use super::cursor::{Cursor, SHARED_SIGNS, link_at, quoted_texts};
use super::expression::{Test, assignments, is_a_variable, test};
use super::node::{Branch, Link, Node};

static SIGNS: LazyLock<Regex> = LazyLock::new(|| {
    let hook_name = r"\|\w+[>)]\[|<\w+\|";
    Regex::new(&format!(r"{SHARED_SIGNS}|\([A-Za-z][\w-]*:|{hook_name}|[\[\]{{}}]"))
        .expect("a pattern that the tests have tried")
});

/// The macros that only change how their hook looks, or when it appears.
static FOR_LOOKS: LazyLock<Regex> = LazyLock::new(|| {
    let starts = "transition|t8n|text|border|b4r|corner";
    let names = "colou?r|font|align|css|background|bg|size|opacity|box|floatbox|button|after|\
                 hoverstyle|charstyle|linestyle|linkstyle|collapse";
    Regex::new(&format!("^(?:(?:{starts}).*|{names})$"))
        .expect("a pattern that the tests have tried")
});

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Vec<Node<'a>> {
    let mut nodes = Vec::new();
    // A bracket that no macro is attached to is only punctuation.
    let mut open_brackets = 0;
    while let Some(sign) = cursor.next_sign(&SIGNS, &mut nodes) {
        let start = cursor.offset;
        if let Some(node) = cursor.shared(sign) {
            nodes.push(node);
        } else if sign.starts_with('(') {
            read_macro(cursor, &mut nodes);
        } else if sign.starts_with('|') {
            cursor.take(sign.len());
            let body = hook_body(cursor);
            // A hook whose name ends in a round bracket is hidden until a macro shows it.
            if sign.ends_with(")[") {
                nodes.push(Node::Unknown(cursor.since(start), body));
            } else {
                nodes.extend(body);
            }
        } else if sign == "]" && open_brackets == 0 && cursor.depth > 0 {
            cursor.take(1);
            break;
        } else if sign.starts_with(['<', '{', '}']) {
            cursor.take(sign.len());
        } else {
            open_brackets += usize::from(sign.starts_with('['));
            open_brackets -= usize::from(sign == "]" && open_brackets > 0);
            nodes.push(Node::Text(cursor.take(1)));
        }
    }
    nodes
}

fn hook_body<'a>(cursor: &mut Cursor<'a>) -> Vec<Node<'a>> {
    cursor.depth += 1;
    let body = read(cursor);
    cursor.depth -= 1;
    body
}

/// Takes the hook or the link that a macro is attached to, if there is one.
fn attached<'a>(cursor: &mut Cursor<'a>) -> Vec<Node<'a>> {
    let next = cursor.rest().trim_start();
    let gap = cursor.rest().len() - next.len();
    if let Some((link, length)) = link_at(next) {
        cursor.take(gap + length);
        vec![link]
    } else if next.starts_with('[') {
        cursor.take(gap + 1);
        hook_body(cursor)
    } else {
        Vec::new()
    }
}

/// Takes a macro. Its name is given as Harlowe compares it.
fn name_and_arguments<'a>(cursor: &mut Cursor<'a>) -> (String, &'a str) {
    let name = cursor.take_until(":")[1..].to_lowercase().replace(['-', '_'], "");
    let (mut depth, mut quote, mut before) = (1, None, ' ');
    let is_the_end = |character: char| {
        match character {
            _ if quote == Some(character) && before != '\\' => quote = None,
            _ if quote.is_some() => {}
            // After a word, an apostrophe is that of `$bag's length`.
            '"' | '\'' if !before.is_alphanumeric() && before != ')' => quote = Some(character),
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        before = character;
        depth == 0
    };
    let length = cursor.rest().find(is_the_end).unwrap_or(cursor.rest().len());
    let arguments = cursor.take(length);
    cursor.take_until(")");
    (name, arguments.trim())
}

fn read_macro<'a>(cursor: &mut Cursor<'a>, nodes: &mut Vec<Node<'a>>) {
    let start = cursor.offset;
    let (mut name, mut arguments) = name_and_arguments(cursor);
    // Of several macros that are added together, all but one must be for looks.
    while let Some(next) = cursor.rest().trim_start_matches(' ').strip_prefix('+')
        && let Some(sign) = SIGNS.find(next.trim_start()).filter(|sign| sign.start() == 0)
        && sign.as_str().starts_with('(')
    {
        cursor.take(cursor.rest().len() - next.trim_start().len());
        let (next_name, next_arguments) = name_and_arguments(cursor);
        if FOR_LOOKS.is_match(&name) {
            (name, arguments) = (next_name, next_arguments);
        } else if !FOR_LOOKS.is_match(&next_name) {
            name.clear();
        }
    }
    if let Some(node) = command(&name, arguments, cursor.since(start)) {
        return nodes.push(node);
    }
    let body = attached(cursor);
    let source = cursor.since(start);
    match name.as_str() {
        "if" => nodes.push(Node::If(vec![Branch { test: test(arguments), body, source }])),
        "unless" => {
            let test = test(arguments).map(|test| Test::Not(Box::new(test)));
            nodes.push(Node::If(vec![Branch { test, body, source }]));
        }
        "elseif" | "else" => {
            let test = if name == "else" { Some(Test::All(Vec::new())) } else { test(arguments) };
            add_branch(nodes, Branch { test, body, source });
        }
        "link" | "linkreveal" | "linkrepeat" | "linkreplace" => {
            let link = match quoted_texts(arguments).as_deref() {
                Some(&[label]) => Link::running(label, None, &body),
                _ => None,
            };
            nodes.push(link.map_or(Node::Unknown(source, body), Node::Link));
        }
        _ if FOR_LOOKS.is_match(&name) => nodes.extend(body),
        _ => nodes.push(Node::Unknown(source, body)),
    }
}

/// A macro that takes no hook.
fn command<'a>(name: &str, arguments: &'a str, source: &'a str) -> Option<Node<'a>> {
    let node = match (name, quoted_texts(arguments).as_deref()) {
        ("set", _) => assignments(arguments).map(|assignments| Node::Set(assignments, source)),
        ("print", _) if is_a_variable(arguments) => Some(Node::Text(arguments)),
        ("print", Some(&[text])) => Some(Node::Text(text)),
        ("goto" | "redirect", Some(&[target])) => Some(Node::Jump(target)),
        ("linkgoto", Some(&[target])) => Some(Node::Link(Link::to(Some(target), target))),
        ("linkgoto", Some(&[label, target])) => Some(Node::Link(Link::to(Some(target), label))),
        ("linkundo", Some(&[label])) => Some(Node::Link(Link::to(None, label))),
        ("print" | "goto" | "linkgoto" | "display" | "put" | "move", _) => None,
        _ => return None,
    };
    Some(node.unwrap_or(Node::Unknown(source, Vec::new())))
}

/// An `else` belongs to the `if` just before it.
fn add_branch<'a>(nodes: &mut Vec<Node<'a>>, branch: Branch<'a>) {
    let is_prose = |node: &&mut Node| matches!(node, Node::Text(_) | Node::Comment(_));
    match nodes.iter_mut().rev().find(|node| !is_prose(node)) {
        Some(Node::If(branches)) => branches.push(branch),
        _ => nodes.push(Node::Unknown(branch.source, branch.body)),
    }
}
