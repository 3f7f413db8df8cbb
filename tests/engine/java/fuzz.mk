# Builds and runs the fuzzer for ./dev fuzz, from only the files that it needs.
# Inputs that fail are left in build/fuzz/. Once one is mended, move it to tests/engine/java/corpus/.
out := build/fuzz
sources := $(wildcard engine/java/*.cpp engine/base/*.cpp engine/data/*.cpp) \
           tests/engine/java/fuzz_target.cpp tests/engine/java/java_fixture.cpp
objects := $(sources:%.cpp=$(out)/%.o)
libraries := Qt6Core re2 fmt tbb libhwy-contrib libhwy
sanitize := -fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all

run: $(out)/java-fuzzer
	mkdir -p $(out)/corpus
	$< -max_total_time=$(SECONDS) -timeout=20 -artifact_prefix=$(out)/ $(out)/corpus tests/engine/java/corpus

$(out)/java-fuzzer: $(objects)
	clang++-16 $(sanitize) $^ $(shell pkg-config --libs $(libraries)) -o $@

$(out)/%.o: %.cpp
	mkdir -p $(@D)
	clang++-16 -std=c++20 -O1 -gline-tables-only -fPIC -ffp-contract=off -DQT_NO_KEYWORDS -I. -MMD \
	    $(shell pkg-config --cflags $(libraries)) $(sanitize) -c $< -o $@

-include $(objects:.o=.d)
