//! The one part of a revision that can change: what the checks said of it.

use super::model::any_error;
use super::report_json::{write_analysis, write_diagnostics};
use super::{Analysis, DocumentRevision, Error, Store};
use crate::source::Diagnostic;

impl Store {
    /// Quotas count the difference, but never refuse it.
    pub async fn replace_report(
        &self,
        stored: &DocumentRevision,
        diagnostics: &[Diagnostic],
        analysis: Option<&Analysis>,
    ) -> Result<(), Error> {
        let (serial, number) = (stored.document.serial, stored.revision.number);
        let has_errors = any_error(diagnostics);
        let (diagnostics, analysis) = (write_diagnostics(diagnostics), write_analysis(analysis));
        let mut transaction = self.begin().await?;
        let query = sqlx::query!(
            "SELECT diagnostics, analysis FROM revisions WHERE document = ? AND number = ?",
            serial,
            number,
        );
        let old = query.fetch_optional(&mut *transaction).await?.ok_or(Error::Gone)?;
        if old.diagnostics == diagnostics && old.analysis == analysis {
            return Ok(());
        }

        let query = sqlx::query!(
            "UPDATE revisions SET diagnostics = ?, analysis = ? WHERE document = ? AND number = ?",
            diagnostics,
            analysis,
            serial,
            number,
        );
        query.execute(&mut *transaction).await?;
        let query = sqlx::query!(
            "UPDATE cards SET has_errors = ?1
             WHERE document = ?2 AND ?3 = (SELECT latest FROM documents WHERE serial = ?2)",
            has_errors,
            serial,
            number,
        );
        query.execute(&mut *transaction).await?;
        let growth = (diagnostics.len() + analysis.len()) as i64
            - (old.diagnostics.len() + old.analysis.len()) as i64;
        let query =
            sqlx::query!("UPDATE documents SET bytes = bytes + ? WHERE serial = ?", growth, serial);
        query.execute(&mut *transaction).await?;
        let query = sqlx::query!("UPDATE totals SET bytes = bytes + ?", growth);
        query.execute(&mut *transaction).await?;
        self.commit(transaction).await
    }
}
