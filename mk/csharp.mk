.PHONY: test-csharp lint-csharp bench-csharp

test-csharp: lib
	tests/csharp/check
	tests/csharp/unitask/check

lint-csharp:
	tests/csharp/check compile
	tools/dotnet format Oxitween.sln --no-restore --verify-no-changes
	tools/dotnet format whitespace tests/install --folder --verify-no-changes
	tools/dotnet format whitespace --folder --verify-no-changes --include bindings/unity/Runtime/UniTask tests/csharp/unitask

bench-csharp: lib
	benches/csharp/run
