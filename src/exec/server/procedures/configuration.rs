//! `sp_configure` and RECONFIGURE, for the options that scripts set and that change nothing simulated.

use super::{Call, Procedure, define};
use crate::broker::Map;
use crate::exec::{Context, Run};
use crate::value::SqlError;
use crate::value::errors::databases::NOT_IN_USER_TRANSACTION;
use crate::value::errors::procedures::*;

pub struct Setting {
    pub id: i32,
    pub name: &'static str,
    pub minimum: i32,
    pub maximum: i32,
    pub default: i32,
    pub is_advanced: bool,
}

const fn number(id: i32, name: &'static str, minimum: i32, maximum: i32, default: i32) -> Setting {
    Setting { id, name, minimum, maximum, default, is_advanced: true }
}

const fn switch(id: i32, name: &'static str, default: i32, is_advanced: bool) -> Setting {
    Setting { is_advanced, ..number(id, name, 0, 1, default) }
}

const SHOW_ADVANCED: Setting = switch(518, "show advanced options", 0, false);

pub const CONFIGURATION: &[Setting] = &[
    switch(16391, "Ad Hoc Distributed Queries", 0, true),
    switch(16384, "Agent XPs", 0, true),
    switch(1579, "backup compression default", 0, false),
    number(1569, "blocked process threshold (s)", 0, 86400, 0),
    switch(1562, "clr enabled", 0, false),
    switch(1587, "clr strict security", 1, true),
    switch(16393, "contained database authentication", 0, false),
    number(1538, "cost threshold for parallelism", 0, 32767, 5),
    switch(16386, "Database Mail XPs", 0, true),
    number(1539, "max degree of parallelism", 0, 32767, 0),
    number(1544, "max server memory (MB)", 128, i32::MAX, i32::MAX),
    number(1543, "min server memory (MB)", 0, i32::MAX, 0),
    switch(16388, "Ole Automation Procedures", 0, true),
    switch(1581, "optimize for ad hoc workloads", 0, true),
    switch(1576, "remote admin connections", 0, false),
    SHOW_ADVANCED,
    switch(16390, "xp_cmdshell", 0, true),
];

/// An instance's values, by id, where they have been set.
#[derive(Clone, Default)]
pub struct Configuration {
    configured: Map<i32, i32>,
    running: Map<i32, i32>,
}

impl Configuration {
    pub fn configured(&self, setting: &Setting) -> i32 {
        self.configured.get(&setting.id).copied().unwrap_or(setting.default)
    }

    pub fn running(&self, setting: &Setting) -> i32 {
        self.running.get(&setting.id).copied().unwrap_or(setting.default)
    }
}

pub(super) const PROCEDURES: &[Procedure] = &[define("sp_configure", "configname? configvalue?", configure)];

fn configure(cx: &mut Context, call: &Call) -> Run<i32> {
    let (configuration, name) =
        (cx.engine.server.host(cx.instance()).configuration.clone(), call.text("configname")?);
    let part = name.as_deref().unwrap_or_default().to_lowercase();
    let mut settings: Vec<_> =
        CONFIGURATION.iter().filter(|setting| setting.name.to_lowercase().contains(&part)).collect();
    if settings.is_empty() {
        return Err(SqlError::not_simulated(format!("the configuration option '{part}'")).into());
    }
    settings.retain(|setting| !setting.is_advanced || configuration.running(&SHOW_ADVANCED) == 1);
    match (&name, settings.as_slice(), call.integer("configvalue")?) {
        (Some(name), [], _) => return Err(UNKNOWN_CONFIGURATION.with(&[name]).into()),
        (Some(name), [_, _, ..], _) => return Err(AMBIGUOUS_CONFIGURATION.with(&[name]).into()),
        (Some(_), [setting], Some(value)) => {
            cx.demand_role("serveradmin")?;
            let fitting =
                i32::try_from(value).ok().filter(|value| (setting.minimum..=setting.maximum).contains(value));
            let value = fitting.ok_or_else(|| CONFIGURATION_OUT_OF_RANGE.with(&[&value, &setting.name]))?;
            let host = cx.engine.server.host_mut(cx.session.instance);
            host.configuration.configured.insert(setting.id, value);
            cx.inform(CONFIGURATION_CHANGED.with(&[
                &setting.name,
                &configuration.configured(setting),
                &value,
            ]));
        }
        _ => cx.emit_table(
            "name nvarchar(35), minimum int, maximum int, config_value int, run_value int",
            |rows| {
                for setting in settings {
                    rows.add(&[
                        &setting.name,
                        &setting.minimum,
                        &setting.maximum,
                        &configuration.configured(setting),
                        &configuration.running(setting),
                    ]);
                }
            },
        ),
    }
    Ok(0)
}

pub fn reconfigure(cx: &mut Context) -> Run<()> {
    if cx.in_transaction() {
        return Err(NOT_IN_USER_TRANSACTION.with(&[&"CONFIG"]).state(0).into());
    }
    cx.demand_role("serveradmin")?;
    let configuration = &mut cx.engine.server.host_mut(cx.session.instance).configuration;
    configuration.running = configuration.configured.clone();
    Ok(())
}
