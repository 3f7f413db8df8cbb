#pragma once

#include "engine/recording/decoder.h"
#include "engine/run/run.h"

/// The parts of a run, each checked in itself and against those that it is given.
namespace shufflescope::recording {

std::shared_ptr<const InputRows> decodeInput(Decoder& decoder, const format::Input& input);

/// Columns of `size` values each.
std::vector<Field> decodeFields(Decoder& decoder,
                                const flatbuffers::Vector<flatbuffers::Offset<format::Field>>* list,
                                std::size_t size, const char* part);

std::shared_ptr<Records> decodeRecords(Decoder& decoder, const format::Records& records,
                                       const InputRows& input);

/// Adds the stages and their decisions to `parts`, which has its input, records and number of reducers.
void decodeStages(Decoder& decoder, const format::Recording& root, Run::Parts& parts);

/// Adds what the combiner wrote to `parts`, which also has its stages and each emitted record's reducer.
void decodeCombined(Decoder& decoder, const format::Recording& root, Run::Parts& parts);

std::shared_ptr<Reduction> decodeOutput(Decoder& decoder, const format::Output& output, const Groups& calls,
                                        Completion completion);

} // namespace shufflescope::recording
