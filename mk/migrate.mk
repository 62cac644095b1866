.PHONY: migrate migrate-tool test-migrate

# The folder's name reaches the tool through the environment, unexpanded, so it may hold any character.
unexport PROJECT PACKAGE
migrate: export OXITWEEN_PROJECT := $(value PROJECT)
migrate: export OXITWEEN_SOURCE := $(if $(filter command line,$(origin PACKAGE)),$(value PACKAGE))
migrate: migrate-tool
	@tools/dotnet build/migrate/oxitween-migrate.dll "$$OXITWEEN_PROJECT" $${OXITWEEN_SOURCE:+--package "$$OXITWEEN_SOURCE"} \
	    $(call switch,APPLY,--apply) $(call switch,UNDO,--undo)

switch = $(if $(filter-out 0 1,$($1)),$(error $1 must be 1 or 0),$(if $(filter 1,$($1)),$2))

migrate-tool:
	@tools/dotnet msbuild tools/migrate -restore -verbosity:quiet -noLogo >&2

test-csharp: test-migrate

test-migrate: lib
	tests/csharp/migration/check
