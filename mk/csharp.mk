.PHONY: test-csharp lint-csharp bench-csharp

test-csharp: lib
	tests/csharp/check

lint-csharp:
	tests/csharp/check compile
	tools/dotnet format Oxitween.sln --no-restore --verify-no-changes
	tools/dotnet format whitespace tests/install --folder --verify-no-changes

bench-csharp: lib
	benches/csharp/run
