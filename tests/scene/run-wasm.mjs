// Runs tests/determinism.rs, built as a wasm module. A failed assertion traps, and Node exits with 1.
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]), {
  host: {
    print_line(address, length) {
      console.log(Buffer.from(instance.exports.memory.buffer, address, length).toString());
    },
  },
});
instance.exports.run();
