#pragma once

#include "engine/run/model/records.h"

#include <span>

/// Cells whose doubles may differ by rounding, since the order of a sum changes its last digits.
namespace shufflescope::rounding {

/// The error that a sum over these records can have where its terms cancel out.
double cancellationNoise(const Records& records);

bool sameCell(const Value& a, const Value& b, double noise);

/// Whether two texts are the same, but that their numbers may differ by one in the last digit.
bool sameButForLastDigits(std::string_view a, std::string_view b);

/// A hash of the cells, without the last digits of their doubles.
std::uint64_t lineDigest(std::span<const Value> line);

} // namespace shufflescope::rounding
