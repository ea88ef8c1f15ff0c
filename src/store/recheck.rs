//! The one part of a revision that can change: what the checks said of it.

use super::report_json::{write_analysis, write_diagnostics};
use super::{Content, DocumentRevision, Error, Store};

impl Store {
    /// Quotas count the difference, but never refuse it.
    pub async fn replace_report(
        &self,
        stored: &DocumentRevision,
        today: &Content,
    ) -> Result<(), Error> {
        let (serial, number) = (stored.document.serial, stored.revision.number);
        let diagnostics = write_diagnostics(&today.diagnostics);
        let analysis = write_analysis(today.analysis.as_ref());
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
            "UPDATE cards SET has_errors = ?1, endings = ?2
             WHERE document = ?3 AND ?4 = (SELECT latest FROM documents WHERE serial = ?3)",
            today.has_errors(),
            today.size.map(|size| size.endings as i64),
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
