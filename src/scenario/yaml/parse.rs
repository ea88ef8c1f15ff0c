//! Builds the tree of a YAML text, within limits of depth and size.

use std::collections::{HashMap, HashSet};

use super::events::{Event, Parsed, Properties, SyntaxError, by_libyaml, by_saphyr};
use super::syntax;
use super::tree::{Node, Value};
use crate::limits::{DEEPEST_YAML, MOST_YAML_NODES};
use crate::source::{Code, Finding, Report, Span};

/// Long scalars count for several nodes, or aliases to one could stand for gigabytes.
const BYTES_PER_NODE: usize = 64;

/// `None`, with an error, if the text is not one YAML document within the limits.
pub fn parse(text: &str, report: &mut Report) -> Option<Node> {
    // A parser may hold all of a `[...]` in memory before it yields the first node of it.
    if let Some(mark) = text.matches([',', '[', '{', ':', '?']).nth(MOST_YAML_NODES) {
        report.add(too_large(Span::of(mark, text)));
        return None;
    }
    let (built, refusal) = match Builder::default().build(by_libyaml(text)) {
        Err(Failure::Syntax(error)) => (Builder::default().build(by_saphyr(text)), Some(error)),
        built => (built, None),
    };
    match built {
        Ok(Document { root, quoted, findings }) => {
            report.merge(findings);
            syntax::warn_of_refusals(text, &quoted, refusal, report);
            return Some(root);
        }
        Err(Failure::Syntax(error)) => report.add(syntax::error(text, &refusal.unwrap_or(error))),
        Err(Failure::Other(finding)) => report.add(finding),
    }
    None
}

fn too_large(span: Span) -> Finding {
    Code::YamlTooLarge.at(span).with("limit", MOST_YAML_NODES)
}

fn too_deep(span: Span) -> Failure {
    Failure::Other(Code::YamlTooDeep.at(span).with("limit", DEEPEST_YAML))
}

struct Document {
    root: Node,
    /// The texts that are between quotes or in a block, in order.
    quoted: Vec<Span>,
    findings: Report,
}

enum Failure {
    Syntax(SyntaxError),
    Other(Finding),
}

/// A list or a mapping whose end has not come yet.
struct Open {
    is_map: bool,
    anchor: Option<String>,
    start: usize,
    nodes_before: usize,
    height: usize,
    children: Vec<Node>,
}

/// A finished node, with the size and height that an alias to it adds.
#[derive(Clone)]
struct Built {
    node: Node,
    nodes: usize,
    height: usize,
}

#[derive(Default)]
struct Builder {
    open: Vec<Open>,
    anchors: HashMap<String, Built>,
    nodes: usize,
    root: Option<Node>,
    quoted: Vec<Span>,
    findings: Report,
}

impl Builder {
    fn build(mut self, events: impl Iterator<Item = Parsed>) -> Result<Document, Failure> {
        for parsed in events {
            let (event, span) = parsed.map_err(Failure::Syntax)?;
            match event {
                Event::Scalar { text, is_quoted, properties } => {
                    self.scalar(text, is_quoted, properties, span)?
                }
                Event::Alias(anchor) => self.alias(&anchor, span)?,
                Event::ListStart(properties) => self.start(false, properties, span)?,
                Event::MapStart(properties) => self.start(true, properties, span)?,
                Event::End => self.end()?,
            }
        }
        let root = self.root.ok_or(Failure::Other(Code::EmptyFile.into()))?;
        Ok(Document { root, quoted: self.quoted, findings: self.findings })
    }

    /// Warns of what PyYAML stops at before a value, and gives its anchor.
    fn anchor_of(&mut self, Properties { anchor, tag }: Properties, span: Span) -> Option<String> {
        if let Some(tag) = tag.filter(|tag| tag != "!" && !tag.starts_with("tag:yaml.org")) {
            self.findings.add(Code::YamlTag.at(span).with("text", tag));
        }
        if anchor.as_ref().is_some_and(|anchor| self.anchors.contains_key(anchor)) {
            self.findings.add(Code::YamlRefused.at(span).with("detail", "found duplicate anchor"));
        }
        anchor
    }

    fn scalar(
        &mut self,
        text: String,
        quoted: bool,
        properties: Properties,
        span: Span,
    ) -> Result<(), Failure> {
        let anchor = self.anchor_of(properties, span);
        if quoted {
            self.quoted.push(span);
        }
        let nodes = 1 + text.len() / BYTES_PER_NODE;
        let is_null = !quoted && matches!(text.as_str(), "" | "~" | "null" | "Null" | "NULL");
        let value = if is_null { Value::Null } else { Value::Scalar { text: text.into(), quoted } };
        self.nodes += nodes;
        self.attach(Built { node: Node { value, span }, nodes, height: 0 }, anchor)
    }

    fn alias(&mut self, anchor: &str, span: Span) -> Result<(), Failure> {
        if let Some(built) = self.anchors.get(anchor).cloned() {
            self.nodes += built.nodes;
            return self.attach(Built { node: Node { span, ..built.node }, ..built }, None);
        }
        // A list that holds itself has no end.
        if self.open.iter().any(|open| open.anchor.as_deref() == Some(anchor)) {
            return Err(Failure::Other(too_large(span)));
        }
        let problem = "found undefined alias".to_owned();
        Err(Failure::Syntax(SyntaxError { problem, offset: span.start, began_at: None }))
    }

    fn start(&mut self, is_map: bool, properties: Properties, span: Span) -> Result<(), Failure> {
        if self.open.len() == DEEPEST_YAML {
            return Err(too_deep(span));
        }
        let anchor = self.anchor_of(properties, span);
        self.open.push(Open {
            is_map,
            anchor,
            start: span.start,
            nodes_before: self.nodes,
            height: 0,
            children: Vec::new(),
        });
        self.nodes += 1;
        Ok(())
    }

    fn end(&mut self) -> Result<(), Failure> {
        let Some(Open { is_map, anchor, start, nodes_before, height, children }) = self.open.pop()
        else {
            return Ok(());
        };
        // A fault of a whole mapping is shown at its first key.
        let span = match children.first() {
            Some(first_key) if is_map => first_key.span,
            _ => Span { start, end: start },
        };
        let value = if is_map {
            Value::Map(self.entries(children).into())
        } else {
            Value::List(children.into())
        };
        self.attach(
            Built {
                node: Node { value, span },
                nodes: self.nodes - nodes_before,
                height: height + 1,
            },
            anchor,
        )
    }

    /// Pairs keys with values. Those merged in by `<<` come first, so that the mapping's own win.
    fn entries(&mut self, children: Vec<Node>) -> Vec<(Node, Node)> {
        let (mut merged, mut own) = (Vec::new(), Vec::new());
        let mut keys: HashSet<&str> = HashSet::new();
        for [key, value] in children.as_chunks::<2>().0 {
            if key.bare_text() == Some("<<") {
                merged.extend(value.items().iter().rev().flat_map(Node::entries).cloned());
                continue;
            }
            if let Some(name) = key.text()
                && !keys.insert(name)
            {
                self.findings.add(Code::DuplicateKey.at(key.span).with("name", name));
            }
            // An absent value has no place of its own.
            own.push((
                key.clone(),
                Node { span: if value.is_null() { key.span } else { value.span }, ..value.clone() },
            ));
        }
        merged.append(&mut own);
        merged
    }

    fn attach(&mut self, built: Built, anchor: Option<String>) -> Result<(), Failure> {
        let span = built.node.span;
        if self.nodes > MOST_YAML_NODES {
            return Err(Failure::Other(too_large(span)));
        }
        if self.open.len() + built.height > DEEPEST_YAML {
            return Err(too_deep(span));
        }
        if let Some(anchor) = anchor {
            self.anchors.insert(anchor, built.clone());
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.height = parent.height.max(built.height);
                parent.children.push(built.node);
            }
            None if self.root.is_some() => {
                return Err(Failure::Other(Code::YamlSeveralDocuments.at(span)));
            }
            None => self.root = Some(built.node),
        }
        Ok(())
    }
}
