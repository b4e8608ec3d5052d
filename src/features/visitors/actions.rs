use crate::chat::actions;

actions! {
    pub struct Throw = "visitor.throw" { visitor: i64 = thing }
}
