use crate::runtime::Action;

pub fn foreign(_number: i64) -> Option<Action> {
    None
}
