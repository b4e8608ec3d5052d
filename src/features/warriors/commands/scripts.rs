use crate::db::Reader;
use crate::engine::{Caller, Outcome};
use crate::features::warriors::options::Script;
use crate::features::warriors::screens::scripts as screen;
use crate::features::warriors::script;
use crate::{blocking, text_file};

pub async fn run(_: &mut Reader, _: &Caller, Script { file }: Script) -> Outcome {
    let run = blocking::run(move || {
        text_file::decode(&file.0).map(|text| screen::transcript(script::run(&text)))
    });
    match run.await? {
        Ok(transcript) => Ok(transcript.post()),
        Err(cause) => Err(screen::unreadable(&cause).into()),
    }
}
