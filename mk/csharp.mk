.PHONY: test-csharp lint-csharp bench-csharp unity-plugin

test-csharp: lib
	tests/csharp/check

lint-csharp:
	tools/dotnet format whitespace --folder --verify-no-changes --include bindings/ unity-sample/Assets/ tests/csharp/ benches/csharp/
	tests/csharp/check compile

bench-csharp: lib
	benches/csharp/run

HOST_IS_MAC := $(filter Darwin,$(shell uname))
UNITY_PLUGIN := bindings/unity/Runtime/Plugins/$(if $(HOST_IS_MAC),osx,linux-x64)

# Removing the old file first keeps a running editor's mapping of it intact.
unity-plugin: lib
	mkdir -p $(UNITY_PLUGIN)
	rm -f $(UNITY_PLUGIN)/liboxitween.*
	cp $(or $(CARGO_TARGET_DIR),target)/release/liboxitween.$(if $(HOST_IS_MAC),dylib,so) $(UNITY_PLUGIN)
	tools/unity-meta bindings/unity
