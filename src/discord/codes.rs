//! The error codes of Discord's that the bot acts on.

pub const UNKNOWN_CHANNEL: i64 = 10_003;
pub const UNKNOWN_SERVER: i64 = 10_004;
pub const UNKNOWN_MEMBER: i64 = 10_007;
pub const UNKNOWN_MESSAGE: i64 = 10_008;
pub const UNKNOWN_ROLE: i64 = 10_011;
pub const UNKNOWN_WEBHOOK: i64 = 10_015;
pub const UNKNOWN_INTERACTION: i64 = 10_062;
pub const ALREADY_ACKNOWLEDGED: i64 = 40_060;
pub const MISSING_ACCESS: i64 = 50_001;
pub const MISSING_PERMISSIONS: i64 = 50_013;
pub const INVALID_WEBHOOK_TOKEN: i64 = 50_027;
pub const INVALID_FORM_BODY: i64 = 50_035;
pub const THREAD_IS_ARCHIVED: i64 = 50_083;
pub const THREAD_IS_LOCKED: i64 = 160_005;
pub const BLOCKED_BY_AUTOMOD: i64 = 200_000;
pub const BLOCKED_AS_HARMFUL: i64 = 240_000;
pub const UPLOADS_ARE_LIMITED: i64 = 400_001;
