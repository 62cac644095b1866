# `make test` and `make demo` work on a fresh clone. The other targets are in mk/.

.DEFAULT_GOAL := lib
.PHONY: lib test test-rust lint lint-rust generate demo

WARNINGS := -Wall -Wextra -Werror
LINK := -Ltarget/release -loxitween -Wl,-rpath,$(CURDIR)/target/release

lib:
	cargo build --release

test: lint test-rust test-c test-csharp test-ship

lint: lint-rust lint-fuzz lint-c lint-csharp lint-ship

test-rust:
	cargo test --features generate

lint-rust:
	cargo fmt --check
	cargo clippy --all-targets --features generate -- -D warnings
	RUSTDOCFLAGS="-D warnings" cargo doc --no-deps

# Refreshes the C header and the C# imports from src/ffi.
generate:
	OXITWEEN_GENERATE=1 cargo test --features generate --test generated

demo: lib
	mkdir -p build
	$(CC) -std=c11 -O2 $(WARNINGS) -Iinclude examples/demo.c -o build/demo $(LINK)
	build/demo

include $(wildcard mk/*.mk)
