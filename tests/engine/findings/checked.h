#pragma once

#include "engine/remedies/check_job.h"
#include "tests/support/jobs.h"

#include <gmock/gmock.h>

namespace shufflescope::test {

/// Record n is line n + 1.
inline constexpr const char* readings = "1991,31\n1990,-12\n1992,15\n1990,34\n1991,-3\n1992,36\n1990,9\n";

/// A job on comma-separated rows. `fields` reads "year int, temp int"; `rules` is the job file from [map] on.
Job jobOn(std::string data, const QString& fields, const std::string& rules);

/// The coldest reading of each year, done right, on two reducers.
Job coldestJob(std::string data = readings);

Report reportOf(const Job& job);

/// The ids of the warnings and errors.
Names faultsOf(const Job& job);

/// The finding with this id. Fails the test unless it is there and its fix, if it has one, removes it.
Finding findingOf(const Job& job, const std::string& id);

/// The finding's job after its fix, which must exist and leave no warning or error.
Job fixed(const Finding& finding);

std::vector<std::size_t> proofOf(const Finding& finding);

} // namespace shufflescope::test
