#include "tests/engine/recording/told.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace shufflescope;
    const auto bytes = std::make_shared<Bytes>(size);
    std::copy(data, data + size, bytes->data());
    Progress progress;
    Recording recording;
    try {
        recording = decodeRecording(bytes, progress);
    } catch (const Error&) { // A refusal is a right answer.
        return 0;
    }
    test::allThatIsTold(recording.run, recording.report);
    return 0;
}
