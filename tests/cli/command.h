#pragma once

#include "tests/support/scratch_folder.h"

namespace shufflescope::test {

struct Outcome {
    int status = 0; ///< -1 for a crash.
    std::string out;
    std::string err;
};

/// Runs the built shufflescope-cli in `folder`.
Outcome runCli(const ScratchFolder& folder, const QStringList& arguments);

} // namespace shufflescope::test
