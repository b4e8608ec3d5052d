use crate::chat::actions;

actions! {
    pub struct Look = "shop.look" { ware: String = arg }
    /// `purse` holds the buyer's coins when they saw the price, so a double click buys only once.
    pub struct Take = "shop.take" { purse: i64 = step, ware: String = arg }
}
