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

struct DiffOptions {
    std::string a;
    std::string b;
    std::size_t mostListed = 20; ///< Of each kind of difference.
};

struct HadoopOptions {
    Names properties; ///< Each is name=value.
    bool verbose = false;
};

int run(const JobOptions& options, const OutputOptions& output);
int init(const JobOptions& options);
int lessons();
int check(const JobOptions& options, bool json);
int trace(const JobOptions& options, bool json);
int record(const JobOptions& options, const OutputOptions& output);
int diff(const DiffOptions& options, bool json);
int hadoopExport(const JobOptions& options, const OutputOptions& output);
int hadoopRun(const JobOptions& options, const OutputOptions& output, const HadoopOptions& hadoop);
int hadoopVerify(const JobOptions& options, const HadoopOptions& hadoop);

} // namespace shufflescope::cli
