.PHONY: test-c test-c-headers test-c-docs lint-c example-rollback example-sdl

C_BUILD := build/c
C_HEADERS := include/oxitween.h include/oxitween.hpp $(wildcard tests/c/*.h tests/cpp/*.hpp)
C_COMPILE := $(CC) -std=c11 -pedantic -g $(WARNINGS) -Iinclude
CXX_COMPILE := $(CXX) -std=c++17 -pedantic -g $(WARNINGS) -Wshadow -Wconversion -Iinclude
VALGRIND := valgrind --quiet --error-exitcode=1 --leak-check=full --errors-for-leak-kinds=definite,indirect,possible

# These fill or cap the address space, which valgrind needs for itself, or make millions of tweens.
C_HEAVY_TESTS := $(C_BUILD)/limits $(C_BUILD)/memory $(C_BUILD)/stack
C_TESTS := $(patsubst tests/c/%.c,$(C_BUILD)/%,$(wildcard tests/c/*.c)) \
           $(patsubst tests/cpp/%.cpp,$(C_BUILD)/%,$(wildcard tests/cpp/*.cpp)) \
           $(C_BUILD)/motion-no_exceptions $(C_BUILD)/ownership-no_exceptions

test-c: lib $(C_TESTS) test-c-headers test-c-docs example-rollback | /usr/bin/valgrind
	set -e; for test in $(C_TESTS); do $$test; done
	set -e; for test in $(filter-out $(C_HEAVY_TESTS),$(C_TESTS)); do $(VALGRIND) $$test; done

test-c-headers:
	$(CC) -std=c99 -pedantic $(WARNINGS) -fsyntax-only -x c include/oxitween.h
	$(CXX_COMPILE) -fsyntax-only -x c++ include/oxitween.h include/oxitween.hpp

test-c-docs: lib
	C_COMPILE="$(C_COMPILE)" CXX_COMPILE="$(CXX) -std=c++17 $(WARNINGS) -Iinclude" LINK="$(LINK)" \
	    tests/c/compile-snippets $(C_BUILD)/snippets $(wildcard README.md docs/*.md)

$(C_BUILD)/%: tests/c/%.c $(C_HEADERS) | lib $(C_BUILD)
	$(C_COMPILE) -D_POSIX_C_SOURCE=200809L -pthread $< -o $@ $(LINK)

$(C_BUILD)/%: tests/cpp/%.cpp $(C_HEADERS) | lib $(C_BUILD)
	$(CXX_COMPILE) -pthread $< -o $@ $(LINK)

$(C_BUILD)/%-no_exceptions: tests/cpp/%.cpp $(C_HEADERS) | lib $(C_BUILD)
	$(CXX_COMPILE) $< -o $@ $(LINK)

$(C_BUILD)/no_exceptions $(filter %-no_exceptions,$(C_TESTS)): CXX_COMPILE += -fno-exceptions -fno-rtti

# The stack that the header states is the library's, so the test's own frames must be small.
$(C_BUILD)/stack: C_COMPILE += -O2

$(C_BUILD)/plugins: LINK += -ldl
$(C_BUILD)/plugins: $(C_BUILD)/plugins-default.so $(C_BUILD)/plugins-hidden.so

$(C_BUILD)/plugins-%.so: tests/cpp/plugin/plugin.cpp $(C_HEADERS) | lib $(C_BUILD)
	$(CXX_COMPILE) -shared -fPIC -fvisibility=$* $< -o $@ $(LINK)

lint-c: | /usr/bin/sdl2-config /usr/bin/shellcheck
	$(C_COMPILE) -fsyntax-only examples/*.c benches/*.c
	$(CXX_COMPILE) -fsyntax-only $$(sdl2-config --cflags) examples/sdl/*.cpp
	shellcheck tests/c/compile-snippets

example-rollback: lib $(C_BUILD)/example-rollback
	$(C_BUILD)/example-rollback

$(C_BUILD)/example-rollback: examples/rollback.c include/oxitween.h | lib $(C_BUILD)
	$(C_COMPILE) -O2 $< -o $@ $(LINK)

example-sdl: lib build/example-sdl
	build/example-sdl

build/example-sdl: $(wildcard examples/sdl/*) $(C_HEADERS) | lib $(C_BUILD) /usr/bin/sdl2-config
	$(CXX_COMPILE) -O2 $$(sdl2-config --cflags) examples/sdl/*.cpp -o $@ $(LINK) $$(sdl2-config --libs)

$(C_BUILD):
	mkdir -p $@

/usr/bin/valgrind /usr/bin/shellcheck:
	tools/apt-install $(@F)

/usr/bin/sdl2-config:
	tools/apt-install libsdl2-dev
