//! Checks the options of a background job.

use super::args::{self, Checked};
use js_sys::{Array, Reflect};
use wasm_bindgen::prelude::*;

const MOST_WORKERS: u64 = 64;

#[wasm_bindgen(js_name = checkJob)]
pub fn check_job(job: &JsValue) -> Checked<()> {
    let field = |object: &JsValue, key: &str| Reflect::get(object, &key.into());
    // A signal passed as the job itself would otherwise be ignored without a word.
    let is_signal = |value: &JsValue| field(value, "throwIfAborted").is_ok_and(|f| f.is_function());
    if !job.is_object() || Array::is_array(job) || is_signal(job) {
        let allowed = "{ signal?, onProgress?, workers? }";
        return Err(args::wrong_type("job", allowed, job));
    }
    let signal = field(job, "signal")?;
    if !signal.is_undefined() && !is_signal(&signal) {
        return Err(args::wrong_type("job.signal", "an AbortSignal", &signal));
    }
    let listener = field(job, "onProgress")?;
    if !listener.is_undefined() && !listener.is_function() {
        return Err(args::wrong_type("job.onProgress", "a function", &listener));
    }
    let workers = field(job, "workers")?;
    if !workers.is_undefined() {
        args::number_up_to("job.workers", &workers, MOST_WORKERS)?;
    }
    Ok(())
}
