.PHONY: fuzz lint-fuzz

FUZZ_SECONDS ?= 1200
# Or `address`, which takes several times as long to build.
FUZZ_SANITIZER ?= leak
CARGO_FUZZ := .tools/cargo/bin/cargo-fuzz

# Sanitizers are unstable in rustc, hence RUSTC_BOOTSTRAP.
fuzz: $(CARGO_FUZZ)
	RUSTC_BOOTSTRAP=1 $(CARGO_FUZZ) run --sanitizer $(FUZZ_SANITIZER) --codegen-units 8 calls -- -max_total_time=$(FUZZ_SECONDS) -max_len=2048 -len_control=0 -timeout=60

$(CARGO_FUZZ):
	cargo install cargo-fuzz --locked --root .tools/cargo

lint-fuzz:
	cargo fmt --check --manifest-path fuzz/Cargo.toml
	cargo clippy --manifest-path fuzz/Cargo.toml --target-dir target -- -D warnings
