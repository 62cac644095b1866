.PHONY: test-ship lint-ship cross package check-install baseline

RELEASE_DIR = $(or $(CARGO_TARGET_DIR),target)/release
HOST_TARGET = $(shell rustc --print host-tuple)

test-ship: lib
	tests/install/exports $(RELEASE_DIR)/liboxitween.so

lint-ship:
	tools/lint-scripts

cross:
	tools/cross

package: lib unity-plugin
	tools/package sdk $(HOST_TARGET) $(RELEASE_DIR)
	tools/package nuget
	tools/package unity

check-install: package
	tests/install/check

# Freezes the C header and the Rust API as they stand. A line that goes from tests/api/*.txt is a broken promise.
baseline:
	OXITWEEN_BASELINE=1 cargo test --test api
