//! What any request tells the bot about posting: that somebody is still there, or that a channel
//! which refused a post is open again.

use anyhow::Result;

use super::posting_policy::PostingHistory;
use super::scheduled_posts;
use crate::db::Reader;
use crate::engine::{Caller, Tx, outbox};
use crate::ids::{ChannelId, ServerId};

pub struct SignOfLife {
    answered_in: Option<ServerId>,
    reopened: Option<ChannelId>,
}

impl SignOfLife {
    /// Returns `None` if the request tells nothing new. A member's account says so, which saves most
    /// requests a query.
    pub async fn in_a_request(db: &mut Reader, me: &Caller) -> Result<Option<Self>> {
        let membership = me.account.membership(me.server());
        let is_unanswered = match (membership, me.server()) {
            (Some(membership), _) => membership.unanswered > 0,
            (None, Some(server)) => PostingHistory::of(db, server).await?.is_unanswered(),
            (None, None) => false,
        };
        let mut reopened = None;
        if let Some(channel) = me.place().open_channel
            && membership.is_none_or(|membership| membership.has_a_closed_channel)
            && outbox::is_closed(db, channel).await?
        {
            reopened = Some(channel);
        }
        let answered_in = me.server().filter(|_| is_unanswered);
        Ok(Some(Self { answered_in, reopened }).filter(|_| is_unanswered || reopened.is_some()))
    }

    pub async fn note(&self, tx: &mut Tx) -> Result<()> {
        if let Some(server) = self.answered_in {
            scheduled_posts::hear_an_answer(tx, server).await?;
        }
        if let Some(channel) = self.reopened {
            outbox::reopen(tx, channel).await?;
        }
        Ok(())
    }
}
