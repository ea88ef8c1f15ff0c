//! Reads a passage in SugarCube: `<<macro arguments>>body<</macro>>`.

use std::collections::HashSet;
use std::sync::LazyLock;

use regex::Regex;

use super::cursor::{Cursor, SHARED_SIGNS, link_at, quoted_texts};
use super::expression::{Test, assignments, is_a_variable, test};
use super::node::{Branch, Link, Node};

static SIGNS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(&format!(r"{SHARED_SIGNS}|<<(?:/?[A-Za-z][\w-]*|[=-])|/\*|/%"))
        .expect("a pattern that the tests have tried")
});

/// The macros that only change how their body looks, or when it appears.
const FOR_LOOKS: [&str; 5] = ["nobr", "type", "timed", "capture", "fadein"];

/// A macro that ends a body: a closing one, or the next branch of an `if`.
struct End<'a> {
    name: &'a str,
    arguments: &'a str,
    start: usize,
}

struct Reader<'c, 'a> {
    cursor: &'c mut Cursor<'a>,
    /// The macros that the passage closes somewhere, and that so have a body.
    containers: HashSet<&'a str>,
}

pub fn read<'a>(cursor: &mut Cursor<'a>) -> Vec<Node<'a>> {
    let closings = cursor.rest().split("<</").skip(1);
    let containers = closings.filter_map(|closing| Some(closing.split_once(">>")?.0)).collect();
    Reader { cursor, containers }.body().0
}

impl<'a> Reader<'_, 'a> {
    fn body(&mut self) -> (Vec<Node<'a>>, Option<End<'a>>) {
        let mut nodes = Vec::new();
        while let Some(sign) = self.cursor.next_sign(&SIGNS, &mut nodes) {
            let start = self.cursor.offset;
            if let Some(node) = self.cursor.shared(sign) {
                nodes.push(node);
            } else if let Some(name) = sign.strip_prefix("<<") {
                self.cursor.take(sign.len());
                let arguments = self.cursor.take_until(">>").trim();
                let ends_a_body =
                    name.starts_with('/') || matches!(name, "else" | "elseif" | "endif");
                if ends_a_body && self.cursor.depth > 0 {
                    return (nodes, Some(End { name, arguments, start }));
                }
                self.read_macro(name, arguments, start, &mut nodes);
            } else if sign == "/*" {
                nodes.push(self.cursor.comment(sign, "*/"));
            } else if sign == "/%" {
                nodes.push(self.cursor.comment(sign, "%/"));
            } else {
                nodes.push(Node::Text(self.cursor.take(1)));
            }
        }
        (nodes, None)
    }

    fn inner_body(&mut self) -> (Vec<Node<'a>>, Option<End<'a>>) {
        self.cursor.depth += 1;
        let body = self.body();
        self.cursor.depth -= 1;
        body
    }

    fn read_macro(
        &mut self,
        name: &str,
        arguments: &'a str,
        start: usize,
        nodes: &mut Vec<Node<'a>>,
    ) {
        if name == "if" {
            return nodes.push(Node::If(self.branches(arguments, start)));
        }
        let mut body = Vec::new();
        if name == "script" {
            self.cursor.take_until("<</script>>");
        } else if self.containers.contains(name) {
            body = self.inner_body().0;
        }
        if FOR_LOOKS.contains(&name) {
            nodes.extend(body);
        } else if matches!(name, "silently" | "silent") {
            nodes.extend(body.into_iter().filter(|node| !matches!(node, Node::Text(_))));
        } else {
            let source = self.cursor.since(start);
            nodes
                .push(known(name, arguments, &body, source).unwrap_or(Node::Unknown(source, body)));
        }
    }

    fn branches(&mut self, arguments: &str, mut start: usize) -> Vec<Branch<'a>> {
        let (mut branches, mut condition) = (Vec::new(), test(arguments));
        loop {
            let (body, end) = self.inner_body();
            let next = end.filter(|end| matches!(end.name, "else" | "elseif"));
            let whole = self.cursor.since(start);
            let source = next.as_ref().map_or(whole, |next| &whole[..next.start - start]);
            branches.push(Branch { test: condition, body, source });
            let Some(next) = next else { return branches };
            condition = match next.arguments.trim_start_matches("if ") {
                "" => Some(Test::All(Vec::new())),
                arguments => test(arguments),
            };
            start = next.start;
        }
    }
}

fn known<'a>(
    name: &str,
    arguments: &'a str,
    body: &[Node<'a>],
    source: &'a str,
) -> Option<Node<'a>> {
    let texts = match link_at(arguments) {
        Some((Node::Link(link), _)) => vec![link.label, link.target?],
        _ => quoted_texts(arguments).unwrap_or_default(),
    };
    Some(match (name, &texts[..]) {
        ("set" | "run", _) => Node::Set(assignments(arguments)?, source),
        ("print" | "=" | "-", _) if is_a_variable(arguments) => Node::Text(arguments),
        ("print" | "=" | "-", &[text]) => Node::Text(text),
        ("goto", &[.., target]) => Node::Jump(target),
        ("link" | "button", &[label]) => Node::Link(Link::running(label, None, body)?),
        ("link" | "button", &[label, target]) => {
            Node::Link(Link::running(label, Some(target), body)?)
        }
        ("back" | "return", &[] | &[_]) => Node::Link(Link::to(None, "")),
        _ => return None,
    })
}
