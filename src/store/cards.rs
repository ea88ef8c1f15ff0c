//! What a shelf shows of each scenario.

use sqlx::SqliteConnection;

use super::read::existing;
use super::{Content, Document, DocumentRevision, Error, Medium, MediumFile, Page, Shelf, Store};
use crate::format::Format;
use crate::media::{Hosted, references};
use crate::scenario::Size;
use crate::scenario::txt::without_comment;
use crate::source::plain_words;

#[derive(Debug)]
pub struct Card {
    pub name: String,
    /// Empty if the file has none.
    pub title: String,
    pub blurb: Blurb,
    pub has_errors: bool,
    /// `None` in the first moments after an upgrade.
    pub size: Option<Size>,
    /// The one that was chosen, or else the first that its text names.
    pub picture: Option<MediumFile>,
}

/// What a scenario's writers put on its card. Any part may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blurb {
    pub summary: String,
    pub author: String,
    /// The name of a picture, or [`Blurb::NO_COVER`].
    pub cover: String,
    /// Whether anyone is offered its paths, its map, its findings and the author's view.
    pub shows_solutions: bool,
}

impl Blurb {
    /// No picture has this name, since it has no extension.
    pub const NO_COVER: &str = "-";
}

impl Store {
    /// The last updated first. Each word of `search` is somewhere in their name, title, summary or author.
    pub async fn cards(
        &self,
        shelf: &Shelf,
        search: &str,
        before: Option<i64>,
        size: u32,
    ) -> Result<Page<Card>, Error> {
        let query = sqlx::query!(
            r#"SELECT id AS "id!", sequence AS "sequence!" FROM documents LEFT JOIN cards ON document = serial
               WHERE kind = 'scenario' AND shelf = ? AND status = 'live' AND sequence < ?
                   AND NOT EXISTS (SELECT 1 FROM json_each(?) WHERE
                       instr(printf('%s %s %s', name, title_words, owner_words), value) = 0)
               ORDER BY sequence DESC LIMIT ?"#,
            shelf.as_str(),
            before.unwrap_or(i64::MAX),
            serde_json::Value::from(plain_words(search)).to_string(),
            size + 1,
        );
        let mut found = query.fetch_all(&self.readers).await?;
        let next = found.get(size as usize).map(|first_left_out| first_left_out.sequence + 1);
        found.truncate(size as usize);
        let mut items = Vec::new();
        for row in found {
            match self.card(&row.id).await {
                // It was deleted a moment ago.
                Err(Error::Gone) => {}
                card => items.push(card?),
            }
        }
        Ok(Page { items, next })
    }

    /// The card for a scenario's pages. A shelf that it has left shows nothing of what may have changed since.
    pub async fn card_of(&self, scenario: &Document) -> Result<Card, Error> {
        let card = self.card(&scenario.id).await?;
        if scenario.is_left_behind {
            return Ok(Card { blurb: Blurb::default(), size: None, picture: None, ..card });
        }
        Ok(card)
    }

    async fn card(&self, id: &str) -> Result<Card, Error> {
        let query = sqlx::query!(
            r#"SELECT name, title, format, summary AS "summary?", author AS "author?",
                   cover AS "cover?", shows_solutions AS "shows_solutions?: bool",
                   rooms AS "rooms?: u32", endings AS "endings?: u32", has_errors AS "has_errors?: bool",
                   token AS "token?", extension AS "extension?", media.bytes AS "bytes?"
               FROM documents CROSS JOIN revisions ON revisions.document = serial AND number = latest
                   LEFT JOIN cards ON cards.document = serial
                   LEFT JOIN media ON cover != ? AND token = coalesce(
                       (SELECT token FROM media_names WHERE document = serial AND revision = latest AND name = cover),
                       picture)
               WHERE id = ?"#,
            Blurb::NO_COVER,
            id,
        );
        let row = query.fetch_optional(&self.readers).await?.ok_or(Error::Gone)?;
        let mut picture = None;
        if let (Some(token), Some(extension), Some(bytes)) = (row.token, row.extension, row.bytes) {
            picture = Some(MediumFile::from_columns(token, &extension, bytes)?);
        }
        let size = |(rooms, endings): (u32, u32)| Size {
            rooms: rooms as usize,
            endings: endings as usize,
        };
        Ok(Card {
            name: row.name,
            title: row.title,
            blurb: Blurb {
                summary: row.summary.unwrap_or_default(),
                author: row.author.unwrap_or_default(),
                cover: row.cover.unwrap_or_default(),
                shows_solutions: row.shows_solutions.unwrap_or(false),
            },
            has_errors: row.has_errors.unwrap_or(false),
            size: row.rooms.zip(row.endings).map(size),
            picture,
        })
    }

    /// It makes no revision, since the bot's file stays the same. So it is `base`, the words that
    /// its sender started from, that tells whether someone else has written since.
    pub async fn set_blurb(&self, id: &str, base: &Blurb, blurb: &Blurb) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        let document = existing(&mut *transaction, id).await?.live()?;
        let query = sqlx::query_as!(
            Blurb,
            r#"SELECT summary, author, cover, shows_solutions AS "shows_solutions: bool" FROM cards WHERE document = ?"#,
            document.serial,
        );
        let current = query.fetch_optional(&mut *transaction).await?.unwrap_or_default();
        if current != *base && current != *blurb {
            return Err(Error::CardOutdated);
        }
        let query = sqlx::query!(
            "INSERT INTO cards (document, summary, author, owner_words, cover, shows_solutions)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6)
             ON CONFLICT DO UPDATE SET summary = ?2, author = ?3, owner_words = ?4, cover = ?5, shows_solutions = ?6",
            document.serial,
            blurb.summary,
            blurb.author,
            plain_words(&format!("{} {}", blurb.summary, blurb.author)).join(" "),
            blurb.cover,
            blurb.shows_solutions,
        );
        query.execute(&mut *transaction).await?;
        self.commit(transaction).await
    }

    /// The ids of the scenarios that an earlier release stored, and whose card is not yet worked out.
    pub async fn scenarios_without_a_card(&self) -> Result<Vec<String>, Error> {
        let query = sqlx::query_scalar!(
            "SELECT id FROM documents LEFT JOIN cards ON document = serial
             WHERE kind = 'scenario' AND status = 'live' AND rooms IS NULL ORDER BY sequence DESC",
        );
        Ok(query.fetch_all(&self.readers).await?)
    }

    /// Works such a card out, unless the scenario has changed since `stored` was read.
    pub async fn fill_in_card(&self, stored: &DocumentRevision, size: Size) -> Result<(), Error> {
        let mut transaction = self.begin().await?;
        let document = existing(&mut *transaction, &stored.document.id).await?.live()?;
        if document.latest == stored.revision.number {
            let (title, has_errors) = (&stored.revision.title, stored.revision.has_errors());
            let facts = Facts { title, size, has_errors, picture: None };
            write_facts(&mut transaction, &document, facts).await?;
        }
        self.commit(transaction).await
    }
}

/// What a card says of the latest revision.
pub(super) struct Facts<'a> {
    pub title: &'a str,
    pub size: Size,
    pub has_errors: bool,
    pub picture: Option<&'a MediumFile>,
}

/// A picture in a comment is one that players never see.
pub(super) fn first_picture<'a>(content: &Content, media: &'a [Medium]) -> Option<&'a MediumFile> {
    let hosted = Hosted::new(media.iter().map(|medium| &medium.name));
    let shown = content.served.lines().map(|line| match content.format {
        Format::YamlScenario if line.trim_start().starts_with('#') => "",
        Format::YamlScenario => line,
        _ => without_comment(line),
    });
    let positions =
        shown.flat_map(references).filter_map(|reference| hosted.position(&reference.key()));
    positions.map(|position| &media[position].file).find(|file| file.media_type.is_picture())
}

pub(super) async fn write_facts(
    database: &mut SqliteConnection,
    document: &Document,
    facts: Facts<'_>,
) -> Result<(), Error> {
    let query = sqlx::query!(
        "INSERT INTO cards (document, rooms, endings, has_errors, picture, title_words) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
         ON CONFLICT DO UPDATE SET rooms = ?2, endings = ?3, has_errors = ?4, picture = ?5, title_words = ?6",
        document.serial,
        facts.size.rooms as i64,
        facts.size.endings as i64,
        facts.has_errors,
        facts.picture.map(|file| file.token.as_str()),
        plain_words(facts.title).join(" "),
    );
    query.execute(database).await?;
    Ok(())
}
