#pragma once

#include "app/cli/job_options.h"

/// Each verb returns the program's exit status, or throws.
namespace shufflescope::cli {

struct OutputOptions {
    std::string folder;
    std::string file;
    bool overwrite = false;
    bool json = false;
};

int run(const JobOptions& options, const OutputOptions& output);
int init(const JobOptions& options);
int trace(const JobOptions& options, bool json);

} // namespace shufflescope::cli
