//! XQuery text to an expression.

mod constructors;
mod edits;
mod loops;
mod tokens;

use super::atom::{Atom, AtomType};
use super::syntax::{Axis, Expr, Test};
use super::{Method, Parameter, XQuery, functions};
use crate::value::errors::xml::*;
use crate::value::xml::Namespaces;
use crate::value::xml::names::{SCHEMA, SCHEMA_INSTANCE, is_name_start};
use crate::value::xml::tree::Kind;
use crate::value::{SqlError, SqlResult};

const DEEPEST: usize = 24;
/// Variables and prefixes are looked up one by one, which in a longer text could take minutes.
const LONGEST: usize = 256 << 10;

/// From the loosest to the tightest.
const OPERATORS: [&str; 5] = ["or", "and", "= != <= >= < > eq ne le ge lt gt", "+ -", "* div mod"];

pub fn parse(text: &str, method: Method, namespaces: &Namespaces) -> SqlResult<XQuery> {
    if text.len() > LONGEST {
        return Err(not_simulated("more than 256 KB of text"));
    }
    let namespaces = namespaces.clone();
    let mut parser = Parser {
        rest: text,
        method,
        namespaces,
        parameters: Vec::new(),
        depth: 0,
        predicates: 0,
        variables: Vec::new(),
    };
    parser.advance(0);
    if parser.rest.is_empty() {
        return Err(EMPTY_XQUERY.error());
    }
    parser.prolog()?;
    let (body, edit) = if method == Method::Modify { parser.edit()? } else { (parser.sequence()?, None) };
    if !parser.rest.is_empty() {
        return Err(parser.unexpected());
    }
    Ok(XQuery { method, body, edit, namespaces: parser.namespaces, parameters: parser.parameters })
}

struct Parser<'a> {
    /// Starts at a token.
    rest: &'a str,
    method: Method,
    namespaces: Namespaces,
    parameters: Vec<Parameter>,
    depth: usize,
    /// How many predicates enclose this place.
    predicates: usize,
    /// Those in scope, and whether each holds one item at most.
    variables: Vec<(&'a str, bool)>,
}

impl<'a> Parser<'a> {
    fn prolog(&mut self) -> SqlResult<()> {
        if self.eat("xquery version") {
            self.string()?;
            self.expect(";")?;
        }
        loop {
            let prefix = if self.eat("declare default element namespace") {
                ""
            } else if self.eat("declare namespace") {
                let prefix = self.name()?;
                self.expect("=")?;
                prefix
            } else if self.eat("declare default function") {
                return Err(not_simulated("a default function namespace"));
            } else {
                return Ok(());
            };
            let uri = self.string()?;
            self.namespaces.declare(prefix, &uri);
            self.expect(";")?;
        }
    }

    fn sequence(&mut self) -> SqlResult<Expr> {
        let mut parts = self.list()?;
        Ok(if parts.len() == 1 { parts.remove(0) } else { Expr::Sequence(parts) })
    }

    fn list(&mut self) -> SqlResult<Vec<Expr>> {
        let mut parts = vec![self.single()?];
        while self.eat(",") {
            parts.push(self.single()?);
        }
        Ok(parts)
    }

    /// What follows an opening parenthesis.
    fn arguments(&mut self) -> SqlResult<Vec<Expr>> {
        if self.eat(")") {
            return Ok(Vec::new());
        }
        let arguments = self.list()?;
        self.expect(")")?;
        Ok(arguments)
    }

    fn single(&mut self) -> SqlResult<Expr> {
        self.nested(|parser| {
            if parser.at("for $") || parser.at("let $") {
                parser.flwor()
            } else if parser.at("some $") || parser.at("every $") {
                parser.quantified()
            } else if parser.eat("if (") {
                parser.conditional()
            } else {
                parser.chain(0)
            }
        })
    }

    fn nested(&mut self, read: fn(&mut Self) -> SqlResult<Expr>) -> SqlResult<Expr> {
        if self.depth == DEEPEST {
            return Err(not_simulated("expressions nested so deeply"));
        }
        self.depth += 1;
        let expression = read(self)?;
        self.depth -= 1;
        Ok(expression)
    }

    fn conditional(&mut self) -> SqlResult<Expr> {
        let condition = Expr::Sequence(self.arguments()?);
        self.expect("then")?;
        let consequence = self.single()?;
        self.expect("else")?;
        Ok(Expr::If(Box::new([condition, consequence, self.single()?])))
    }

    fn chain(&mut self, level: usize) -> SqlResult<Expr> {
        let Some(operators) = OPERATORS.get(level) else { return self.operand() };
        let first = self.chain(level + 1)?;
        let (mut rest, mut unchecked) = (Vec::new(), Some(&first));
        while let Some(operator) = operators.split(' ').find(|operator| self.eat(operator)) {
            let operand = self.chain(level + 1)?;
            if level > 2 || level == 2 && operator.starts_with(is_name_start) {
                if let Some(first) = unchecked.take() {
                    first.require_single(self.method, operator)?;
                }
                operand.require_single(self.method, operator)?;
            }
            rest.push((operator, operand));
        }
        Ok(if rest.is_empty() { first } else { Expr::Chain(Box::new(first), rest) })
    }

    fn operand(&mut self) -> SqlResult<Expr> {
        let mut negative = false;
        while let Some(sign) = ["-", "+"].into_iter().find(|sign| self.eat(sign)) {
            negative ^= sign == "-";
        }
        let mut operand = self.path()?;
        if negative {
            operand = Expr::Chain(Box::new(Expr::Literal(Atom::from(0))), vec![("-", operand)]);
        }
        if self.eat("cast as xs :") {
            let name = self.name()?;
            operand = self.cast(operand, name)?;
            self.expect("?")?;
        }
        let others = ["<<", ">>", "is", "instance of", "|", "union", "intersect", "except", "to", "idiv"];
        match others.into_iter().position(|operator| self.eat(operator)) {
            Some(index @ 4..) if self.method != Method::OpenXml => Err(self
                .method
                .error(XQUERY_SYNTAX_NOT_SUPPORTED, &[others[index].replace('|', "union").as_str()])),
            Some(index) => Err(not_simulated(&format!("the operator '{}'", others[index]))),
            None => Ok(operand),
        }
    }

    fn cast(&self, operand: Expr, type_name: &str) -> SqlResult<Expr> {
        let target =
            AtomType::named(type_name).ok_or_else(|| not_simulated(&format!("the type xs:{type_name}")))?;
        operand.require_single(self.method, "cast as")?;
        Ok(Expr::Cast(Box::new(operand), target))
    }

    fn path(&mut self) -> SqlResult<Expr> {
        let mut steps = vec![if self.rest.starts_with('/') { Expr::Root } else { self.filtered()? }];
        loop {
            if self.eat("//") {
                steps.push(Expr::Step(Axis::DescendantOrSelf, Test::default()));
            } else if !self.eat("/") || matches!(steps[..], [Expr::Root]) && !self.at_step() {
                break;
            }
            steps.push(self.filtered()?);
        }
        Ok(if steps.len() == 1 { steps.remove(0) } else { Expr::Path(steps) })
    }

    fn at_step(&self) -> bool {
        self.rest.starts_with(|next| is_name_start(next) || "*@.(".contains(next))
    }

    fn filtered(&mut self) -> SqlResult<Expr> {
        let base = self.primary()?;
        let mut predicates = Vec::new();
        self.predicates += 1;
        while self.eat("[") {
            predicates.push(self.sequence()?);
            self.expect("]")?;
        }
        self.predicates -= 1;
        Ok(if predicates.is_empty() { base } else { Expr::Filter(Box::new(base), predicates) })
    }

    fn primary(&mut self) -> SqlResult<Expr> {
        if self.rest.starts_with(['"', '\'']) {
            Ok(Expr::Literal(Atom::Text(self.string()?.into())))
        } else if self
            .rest
            .strip_prefix('.')
            .unwrap_or(self.rest)
            .starts_with(|next: char| next.is_ascii_digit())
        {
            self.number()
        } else if self.eat("(") {
            self.arguments().map(Expr::Sequence)
        } else if self.eat("..") {
            Ok(Expr::Step(Axis::Parent, Test::default()))
        } else if self.eat(".") {
            Ok(Expr::Context)
        } else if self.rest.starts_with('<') {
            let element = self.nested(Self::direct_element)?;
            self.advance(0);
            Ok(element)
        } else if self.eat("$") {
            self.variable()
        } else if let Some(constructor) = self.computed_constructor()? {
            Ok(constructor)
        } else {
            self.step_or_call()
        }
    }

    fn step_or_call(&mut self) -> SqlResult<Expr> {
        const AXES: [(&str, Axis); 7] = [
            ("@", Axis::Attribute),
            ("attribute ::", Axis::Attribute),
            ("child ::", Axis::Child),
            ("descendant ::", Axis::Descendant),
            ("descendant-or-self ::", Axis::DescendantOrSelf),
            ("self ::", Axis::Itself),
            ("parent ::", Axis::Parent),
        ];
        const KINDS: [(&str, Option<Kind>); 4] = [
            ("node ( )", None),
            ("text ( )", Some(Kind::Text)),
            ("comment ( )", Some(Kind::Comment)),
            ("processing-instruction ( )", Some(Kind::Instruction)),
        ];
        let axis = AXES.into_iter().find(|(words, _)| self.eat(words)).map_or(Axis::Child, |(_, axis)| axis);
        if let Some((_, kind)) = KINDS.into_iter().find(|(words, _)| self.eat(words)) {
            return Ok(Expr::Step(axis, Test { kind, ..Test::default() }));
        }
        let first = self.name_or_star()?;
        if self.eat("::") {
            return Err(match self.method {
                Method::OpenXml => not_simulated(&format!("the axis {first}")),
                method => method.error(XQUERY_SYNTAX_NOT_SUPPORTED, &[first]),
            });
        }
        let (prefix, local) = if self.eat(":") { (first, self.name_or_star()?) } else { ("", first) };
        if self.eat("(") {
            return self.call(prefix, local);
        }
        let uri = match prefix {
            _ if first == "*" => None,
            "" if axis == Axis::Attribute => Some(""),
            _ => Some(self.uri(prefix)?),
        };
        let kind = Some(if axis == Axis::Attribute { Kind::Attribute } else { Kind::Element });
        let local_name = (local != "*").then(|| local.to_owned());
        Ok(Expr::Step(axis, Test { kind, uri: uri.map(str::to_owned), local_name }))
    }

    fn uri(&self, prefix: &str) -> SqlResult<&str> {
        match (self.namespaces.uri(prefix), prefix) {
            (Some(uri), _) => Ok(uri),
            (None, "xs") => Ok(SCHEMA),
            (None, "xsi") => Ok(SCHEMA_INSTANCE),
            (None, "mp") if self.method == Method::OpenXml => {
                Err(SqlError::not_simulated("metaproperties in OPENXML"))
            }
            _ => Err(self.method.error(NOT_A_NAMESPACE, &[prefix])),
        }
    }

    fn call(&mut self, prefix: &str, name: &str) -> SqlResult<Expr> {
        if prefix == "sql" && matches!(name, "variable" | "column") && self.method != Method::OpenXml {
            let kind = if name == "variable" { Parameter::Variable } else { Parameter::Column };
            let parameter = kind(self.string()?);
            self.parameters.push(parameter);
            self.expect(")")?;
            return Ok(Expr::Parameter(self.parameters.len() - 1));
        }
        let mut arguments = self.arguments()?;
        if prefix == "xs" {
            return self.cast(Expr::Sequence(arguments), name);
        }
        let function = functions::named(prefix, name, self.method)?;
        if matches!(name, "position" | "last") && self.predicates == 0 {
            return Err(self.method.error(ONLY_IN_PREDICATE, &[&format!("{name}()")]));
        }
        function.check_arguments(&mut arguments, self.method)?;
        Ok(Expr::Call(function, arguments))
    }
}

pub fn not_simulated(what: &str) -> SqlError {
    SqlError::not_simulated(format!("{what} in XQuery"))
}
