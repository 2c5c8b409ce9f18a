//! XQuery's built-in functions.

use std::cmp::Ordering;

use super::Method;
use super::atom::{Atom, AtomType};
use super::evaluation::{Evaluation, Focus, Item, is_true, weight};
use super::parser::not_simulated;
use super::syntax::Expr;
use crate::value::errors::xml::{NO_SUCH_FUNCTION, TOO_FEW_ARGUMENTS, TOO_MANY_ARGUMENTS};
use crate::value::{SqlResult, encoding};

#[derive(Debug)]
pub struct Function {
    pub name: &'static str,
    fewest: usize,
    most: usize,
    takes: Takes,
}

#[derive(Debug, PartialEq)]
enum Takes {
    /// At most one item in each argument. An argument that is left out altogether is `.`.
    Singles,
    Sequence,
}

const fn singles(name: &'static str, fewest: usize, most: usize) -> Function {
    Function { name, fewest, most, takes: Takes::Singles }
}

const fn of_sequence(name: &'static str) -> Function {
    Function { name, fewest: 1, most: 1, takes: Takes::Sequence }
}

const FUNCTIONS: &[Function] = &[
    singles("true", 0, 0),
    singles("false", 0, 0),
    singles("position", 0, 0),
    singles("last", 0, 0),
    singles("local-name", 0, 1),
    singles("namespace-uri", 0, 1),
    singles("string", 0, 1),
    singles("number", 0, 1),
    singles("string-length", 0, 1),
    singles("upper-case", 1, 1),
    singles("lower-case", 1, 1),
    singles("ceiling", 1, 1),
    singles("floor", 1, 1),
    singles("round", 1, 1),
    singles("contains", 2, 2),
    singles("substring", 2, 3),
    singles("concat", 2, usize::MAX),
    of_sequence("not"),
    of_sequence("empty"),
    of_sequence("count"),
    of_sequence("data"),
    of_sequence("distinct-values"),
    of_sequence("sum"),
    of_sequence("avg"),
    of_sequence("min"),
    of_sequence("max"),
];

pub fn named(prefix: &str, name: &str, method: Method) -> SqlResult<&'static Function> {
    // The rest of what the server has. OPENXML has the functions of XPath 1.0.
    const OTHERS: [&str; 5] = [
        "id",
        "expanded-QName",
        "local-name-from-QName",
        "namespace-uri-from-QName",
        "processing-instruction",
    ];
    match FUNCTIONS.iter().find(|function| function.name == name) {
        Some(function) if matches!(prefix, "" | "fn") => Ok(function),
        None if matches!(prefix, "" | "fn") && !OTHERS.contains(&name) && method != Method::OpenXml => {
            Err(method.error(NO_SUCH_FUNCTION, &["{http://www.w3.org/2004/07/xpath-functions}", name]))
        }
        _ => Err(not_simulated(&format!("the function {name}()"))),
    }
}

impl Function {
    pub fn gives_many(&self) -> bool {
        matches!(self.name, "data" | "distinct-values")
    }

    pub fn check_arguments(&self, arguments: &mut Vec<Expr>, method: Method) -> SqlResult<()> {
        let name = format!("{}()", self.name);
        if arguments.len() < self.fewest {
            return Err(method.error(TOO_FEW_ARGUMENTS, &[&name]));
        }
        if arguments.len() > self.most {
            return Err(method.error(TOO_MANY_ARGUMENTS, &[&name]));
        }
        if arguments.is_empty() && self.most == 1 {
            arguments.push(Expr::Context);
        }
        let mut singles = arguments.iter().filter(|_| self.takes == Takes::Singles);
        singles.try_for_each(|argument| argument.require_single(method, &name))
    }

    pub fn call<'a>(
        &self,
        arguments: &[Vec<Item>],
        focus: Focus,
        run: &Evaluation,
    ) -> SqlResult<Vec<Item<'a>>> {
        let first = arguments.first().map_or(&[][..], Vec::as_slice);
        let node = if let Some(Item::Node(node)) = first.first() { Some(*node) } else { None };
        let result =
            match self.name {
                "true" | "false" => Some(Atom::Boolean(self.name == "true")),
                "position" => Some(focus.position.into()),
                "last" => Some(focus.size.into()),
                "not" => Some(Atom::Boolean(!is_true(first))),
                "empty" => Some(Atom::Boolean(first.is_empty())),
                "count" => Some(first.len().into()),
                "local-name" | "namespace-uri" => {
                    let name = node.map_or("", |node| {
                        if self.name == "local-name" { node.local_name() } else { node.uri() }
                    });
                    run.budget.spend(name.len() / 16)?;
                    Some(Atom::Text(name.into()))
                }
                "data" => return Ok(run.atoms(first)?.into_iter().map(Item::Atom).collect()),
                "distinct-values" => return distinct(run.atoms(first)?, run),
                name if self.takes == Takes::Sequence => aggregate(name, &run.atoms(first)?),
                name => {
                    let mut atoms = Vec::new();
                    for items in arguments {
                        atoms.push(run.atoms(items)?.into_iter().next());
                    }
                    of_atoms(name, &atoms)
                }
            };
        Ok(result.map(Item::Atom).into_iter().collect())
    }
}

fn of_atoms(name: &str, arguments: &[Option<Atom>]) -> Option<Atom> {
    let atom = |index: usize| arguments.get(index).and_then(Option::as_ref);
    let text = |index: usize| atom(index).map(Atom::text).unwrap_or_default();
    let rounded = |index: usize| Some((atom(index)?.double()? + 0.5).floor());
    let whole = |number: f64| match atom(0)? {
        Atom::Decimal(_) => Atom::Double(number).cast(AtomType::Integer),
        _ => Some(Atom::Double(number)),
    };
    let result: String = match name {
        "number" => return atom(0)?.cast(AtomType::Double),
        "ceiling" => return whole(atom(0)?.double()?.ceil()),
        "floor" => return whole(atom(0)?.double()?.floor()),
        "round" => return whole(rounded(0)?),
        "string-length" => return Some(encoding::text_length(&text(0)).into()),
        "contains" => return Some(Atom::Boolean(text(0).contains(&*text(1)))),
        "upper-case" => text(0).to_uppercase(),
        "lower-case" => text(0).to_lowercase(),
        "substring" => {
            let start = rounded(1)?;
            let end = if arguments.len() > 2 { start + rounded(2)? } else { f64::INFINITY };
            let is_inside = |position: u32| (start..end).contains(&position.into());
            text(0).chars().zip(1..).filter(|(_, position)| is_inside(*position)).map(|pair| pair.0).collect()
        }
        _ => (0..arguments.len()).map(text).collect::<Vec<_>>().concat(),
    };
    Some(Atom::Text(result.into()))
}

/// Text that is not a number is left out.
fn aggregate(name: &str, atoms: &[Atom]) -> Option<Atom> {
    let typed = |atom: &Atom| match atom {
        Atom::Untyped(_) => atom.cast(AtomType::Double),
        _ => Some(atom.clone()),
    };
    let values: Vec<Atom> = atoms.iter().filter_map(typed).collect();
    let sum = || values.iter().try_fold(Atom::from(0), |sum, value| sum.calculate("+", value));
    let order = |left: &&Atom, right: &&Atom| left.compare(right).unwrap_or(Ordering::Equal);
    match name {
        "sum" => sum(),
        "avg" => sum()?.calculate("div", &values.len().into()),
        "min" => values.iter().min_by(order).cloned(),
        _ => values.iter().max_by(order).cloned(),
    }
}

fn distinct<'a>(atoms: Vec<Atom>, run: &Evaluation) -> SqlResult<Vec<Item<'a>>> {
    let mut kept: Vec<Atom> = Vec::new();
    for atom in atoms {
        run.budget.spend(kept.len().saturating_mul(weight(&atom)))?;
        if kept.iter().all(|earlier| earlier.compare(&atom) != Some(Ordering::Equal)) {
            kept.push(atom);
        }
    }
    Ok(kept.into_iter().map(Item::Atom).collect())
}
