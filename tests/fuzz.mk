# Builds and runs the fuzzers for ./dev fuzz, from only the folders that each needs.
# Inputs that fail are left in build/fuzz/TARGET/. Once one is mended, move it to tests/engine/TARGET/corpus/.
out := build/fuzz
TARGETS := java input recording
libraries := Qt6Core re2 fmt tbb libhwy-contrib libhwy zlib tomlplusplus
sanitize := -fsanitize=address,undefined,fuzzer -fno-sanitize-recover=all
engine = $(patsubst %.cpp,$(out)/%.o,$(wildcard $(1:%=engine/%/*.cpp) $(1:%=engine/%/*/*.cpp)))

run: $(TARGETS:%=run-%)

run-%: $(out)/%-fuzzer
	mkdir -p $(out)/$*/corpus
	$< -max_total_time=$(SECONDS) -timeout=20 -artifact_prefix=$(out)/$*/ $(out)/$*/corpus tests/engine/$*/corpus

$(out)/java-fuzzer: $(call engine,base data java) $(out)/tests/engine/java/fuzz_target.o \
                    $(out)/tests/engine/java/java_fixture.o $(out)/tests/engine/java/printed_cases.o
$(out)/input-fuzzer: $(call engine,base data java job input run stages trace output export) \
                     $(out)/tests/engine/input/fuzz_target.o
$(out)/recording-fuzzer: $(call engine,base data java run recording) $(out)/engine/output/atomic_write.o \
                         $(out)/tests/engine/recording/fuzz_target.o $(out)/tests/engine/recording/told.o
$(out)/java-fuzzer $(out)/input-fuzzer $(out)/recording-fuzzer:
	clang++-16 $(sanitize) $^ $(shell pkg-config --libs $(libraries)) -lbz2 -o $@

$(call engine,recording): $(out)/recording_generated.h
$(out)/recording_generated.h: engine/recording/recording.fbs
	flatc --cpp --scoped-enums -o $(out) $<

$(out)/%.o: %.cpp
	mkdir -p $(@D)
	clang++-16 -std=c++20 -O1 -gline-tables-only -fPIC -ffp-contract=off -DQT_NO_KEYWORDS -I. -isystem $(out) -MMD -MP \
	    $(shell pkg-config --cflags $(libraries)) $(sanitize) -c $< -o $@

-include $(wildcard $(out)/engine/*/*.d $(out)/engine/*/*/*.d $(out)/tests/engine/*/*.d)
