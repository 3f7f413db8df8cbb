#pragma once

#include "engine/job/job.h"

/// Small changes to a job's Java, made on its text. They are guesses, which may not even compile: each is run
/// and checked before it is offered. Each gives nothing if the code does not have the shape that it looks for.
namespace shufflescope::remedies {

/// In a partitioner, `return h % n;` as `return (h & Integer.MAX_VALUE) % n;`.
std::optional<std::string> withSignMasked(const std::string& partitioner);

/// In a partitioner, `return p;` as `return Math.floorMod(p, n);`.
std::optional<std::string> withFloorMod(const std::string& partitioner);

/// A partitioner that hashes the one expression that a comparator compares, such as `a.year / 10`.
std::optional<std::string> partitionerFor(const std::string& comparator);

/// A comparator that asks `first`, which must be one return statement, and on a tie goes on as `second`.
std::optional<std::string> chainedComparator(const std::string& first, const std::string& second);

} // namespace shufflescope::remedies
