//! The lines of a script that start with a colon.

use super::variables::is_name_character;
use crate::sql::scan::{self, is_space, run_length};
use crate::value::{Guid, SqlError, SqlResult};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Directive {
    /// Without a value, the variable is removed.
    SetVariable {
        name: String,
        value: Option<String>,
    },
    OnError {
        exit: bool,
    },
    /// The server as written: `SQL2`, `host\instance`, `host,1433`.
    Connect(String),
    Session(String),
    Network {
        from: String,
        to: String,
        change: LinkChange,
    },
    Agent {
        instance: String,
        running: bool,
    },
    Instance {
        instance: String,
        running: bool,
    },
    /// Both in upper case.
    Assume {
        name: String,
        value: String,
    },
    Mark(String),
    BindHost {
        host: String,
        instance: String,
    },
    BindGuid {
        literal: Guid,
        instance: String,
        database: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkChange {
    Up,
    Down,
    /// In percent, 0 to 100.
    Loss(u8),
    /// In milliseconds.
    Latency(u32),
    /// Which of the packets now travelling, from 1.
    Drop(u32),
}

/// How each directive is written; the first word is its name.
const FORMS: [&str; 12] = [
    "GO [count], with a count of 1 or more",
    ":START",
    ":SETVAR name value, with double quotes around a value that has spaces",
    ":ON ERROR EXIT|IGNORE",
    ":CONNECT instance",
    ":SESSION name",
    ":NETWORK instance instance UP|DOWN|LOSS percent|LATENCY milliseconds|DROP number",
    ":AGENT instance START|STOP",
    ":INSTANCE name START|STOP",
    ":ASSUME name value",
    ":MARK name",
    ":BIND HOST name instance, or :BIND GUID identifier instance.database",
];

const OTHER_SQLCMD_COMMANDS: [&str; 13] = [
    ":R",
    ":OUT",
    ":ERROR",
    ":PERFTRACE",
    ":RESET",
    ":ED",
    ":QUIT",
    ":EXIT",
    ":LIST",
    ":LISTVAR",
    ":SERVERLIST",
    ":XML",
    ":HELP",
];

impl Directive {
    /// Reads a directive item's text, after substitution.
    pub fn parse(line: &str) -> SqlResult<Directive> {
        let line = line.trim_matches(is_space);
        let command = command_name(line);
        if line.trim_start_matches(':').starts_with("!!") {
            return Err(SqlError::not_simulated("the sqlcmd command !!"));
        }
        if OTHER_SQLCMD_COMMANDS.contains(&&*command) {
            return Err(SqlError::not_simulated(format!("the sqlcmd command {}", command.to_lowercase())));
        }
        let name_of = |form: &'static str| form.split(' ').next().unwrap_or(form);
        let Some(form) = FORMS.iter().find(|form| name_of(form) == command) else {
            let names = FORMS.map(name_of).join(", ");
            return Err(SqlError::simulator(format!(
                "\"{line}\" is not a directive. The directives are {names}."
            )));
        };
        if command == "GO" && super::batch_ending(line).is_some() {
            return Err(SqlError::not_simulated("a scripting variable as the count of GO"));
        }
        let words = words(line)?;
        let arguments: Vec<&str> = words.iter().skip(1).map(String::as_str).collect();
        read(&command, &arguments)
            .ok_or_else(|| SqlError::simulator(format!("Cannot read \"{line}\". Write it as {form}.")))
    }
}

fn read(command: &str, arguments: &[&str]) -> Option<Directive> {
    let is = |word: &str, expected| word.eq_ignore_ascii_case(expected);
    let either = |word, yes, no| (is(word, yes) || is(word, no)).then(|| is(word, yes));
    if command != ":SETVAR" && command != ":CONNECT" && arguments.contains(&"") {
        return None;
    }
    Some(match (command, arguments) {
        (":SETVAR", &[name, ref value @ ..]) if value.len() < 2 && is_variable_name(name) => {
            Directive::SetVariable { name: name.into(), value: value.first().map(|&value| value.into()) }
        }
        (":ON", &[error, action]) if is(error, "ERROR") => {
            Directive::OnError { exit: either(action, "EXIT", "IGNORE")? }
        }
        (":CONNECT", &[server, ref options @ ..])
            if !server.is_empty()
                && !server.starts_with('-')
                && options.first().is_none_or(|option| option.starts_with('-')) =>
        {
            Directive::Connect(server.into())
        }
        (":SESSION", &[name]) => Directive::Session(name.into()),
        (":NETWORK", &[from, to, change, ref amount @ ..]) => {
            Directive::Network { from: from.into(), to: to.into(), change: link_change(change, amount)? }
        }
        (":AGENT", &[instance, action]) => {
            Directive::Agent { instance: instance.into(), running: either(action, "START", "STOP")? }
        }
        (":INSTANCE", &[instance, action]) => {
            Directive::Instance { instance: instance.into(), running: either(action, "START", "STOP")? }
        }
        (":ASSUME", &[name, value]) => {
            Directive::Assume { name: name.to_uppercase(), value: value.to_uppercase() }
        }
        (":MARK", &[_, ..]) => Directive::Mark(arguments.join(" ")),
        (":BIND", &[kind, host, instance]) if is(kind, "HOST") => {
            Directive::BindHost { host: host.into(), instance: instance.into() }
        }
        (":BIND", &[kind, literal, target]) if is(kind, "GUID") => {
            let (instance, database) =
                target.split_once('.').filter(|(a, b)| !a.is_empty() && !b.is_empty())?;
            let literal = Guid::parse(literal.trim_matches('\''))?;
            Directive::BindGuid { literal, instance: instance.into(), database: database.into() }
        }
        _ => return None,
    })
}

fn link_change(change: &str, amount: &[&str]) -> Option<LinkChange> {
    Some(match (&*change.to_ascii_uppercase(), amount) {
        ("UP", []) => LinkChange::Up,
        ("DOWN", []) => LinkChange::Down,
        ("LOSS", [percent]) => {
            LinkChange::Loss(percent.trim_end_matches('%').parse().ok().filter(|percent| *percent <= 100)?)
        }
        ("LATENCY", [milliseconds]) => LinkChange::Latency(milliseconds.parse().ok()?),
        ("DROP", [number]) => LinkChange::Drop(number.parse().ok().filter(|number| *number > 0)?),
        _ => return None,
    })
}

fn is_variable_name(name: &str) -> bool {
    !name.is_empty() && name.chars().all(is_name_character)
}

/// The line's first word, in upper case.
fn command_name(line: &str) -> String {
    let length = run_length(line, |character| character == ':' || character.is_alphanumeric());
    line.get(..length).unwrap_or("").to_ascii_uppercase()
}

pub fn sets_variable(line: &str) -> bool {
    command_name(line) == ":SETVAR"
}

/// The words of a line, without its comments. Double quotes hold a word together, and `""` inside them is one.
pub fn words(line: &str) -> SqlResult<Vec<String>> {
    let mut words = Vec::new();
    let mut rest = line.trim_start_matches(is_space);
    let mut in_open_comment = false;
    while !rest.is_empty() {
        // A `/*` that is never closed is a word, and so is any after it: each would be read to the end of the line.
        let comment = if in_open_comment && rest.starts_with('/') { None } else { scan::comment(rest) };
        in_open_comment |= matches!(comment, Some((_, false)));
        let length = if let Some((length, true)) = comment {
            length
        } else if rest.starts_with('"') {
            let Some((length, true)) = scan::quoted(rest) else {
                return Err(SqlError::simulator(format!("A double quote is not closed in: {line}")));
            };
            words.push(rest.get(1..length - 1).unwrap_or("").replace("\"\"", "\""));
            length
        } else {
            // A comment may touch the first word, but in an argument `--` is part of the value.
            let mut length = run_length(rest, |character| !is_space(character));
            if words.is_empty() {
                length = length.min(rest.find(['-', '/']).filter(|index| *index > 0).unwrap_or(length));
            }
            words.push(rest.get(..length).unwrap_or("").into());
            length
        };
        rest = rest.get(length..).unwrap_or("").trim_start_matches(is_space);
    }
    Ok(words)
}
