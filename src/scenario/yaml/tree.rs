//! Reads YAML into a tree that knows its place in the text, within limits of depth and size.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle};

use crate::limits::{DEEPEST_YAML, MOST_YAML_NODES};
use crate::source::{Code, Finding, Report, Span};

/// Long scalars count for several nodes, or aliases to one could stand for gigabytes.
const BYTES_PER_NODE: usize = 64;

#[derive(Clone, Debug)]
pub struct Node {
    pub value: Value,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Scalar { text: Rc<str>, quoted: bool },
    List(Rc<[Node]>),
    Map(Rc<[(Node, Node)]>),
}

impl Node {
    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    /// Its text, if it was written without quotes.
    pub fn bare_text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar { text, quoted: false } => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self.value, Value::Null)
    }

    pub fn entries(&self) -> &[(Node, Node)] {
        match &self.value {
            Value::Map(entries) => entries,
            _ => &[],
        }
    }

    /// The items of a list. Anything else but null stands for a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            Value::Null => &[],
            _ => std::slice::from_ref(self),
        }
    }

    /// The last value of `key`, unless that is null.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let (_, value) = self.entries().iter().rfind(|(name, _)| name.text() == Some(key))?;
        (!value.is_null()).then_some(value)
    }

    pub fn text_of(&self, key: &str) -> Option<&str> {
        self.get(key)?.text()
    }

    pub fn list(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }
}

/// `None`, with an error, if the text is not one YAML document within the limits.
pub fn parse(text: &str, report: &mut Report) -> Option<Node> {
    let mut builder = Builder {
        text,
        cursor: (0, 0),
        open: Vec::new(),
        anchors: HashMap::new(),
        nodes: 0,
        root: None,
        report,
    };
    match builder.read() {
        Ok(root) => Some(root),
        Err(finding) => {
            report.add(finding);
            None
        }
    }
}

/// A list or a mapping whose end has not come yet.
struct Open {
    is_map: bool,
    anchor: usize,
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

struct Builder<'a> {
    text: &'a str,
    /// A place in the text, in characters and in bytes.
    cursor: (usize, usize),
    open: Vec<Open>,
    anchors: HashMap<usize, Built>,
    nodes: usize,
    root: Option<Node>,
    report: &'a mut Report,
}

impl Builder<'_> {
    /// The parser counts characters. Its markers come nearly in order, so the cursor moves little.
    fn offset(&mut self, marker: &Marker) -> usize {
        let (characters, bytes) = &mut self.cursor;
        match marker.index().checked_sub(*characters) {
            Some(ahead) => {
                *bytes += self.text[*bytes..].chars().take(ahead).map(char::len_utf8).sum::<usize>()
            }
            None => {
                *bytes -= self.text[..*bytes]
                    .chars()
                    .rev()
                    .take(*characters - marker.index())
                    .map(char::len_utf8)
                    .sum::<usize>()
            }
        }
        *characters = marker.index();
        *bytes
    }

    fn read(&mut self) -> Result<Node, Finding> {
        // The parser holds all of a `[...]` in memory before it yields the first node of it.
        if let Some(mark) = self.text.matches([',', '[', '{', ':', '?']).nth(MOST_YAML_NODES) {
            return Err(Code::YamlTooLarge
                .at(Span::of(mark, self.text))
                .with("limit", MOST_YAML_NODES));
        }
        for event in Parser::new_from_str(self.text) {
            let (event, place) =
                event.map_err(|error| self.syntax_error(error.marker(), error.info()))?;
            let span = Span { start: self.offset(&place.start), end: self.offset(&place.end) };
            match event {
                Event::Scalar(text, style, anchor, _) => {
                    let quoted = style != ScalarStyle::Plain;
                    let nodes = 1 + text.len() / BYTES_PER_NODE;
                    let is_null = !quoted && matches!(&*text, "" | "~" | "null" | "Null" | "NULL");
                    let value = if is_null {
                        Value::Null
                    } else {
                        Value::Scalar { text: text.into(), quoted }
                    };
                    self.nodes += nodes;
                    self.attach(Built { node: Node { value, span }, nodes, height: 0 }, anchor)?;
                }
                Event::Alias(anchor) => {
                    let built = self.anchors.get(&anchor).cloned().ok_or_else(|| {
                        Code::YamlTooLarge.at(span).with("limit", MOST_YAML_NODES)
                    })?;
                    self.nodes += built.nodes;
                    self.attach(Built { node: Node { span, ..built.node }, ..built }, 0)?;
                }
                Event::SequenceStart(anchor, _) => self.start(false, anchor, span)?,
                Event::MappingStart(anchor, _) => self.start(true, anchor, span)?,
                Event::SequenceEnd | Event::MappingEnd => self.end()?,
                _ => {}
            }
        }
        self.root.take().ok_or_else(|| Code::EmptyFile.into())
    }

    fn syntax_error(&mut self, marker: &Marker, detail: &str) -> Finding {
        let start = self.offset(marker);
        let line_start = self.text[..start].rfind(['\n', '\r']).map_or(0, |at| at + 1);
        let mut indent = self.text[line_start..]
            .chars()
            .take_while(|c| c.is_whitespace() && !matches!(c, '\n' | '\r'));
        // The parser stumbles on such a key, or on the line after it.
        let mut last_keys = self.text[..line_start]
            .rsplit(['\n', '\r'])
            .filter(|line| !line.is_empty())
            .take(1)
            .chain(self.text[line_start..].lines().next());
        if let Some(colon) = last_keys
            .find_map(|line| line[line.find(':')?..].get(..3).filter(|colon| *colon == ":\u{A0}"))
        {
            return Code::YamlNoBreakSpace.at(Span::of(colon, self.text));
        }
        let finding = if detail.contains("recursion limit") {
            Code::YamlTooDeep.with("limit", DEEPEST_YAML)
        } else if indent.any(|c| c != ' ') {
            Code::YamlIndent.into()
        } else {
            Code::YamlSyntax.with("detail", detail)
        };
        finding.at(Span { start, end: start })
    }

    fn start(&mut self, is_map: bool, anchor: usize, span: Span) -> Result<(), Finding> {
        if self.open.len() == DEEPEST_YAML {
            return Err(Code::YamlTooDeep.at(span).with("limit", DEEPEST_YAML));
        }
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

    fn end(&mut self) -> Result<(), Finding> {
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
                self.report.add(Code::DuplicateKey.at(key.span).with("name", name));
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

    fn attach(&mut self, built: Built, anchor: usize) -> Result<(), Finding> {
        let span = built.node.span;
        if self.nodes > MOST_YAML_NODES {
            return Err(Code::YamlTooLarge.at(span).with("limit", MOST_YAML_NODES));
        } else if self.open.len() + built.height > DEEPEST_YAML {
            return Err(Code::YamlTooDeep.at(span).with("limit", DEEPEST_YAML));
        } else if anchor != 0 {
            self.anchors.insert(anchor, built.clone());
        }
        match self.open.last_mut() {
            Some(parent) => {
                parent.height = parent.height.max(built.height);
                parent.children.push(built.node);
            }
            None if self.root.is_some() => return Err(Code::YamlSeveralDocuments.at(span)),
            None => self.root = Some(built.node),
        }
        Ok(())
    }
}
