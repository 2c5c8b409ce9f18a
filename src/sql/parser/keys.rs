//! Master keys, certificates and signatures.

use super::definitions::Verb;
use super::security::statement;
use super::{Parsed, Parser};
use crate::sql::ast::*;

impl Parser<'_> {
    pub(super) fn master_key(&mut self, verb: Verb) -> Parsed<MasterKeyAction> {
        Ok(match verb {
            Verb::Create => {
                MasterKeyAction::Create { password: self.after("ENCRYPTION", Self::by_password)? }
            }
            Verb::Drop => MasterKeyAction::Drop,
            Verb::Alter if self.eat("ADD") => MasterKeyAction::AddEncryption(self.key_protector()?),
            Verb::Alter if self.eat("DROP") => MasterKeyAction::DropEncryption(self.key_protector()?),
            Verb::Alter => {
                self.eat("FORCE");
                let password = self.required("REGENERATE WITH ENCRYPTION", Self::by_password)?;
                MasterKeyAction::Regenerate { password }
            }
        })
    }

    fn by_password(&mut self) -> Parsed<Text> {
        self.required("BY PASSWORD =", Self::string)
    }

    fn key_protector(&mut self) -> Parsed<KeyProtector> {
        if self.eat("ENCRYPTION BY SERVICE MASTER KEY") {
            return Ok(KeyProtector::ServiceMasterKey);
        }
        self.required("ENCRYPTION", Self::by_password).map(KeyProtector::Password)
    }

    pub(super) fn open_or_close_master_key(&mut self, open: bool) -> Parsed<StatementKind> {
        let action = if open {
            MasterKeyAction::Open { password: self.required("DECRYPTION", Self::by_password)? }
        } else {
            MasterKeyAction::Close
        };
        Ok(statement(SecurityStatement::MasterKey(action)))
    }

    pub(super) fn backup_master_key(&mut self) -> Parsed<StatementKind> {
        let file = self.required("TO FILE|URL =", Self::string)?;
        let password = self.required("ENCRYPTION", Self::by_password)?;
        Ok(statement(SecurityStatement::MasterKey(MasterKeyAction::Backup { file, password })))
    }

    pub(super) fn restore_master_key(&mut self) -> Parsed<StatementKind> {
        Ok(statement(SecurityStatement::MasterKey(MasterKeyAction::Restore {
            file: self.required("FROM FILE|URL =", Self::string)?,
            file_password: self.required("DECRYPTION", Self::by_password)?,
            password: self.required("ENCRYPTION", Self::by_password)?,
            force: self.eat("FORCE"),
        })))
    }

    pub(super) fn create_certificate(&mut self, name: Name) -> Parsed<StatementKind> {
        let owner = self.owner()?;
        if self.at("FROM ASSEMBLY|EXECUTABLE|BINARY") {
            return self.skip_statement("certificates from assemblies or binary values");
        }
        let source = if self.eat("FROM") {
            let path = self.required("FILE =", Self::string)?;
            if self.at("WITH FORMAT") {
                return self.skip_statement("certificates in PFX files");
            }
            CertificateSource::File { path, private_key: self.after("WITH PRIVATE KEY", Self::private_key)? }
        } else {
            self.new_certificate()?
        };
        let active = self.after("ACTIVE FOR BEGIN_DIALOG =", Self::on_or_off)?;
        let certificate =
            CreateCertificate { name, owner, source, active_for_begin_dialog: active != Some(false) };
        Ok(statement(SecurityStatement::CreateCertificate(certificate)))
    }

    fn new_certificate(&mut self) -> Parsed<CertificateSource> {
        let password = self.after("ENCRYPTION", Self::by_password)?;
        let (mut subject, mut start_date, mut expiry_date) = (None, None, None);
        self.expect("WITH")?;
        self.options(&mut |parser| {
            Ok(parser.setting("SUBJECT", &mut subject, Self::string)?
                || parser.setting("START_DATE", &mut start_date, Self::string)?
                || parser.setting("EXPIRY_DATE", &mut expiry_date, Self::string)?)
        })?;
        Ok(CertificateSource::New {
            subject: subject.ok_or_else(|| self.unexpected())?,
            start_date,
            expiry_date,
            password,
        })
    }

    fn private_key(&mut self) -> Parsed<PrivateKey> {
        let mut key = PrivateKey::default();
        self.expect("(")?;
        self.options(&mut |parser| {
            if parser.setting("BINARY", &mut None, Self::constant)? {
                parser.mark_not_simulated("private keys from binary values");
                return Ok(true);
            }
            Ok(parser.setting("FILE", &mut key.file, Self::string)?
                || parser.setting("DECRYPTION BY PASSWORD", &mut key.decryption_password, Self::string)?
                || parser.setting("ENCRYPTION BY PASSWORD", &mut key.encryption_password, Self::string)?)
        })?;
        self.expect(")")?;
        Ok(key)
    }

    pub(super) fn certificate_change(&mut self) -> Parsed<AlterCertificate> {
        if self.eat("REMOVE PRIVATE KEY") {
            Ok(AlterCertificate::RemovePrivateKey)
        } else if self.eat("WITH PRIVATE KEY") {
            self.private_key().map(AlterCertificate::PrivateKey)
        } else {
            self.required("WITH ACTIVE FOR BEGIN_DIALOG =", Self::on_or_off)
                .map(AlterCertificate::ActiveForBeginDialog)
        }
    }

    pub(super) fn at_signature(&self) -> bool {
        self.at("ADD|DROP SIGNATURE") || self.at("ADD|DROP COUNTER SIGNATURE")
    }

    pub(super) fn signature(&mut self) -> Parsed<StatementKind> {
        let (add, counter) = (self.advance().is("ADD"), self.eat("COUNTER"));
        self.expect(if add { "SIGNATURE TO" } else { "SIGNATURE FROM" })?;
        self.eat("OBJECT ::");
        let module = self.object_name()?;
        if self.at("BY ASYMMETRIC") {
            return self.skip_statement("asymmetric keys");
        }
        let certificate = self.required("BY CERTIFICATE", Self::name)?;
        let password = self.after("WITH PASSWORD =", Self::string)?;
        if self.at("WITH SIGNATURE") || self.at(",") {
            return self.skip_statement("a binary signature, or several in one statement");
        }
        Ok(statement(SecurityStatement::Sign(Signing { add, counter, module, certificate, password })))
    }

    pub(super) fn backup_certificate(&mut self) -> Parsed<StatementKind> {
        let (name, file) = (self.name()?, self.required("TO FILE =", Self::string)?);
        if self.at("WITH FORMAT") {
            return self.skip_statement("certificates in PFX files");
        }
        let private_key = self.after("WITH PRIVATE KEY", Self::private_key)?;
        Ok(statement(SecurityStatement::BackupCertificate { name, file, private_key }))
    }
}
