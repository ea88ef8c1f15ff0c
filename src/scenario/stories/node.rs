//! What a passage is made of, whatever its story format.

use super::expression::{Assignment, Test};

#[derive(Debug)]
pub enum Node<'a> {
    /// Prose, with its emphasis, its HTML and its variables.
    Text(&'a str),
    /// The address of a picture.
    Picture(String),
    Link(Link<'a>),
    /// Takes the player to a passage at once.
    Jump(&'a str),
    Set(Vec<Assignment>, &'a str),
    /// The first branch whose test holds is shown.
    If(Vec<Branch<'a>>),
    /// A note by the author.
    Comment(&'a str),
    /// What cannot be converted, and the nodes in it. The links among those are kept.
    Unknown(&'a str, Vec<Node<'a>>),
}

#[derive(Debug)]
pub struct Link<'a> {
    pub label: &'a str,
    /// A passage's name, or `None` for the one that the player came from.
    pub target: Option<&'a str>,
    /// What following it sets.
    pub assignments: Vec<Assignment>,
}

#[derive(Debug)]
pub struct Branch<'a> {
    /// `None` if it cannot be read. That of an `else` always holds.
    pub test: Option<Test>,
    pub body: Vec<Node<'a>>,
    pub source: &'a str,
}

impl<'a> Link<'a> {
    pub fn to(target: Option<&'a str>, label: &'a str) -> Self {
        Self { label, target, assignments: Vec::new() }
    }

    /// What stands between `[[` and `]]`.
    pub fn parse(inside: &'a str) -> Self {
        let turned = inside.split_once("<-").map(|(target, label)| (label, target));
        let (label, target) = inside
            .rsplit_once("->")
            .or(turned)
            .or(inside.rsplit_once('|'))
            .unwrap_or((inside, inside));
        Self::to(Some(target.trim()), label.trim())
    }

    /// A link that runs `body` when it is followed. `None` unless that only sets variables and goes somewhere.
    pub fn running(label: &'a str, target: Option<&'a str>, body: &[Node<'a>]) -> Option<Self> {
        let mut link = Self::to(target, label);
        for node in body {
            match node {
                Node::Text(text) if text.trim().is_empty() => {}
                Node::Set(assignments, _) => link.assignments.extend(assignments.iter().cloned()),
                Node::Jump(target) => link.target = Some(target),
                _ => return None,
            }
        }
        link.target.is_some().then_some(link)
    }
}

/// Calls `visit` on each node, however deep it lies.
pub fn each_node<'n, 'a>(nodes: &'n [Node<'a>], visit: &mut impl FnMut(&'n Node<'a>)) {
    for node in nodes {
        visit(node);
        match node {
            Node::If(branches) => branches.iter().for_each(|branch| each_node(&branch.body, visit)),
            Node::Unknown(_, inside) => each_node(inside, visit),
            _ => {}
        }
    }
}
