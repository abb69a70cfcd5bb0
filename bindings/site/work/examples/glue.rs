//! `glue OUT_DIR MODULE...`: what `wasm-bindgen --target web` does, in the very version that the
//! modules were built with, which is the only one that can read them.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let out = arguments.next().ok_or("usage: glue OUT_DIR MODULE...")?;
    for module in arguments {
        let mut bindgen = Bindgen::new();
        bindgen.input_path(module).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(&out)?;
    }
    Ok(())
}
