.PHONY: test-ship lint-ship cross unity-plugin package check-install baseline

RELEASE_DIR = $(or $(CARGO_TARGET_DIR),target)/release
XTASK := --manifest-path xtask/Cargo.toml --target-dir target/xtask

test-ship: lib
	tests/install/exports $(RELEASE_DIR)/liboxitween.so
	cargo test $(XTASK)

lint-ship:
	tools/lint-scripts
	cargo fmt --check --manifest-path xtask/Cargo.toml
	cargo clippy $(XTASK) --all-targets --test libraries -- -D warnings
	cargo fmt --check --manifest-path tests/install/scene/Cargo.toml
	cargo clippy --manifest-path tests/install/scene/Cargo.toml --target-dir target -- -D warnings
	cargo xtask meta --check

cross:
	tools/cross

unity-plugin package:
	cargo xtask $@

check-install: package
	tests/install/platforms
	tests/install/check

# Freezes the C header and the Rust API as they stand. A line that goes from tests/api/*.txt is a broken promise.
baseline:
	OXITWEEN_BASELINE=1 cargo test --test api
