//! A lab as a figure in someone's page.

use super::{Command, Lab, Work};
use crate::broker::{Fact, Rules};
use crate::explain::pause;
use crate::fact;
use crate::sim::{MAIN, with_plain_line_ends};
use crate::stage::desk::{Desk, Tab};
use crate::stage::playback::Cursor;
use crate::stage::reel::{Framing, Reel};
use crate::stage::scenes::BLANK;

#[derive(Clone, Debug)]
pub struct Figure {
    pub seed: u64,
    pub rules: Rules,
    /// Scripts that run unseen, each once the one before it has come to rest.
    pub earlier: Vec<String>,
    pub script: String,
    pub framing: Framing,
}

impl Figure {
    /// The earlier scripts as one, which is what Start over runs and the playground shows.
    fn set_up(&self) -> String {
        let mut set_up = String::new();
        for script in &self.earlier {
            if !set_up.is_empty() {
                let rest = Reel::new(self.seed, self.rules, &set_up, fact!("caption-figure")).time_to_rest();
                set_up += &format!("\nGO\n:SESSION {MAIN}\n{}\n", pause(rest));
            }
            set_up += with_plain_line_ends(script).trim();
        }
        set_up
    }
}

impl Lab {
    pub fn open_figure(&mut self, figure: &Figure) -> Result<(), Fact> {
        let mut desk = Desk::new(&BLANK);
        let set_up = figure.set_up();
        if !set_up.is_empty() {
            desk.select(Tab::SetUp);
            desk.edit(&set_up);
        }
        desk.show_script(MAIN, &with_plain_line_ends(&figure.script));
        self.frame(figure.seed, figure.rules, desk, &figure.framing)?;
        self.framing = Some(figure.framing.clone());
        self.refresh();
        Ok(())
    }

    fn frame(&mut self, seed: u64, rules: Rules, desk: Desk, framing: &Framing) -> Result<(), Fact> {
        let mut reel = Reel::new(seed, rules, &desk.text(&Tab::SetUp), fact!("caption-figure"));
        reel.run_framed(&desk.text(&Tab::Session(MAIN.into())), framing)?;
        self.work = Work { scene: BLANK, reel, cursor: Cursor::START, desk };
        self.watch(Cursor::START);
        Ok(())
    }

    /// A figure runs its whole script afresh, as it was framed. False if `command` is left to do what it usually does.
    pub(super) fn replay_figure(&mut self, command: &Command) -> bool {
        let Some(framing) = self.framing.clone() else { return false };
        let is_own_tab = self.desk().tab == Tab::SetUp || self.desk().tab == Tab::Session(MAIN.into());
        let rules = match command {
            Command::Run(None) if is_own_tab => self.reel().rules(),
            Command::StartOver => self.reel().rules(),
            Command::Rules(rules) if self.reel().takes().len() == 1 => *rules,
            _ => return false,
        };
        let (seed, desk) = (self.reel().seed(), self.desk().clone());
        // The reader may have edited the marks away.
        let whole = Framing { from: None, until: None, ..framing };
        let framed = self
            .frame(seed, rules, desk.clone(), &framing)
            .or_else(|_| self.frame(seed, rules, desk, &whole));
        self.play();
        framed.is_ok()
    }
}
