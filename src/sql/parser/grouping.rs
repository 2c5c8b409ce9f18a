//! `GROUP BY`, with `ROLLUP`, `CUBE` and `GROUPING SETS`.

use super::{Parsed, Parser};
use crate::sql::ast::{Expr, GroupingSet};

/// A server allows 4,096.
const MOST_SETS: usize = 256;
/// Each is compared with the others, and with every part of the select list.
const MOST_KEYS: usize = 1024;

impl Parser<'_> {
    /// Adds every expression to `keys`. A plain list gives no sets.
    pub(super) fn group_by(&mut self, keys: &mut Vec<Expr>) -> Parsed<Vec<GroupingSet>> {
        if self.eat("ALL") {
            self.mark_not_simulated("GROUP BY ALL");
        }
        let (mut sets, mut is_plain) = (vec![Vec::new()], true);
        loop {
            is_plain &= !self.at("GROUPING SETS") && !self.at("ROLLUP|CUBE (") && !self.at("( )");
            let factors = if self.eat("GROUPING SETS") {
                self.elements(keys, Self::grouping_element)?.concat()
            } else {
                self.grouping_element(keys)?
            };
            sets = self.crossed_sets(&sets, &factors);
            if !self.eat(",") {
                break;
            }
        }
        if is_plain && self.eat("WITH ROLLUP|CUBE") {
            let units: Vec<_> = (0..keys.len()).map(|key| vec![key]).collect();
            return Ok(self.subtotals(&units, self.follows("CUBE")));
        }
        Ok(if is_plain { Vec::new() } else { sets })
    }

    fn elements<T>(
        &mut self,
        keys: &mut Vec<Expr>,
        element: fn(&mut Self, &mut Vec<Expr>) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        self.expect("(")?;
        let mut elements = vec![element(self, keys)?];
        while self.eat(",") {
            elements.push(element(self, keys)?);
        }
        self.expect(")").map(|()| elements)
    }

    fn grouping_element(&mut self, keys: &mut Vec<Expr>) -> Parsed<Vec<GroupingSet>> {
        if !self.at("ROLLUP|CUBE (") {
            return Ok(vec![self.grouping_unit(keys)?]);
        }
        let is_cube = self.at("CUBE");
        self.advance();
        let units = self.elements(keys, Self::grouping_unit)?;
        Ok(self.subtotals(&units, is_cube))
    }

    /// `a`, `(a, b)` or `()`.
    fn grouping_unit(&mut self, keys: &mut Vec<Expr>) -> Parsed<GroupingSet> {
        let first = keys.len();
        if self.at_expression_list() {
            keys.extend(self.parenthesized_list(Self::expression)?);
        } else if !self.eat("( )") {
            keys.push(self.expression()?);
        }
        if keys.len() > MOST_KEYS {
            return Err(self.too_complex());
        }
        Ok((first..keys.len()).collect())
    }

    /// Only a comma tells `(a, b)` from the start of `(a + b) * c`.
    fn at_expression_list(&self) -> bool {
        let mut depth = 0;
        for index in self.position..self.tokens.len() {
            depth += i32::from(self.at_index(index, "(")) - i32::from(self.at_index(index, ")"));
            if depth <= 0 || depth == 1 && self.at_index(index, ",") {
                return depth == 1;
            }
        }
        false
    }

    fn subtotals(&mut self, units: &[GroupingSet], is_cube: bool) -> Vec<GroupingSet> {
        let mut sets = vec![Vec::new()];
        for unit in units.iter().rev() {
            if is_cube {
                sets = self.crossed_sets(&[unit.clone(), Vec::new()], &sets);
            } else {
                sets = self.crossed_sets(std::slice::from_ref(unit), &sets);
                sets.push(Vec::new());
            }
        }
        sets
    }

    fn crossed_sets(&mut self, left: &[GroupingSet], right: &[GroupingSet]) -> Vec<GroupingSet> {
        if left.len().saturating_mul(right.len()) > MOST_SETS {
            self.mark_not_simulated(&format!("more than {MOST_SETS} grouping sets"));
            return Vec::new();
        }
        left.iter().flat_map(|left| right.iter().map(move |right| [&left[..], right].concat())).collect()
    }
}
