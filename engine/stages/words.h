#pragma once

#include "engine/data/column.h"
#include "engine/run/model/records.h"

namespace shufflescope {

/// Replaces each of the records, which have no fields yet, by one for each word in its row's `text`. Returns
/// the columns `word` and `n`.
std::vector<ColumnPtr> splitIntoWords(const Column& text, std::shared_ptr<const Bytes> input, Records& records,
                                      Progress& progress);

} // namespace shufflescope
