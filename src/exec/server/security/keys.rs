//! A database's master key. With no cryptography, it is no more than the list of what opens it.

use super::cannot;
use crate::broker::Name;
use crate::broker::principals::{MasterKey, PrivateKey};
use crate::exec::limits::room;
use crate::exec::server::disk::Contents;
use crate::exec::{Context, Interrupt, Run};
use crate::sql::ast::{KeyProtector, MasterKeyAction};
use crate::value::SqlResult;
use crate::value::errors::security::*;

/// How the server's messages show a password.
const HIDDEN: &str = "********";

impl Context<'_> {
    /// The master key, if the instance opens it or the session has.
    pub(super) fn open_master_key(&self) -> SqlResult<&MasterKey> {
        let key = self.principals().master_key.as_ref().ok_or_else(|| MASTER_KEY_UNAVAILABLE.error())?;
        let is_open = key.opens_on == Some(self.instance())
            || self.engine.server.open_keys.contains(&(self.db(), self.id()));
        if is_open { Ok(key) } else { Err(MASTER_KEY_UNAVAILABLE.error().state(7)) }
    }

    /// Keys and certificates are never written over a file that exists.
    pub(super) fn check_new_file(&self, path: &str) -> SqlResult<()> {
        let is_taken = self.engine.server.disk.read(path).is_some()
            || self.engine.database_with_file(self.instance(), path).is_some();
        if is_taken || path.trim().is_empty() { Err(FILE_NOT_WRITTEN.with(&[&path])) } else { Ok(()) }
    }
}

pub fn master_key(cx: &mut Context, action: &MasterKeyAction) -> Run<()> {
    use MasterKeyAction::*;
    let opening = (cx.db(), cx.id());
    if !matches!(action, Close) {
        cx.demand("CONTROL")?;
    }
    let key = match (action, cx.principals().master_key.clone()) {
        (Create { password: None }, _) => return Err(Interrupt::invalid(MASTER_KEY_NEEDS_PASSWORD.error())),
        (Create { .. }, Some(_)) => return Err(MASTER_KEY_EXISTS.error().into()),
        (Create { password: Some(password) }, None) => Some(MasterKey {
            passwords: vec![password.clone()],
            opens_on: Some(cx.instance()),
            created: cx.now(),
        }),
        (Restore { file, file_password, password, force }, present) => {
            return restore(cx, present, file, file_password, password, *force);
        }
        (Close, _) => {
            cx.engine.server.open_keys.remove(&opening);
            return Ok(());
        }
        (_, None) => return Err(cannot("find", "symmetric key", "master key").into()),
        (Open { password }, Some(key)) if !key.passwords.contains(password) => {
            return Err(WRONG_DECRYPTOR.error().state(11).into());
        }
        (Open { .. }, Some(_)) => {
            cx.engine.server.open_keys.insert(opening);
            return Ok(());
        }
        (Backup { file, password }, Some(_)) => {
            cx.open_master_key()?;
            cx.check_new_file(file)?;
            cx.engine.server.disk.write(file, Contents::MasterKey { password: password.clone() });
            return Ok(());
        }
        (Drop, Some(_)) => match cx
            .principals()
            .certificates
            .iter()
            .find(|certificate| certificate.private_key == PrivateKey::UnderMasterKey)
        {
            Some(certificate) => {
                return Err(MASTER_KEY_IN_USE
                    .with(&[&"master key", &"certificate", &certificate.name])
                    .into());
            }
            None => None,
        },
        (Regenerate { password }, Some(_)) => {
            let key = cx.open_master_key().map_err(|_| MASTER_KEY_LOCKED.error())?;
            Some(MasterKey { passwords: vec![password.clone()], ..key.clone() })
        }
        (AddEncryption(protector), Some(_)) => Some(protect(cx, protector, true)?),
        (DropEncryption(protector), Some(_)) => Some(protect(cx, protector, false)?),
    };
    cx.change_principals()?.master_key = key;
    Ok(())
}

/// The key with one protector more, or one fewer. It always keeps a password.
fn protect(cx: &Context, protector: &KeyProtector, add: bool) -> SqlResult<MasterKey> {
    let mut key = cx.open_master_key()?.clone();
    match protector {
        KeyProtector::ServiceMasterKey => key.opens_on = add.then_some(cx.instance()),
        KeyProtector::Password(password) => match (add, key.passwords.contains(password)) {
            (true, false) => key.passwords.push(password.clone()),
            (true, true) => return Err(ENCRYPTION_EXISTS.with(&[&"password", &HIDDEN])),
            (false, true) if key.passwords.len() > 1 => key.passwords.retain(|kept| kept != password),
            (false, _) => return Err(CANNOT_DROP_ENCRYPTION.with(&[&"encryption", &"password", &HIDDEN])),
        },
    }
    room::PASSWORDS.check(key.passwords.len())?;
    Ok(key)
}

/// Assumption: the instance opens the restored key only if it opened the one that this replaces.
fn restore(
    cx: &mut Context,
    present: Option<MasterKey>,
    file: &Name,
    file_password: &Name,
    password: &Name,
    force: bool,
) -> Run<()> {
    match cx.engine.server.disk.read(file) {
        Some(Contents::MasterKey { password }) if password == file_password => {}
        Some(Contents::MasterKey { .. }) => return Err(DECRYPTION_FAILED.error().into()),
        _ => return Err(MASTER_KEY_FILE_INVALID.error().into()),
    }
    if present.is_some() && cx.open_master_key().is_err() {
        if !force {
            return Err(MASTER_KEY_LOCKED.error().into());
        }
        cx.inform(LOCKED_KEY_IGNORED.error());
    }
    let key = MasterKey {
        passwords: vec![password.clone()],
        opens_on: present.and_then(|present| present.opens_on),
        created: cx.now(),
    };
    cx.change_principals()?.master_key = Some(key);
    Ok(())
}
